"""A camera that fails on order, installed the way another package's driver is."""

import ctypes
import faulthandler
import os
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from posewire.drivers.driver import STALL_SECONDS, CameraMissing, Device, SourceError
from posewire.drivers.frame import Camera, Frame

CAMERA = Camera(640, 480, 525, 525, 320, 240)
FAULTS = ("unplug", "stall", "hang", "segfault", "exception", "bad frame", "hang in close", "crash in open")
LEAKED = []
REALSENSE_CLOSE_SECONDS = 4


def install(folder, **others):
    """With `folder` on the path, `faulty:FOLDER` is a camera, attached while FOLDER/attached exists."""
    metadata = folder / "faulty-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    entries = [f"{name} = {target}" for name, target in ({"faulty": f"{__name__}:FaultyCamera"} | others).items()]
    (metadata / "entry_points.txt").write_text("\n".join(["[posewire.drivers]", *entries]))


class Controls:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.source = folder, f"faulty:{folder}"

    def set(self, name, on=True):
        (self.folder / name).touch() if on else (self.folder / name).unlink()

    def take(self, name):
        try:
            (self.folder / name).unlink()
        except FileNotFoundError:
            return False
        return True


def hang_holding_the_gil():
    ctypes.PyDLL(None).sleep(600)


def segfault():
    faulthandler.disable()
    ctypes.string_at(0)


class FaultyCamera:
    live, length = True, None

    def __init__(self, folder):
        self.controls = Controls(Path(folder or os.environ["FAULTY_CAMERA"]))
        self.orders = set(os.listdir(self.controls.folder))
        if "leaks" in self.orders:
            self.log("look")
            LEAKED.append(np.ones(5_000_000, np.uint8))
        if "attached" not in self.orders:
            raise CameraMissing("no such camera is attached")
        if "busy" in self.orders:
            raise SourceError("another program uses it")
        if self.controls.take("crash now"):
            segfault()
        self.count, self.hang_in_close = 0, False
        self.depth, self.color = np.zeros((480, 640), np.uint16), np.zeros((480, 640, 3), np.uint8)
        self.warning = "its colour is in use" if "no colour" in self.orders else None
        self.log("open")

    @staticmethod
    def attached():
        folder = os.environ.get("FAULTY_CAMERA")
        return [Device(f"faulty:{folder}", "Faulty")] if folder and Path(folder, "attached").exists() else []

    def log(self, event):
        with (self.controls.folder / "log").open("a") as file:
            print(os.getpid(), event, file=file)

    def read(self):
        time.sleep(1 / 30)
        orders = os.listdir(self.controls.folder)
        fault = next((fault for fault in FAULTS if fault in orders and self.controls.take(fault)), None)
        if fault == "stall":
            time.sleep(STALL_SECONDS)
        if fault == "hang":
            hang_holding_the_gil()
        if fault == "segfault" or "always crashes" in orders:
            segfault()
        if fault == "exception":
            raise RuntimeError("a bug")
        if fault == "crash in open":
            self.controls.set("crash now")
        if fault == "unplug":
            self.controls.set("attached", False)
        self.hang_in_close = fault == "hang in close"
        if fault not in (None, "bad frame") or "attached" not in orders or "silent" in orders:
            raise SourceError("no frame came")
        self.count += 1
        self.depth[:] = self.count  # A torn copy would hold two numbers.
        self.color[:] = self.count % 256
        frame = Frame(self.depth, self.color, CAMERA, self.count, self.count / 30)
        if "numpy" in orders:
            camera = Camera(*np.array([640, 480]), *np.float32([525, 525, 320, 240]), distortion=np.zeros(5))
            return Frame(self.depth, None, camera, np.uint64(self.count), np.float32(self.count / 30))
        if "small" in orders:
            return replace(frame, depth=self.depth[:240], color=None, camera=replace(CAMERA, height=240))
        return replace(frame, depth=self.depth[:7]) if fault else frame

    def reset(self):
        self.log("reset")

    def step_down(self):
        self.log("step_down")

    def close(self):
        if self.controls.take("slow close"):
            time.sleep(REALSENSE_CLOSE_SECONDS)
        if "dies in close" in self.orders:
            segfault()
        if self.hang_in_close:
            hang_holding_the_gil()
        self.log("close")


def survive(capture, controls, fault):
    """Seconds from the camera being back (for most faults: from the fault itself) to the next frame."""
    restarts = capture.state.restarts
    controls.set(fault)
    back = time.perf_counter()
    deadline = back + 60
    while capture.state.restarts == restarts or capture.state.state != "running":
        if capture.state.state == "missing" and not (controls.folder / "attached").exists():
            controls.set("attached")
            back = time.perf_counter()
        assert time.perf_counter() < deadline, f"no recovery from {fault}: {capture.state}"
        time.sleep(0.005)
    return time.perf_counter() - back
