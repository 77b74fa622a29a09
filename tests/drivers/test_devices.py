import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pytest
from posewire.drivers import discovery, usb
from posewire.drivers.driver import CameraMissing, LibraryMissing, SourceError
from posewire.service.capture import survey

from .scenes import POSEWIRE, frames_of
from .vendor_files import need_openni

EXAMPLE = Path(__file__).parents[2] / "examples" / "driver"


class NoCamera:
    def __init__(self, argument):
        raise CameraMissing("no such camera is attached")


@pytest.fixture
def bus(tmp_path, monkeypatch):
    """Plugs devices into a stand-in for /sys and /dev. No library lists them."""
    monkeypatch.setattr(usb, "ROOT", tmp_path)
    monkeypatch.setattr(discovery, "load_driver", lambda name: NoCamera)
    monkeypatch.setattr(survey, "_listings", lambda: {name: [] for name in survey.device_names()})
    # Root may open anything, so the mode is looked at.
    monkeypatch.setattr(os, "access", lambda path, _: os.stat(path).st_mode & 0o006 == 0o006)

    def write(path, text):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(f"{text}\n")

    def plug(vendor, product, name="", speed=5000, mode=0o666, usbfs_mb=16):
        for key, text in {"idVendor": vendor, "idProduct": product, "product": name, "speed": speed}.items():
            write(f"sys/bus/usb/devices/{product}/{key}", text)
        write(f"sys/bus/usb/devices/{product}/busnum", 2)
        write(f"sys/bus/usb/devices/{product}/devnum", 14)
        write("sys/module/usbcore/parameters/usbfs_memory_mb", usbfs_mb)
        if mode:
            write("dev/bus/usb/002/014", "")
            (tmp_path / "dev/bus/usb/002/014").chmod(mode)

    return plug


@pytest.mark.parametrize(
    ("device", "options", "remedy"),
    [
        (("8086", "0b07", "Intel(R) RealSense(TM) Depth Camera 435"), {"mode": 0o644}, "udev rules"),
        (("8086", "0b07", "Intel(R) RealSense(TM) Depth Camera 435"), {"mode": None}, "in a container"),
        (("8086", "0b64"), {}, "Python 3.11"),
        (("8086", "0aa5"), {}, "2.54.2"),
        (("8086", "0b48"), {}, "2.54.2"),
        (("045e", "02d8"), {}, "bridge driver"),
        (("045e", "02c4"), {"speed": 480}, "needs USB 3"),
        (("045e", "02b0"), {}, "power supply"),
        (("1d27", "0601"), {"mode": 0o644}, "udev rules"),
        (("2bc5", "0401"), {}, "OPENNI2_REDIST"),
        (("2bc5", "066b"), {"mode": 0o644}, "orbbec.*\n?.*udev rules"),
        (("2bc5", "0800"), {}, "orbbec.*\n?.*does not list it"),
    ],
)
def test_a_camera_on_the_bus_that_cannot_be_opened_gets_its_remedy(bus, device, options, remedy):
    bus(*device, **options)
    assert re.search(remedy, "\n".join(survey.survey()))
    with pytest.raises(SourceError, match=remedy) as raised:
        discovery.open_camera("camera")
    assert not isinstance(raised.value, CameraMissing), "the demo would stand in for it"


@pytest.mark.parametrize(("error", "named"), [(LibraryMissing("no SDK"), False), (SourceError("no start"), True)])
def test_small_usb_buffers_are_named_last_and_only_for_a_camera_that_its_library_found(bus, monkeypatch, error, named):
    def fail(argument):
        raise error

    bus("045e", "097c")
    monkeypatch.setattr(discovery, "load_driver", lambda name: fail)
    with pytest.raises(SourceError, match=f"^azure: {error}") as raised:
        discovery.open_camera("azure")
    assert ("usbfs_memory_mb" in str(raised.value)) == named


def test_openni_is_not_started_again_until_the_bus_changes(bus, monkeypatch):
    """Each start leaks."""
    need_openni()
    from posewire.drivers.openni import live

    starts, start = [], live.initialize
    monkeypatch.setattr(live, "initialize", lambda: starts.append(start()))

    def starts_in_three_looks():
        starts.clear()
        assert live.OpenNICamera.attached() == []
        for uri in None, "1d27/0601@2/14":
            with pytest.raises(CameraMissing):
                live.OpenNICamera(uri)
        return len(starts)

    starts_in_three_looks()
    assert starts_in_three_looks() == 0
    bus("abcd", "0001", "A camera unknown to us")
    assert starts_in_three_looks() == 1
    bus("1d27", "0601")
    assert starts_in_three_looks() == 3


def test_other_devices_are_no_cameras(bus):
    bus("8086", "0026", "Bluetooth")
    assert list(survey.survey()) == ["No camera is attached."]
    with pytest.raises(CameraMissing):
        discovery.open_camera("camera")


def test_the_worked_example_adds_a_camera_and_a_file_format(tmp_path, add_to_path):
    entries = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]["posewire.drivers"]
    metadata = tmp_path / "posewire_wall-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: posewire-wall\nVersion: 1\n")
    lines = ["[posewire.drivers]", *(f"{name} = {target}" for name, target in entries.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    shutil.copy(EXAMPLE / "posewire_wall.py", tmp_path)
    add_to_path(tmp_path)
    listing = subprocess.run([*POSEWIRE, "devices"], capture_output=True, text=True, check=True).stdout
    assert "wall:2  Pretend wall\n    works: 640x480" in listing
    assert "azure: pyk4a cannot be loaded" in listing
    np.save(tmp_path / "a.npy", np.arange(20, dtype=np.uint16)[:, None, None] * np.ones((480, 640), np.uint16))
    assert [frame.depth[9, 9] for frame in frames_of(tmp_path / "a.npy")] == list(range(20))
