"""What Linux shows of the depth cameras on the USB bus, which explains why a library does not see or open one."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path("/")
USB3_MEGABITS = 5000
MIN_USBFS_MB = 64
ORBBEC = "2bc5"

KINECT_V1, KINECT_V2, AZURE_KINECT = "Kinect v1", "Kinect v2", "Azure Kinect"
L515, SR300, SR305 = "RealSense L515", "RealSense SR300", "RealSense SR305"
UNPOWERED_KINECT = "Kinect v1 without power"
# (vendor, product) or (vendor, None): the model, and the driver that opens it.
MODELS = {
    ("045e", "02ae"): (KINECT_V1, "kinect"),
    ("045e", "02bf"): (KINECT_V1, "kinect"),
    ("045e", "02b0"): (UNPOWERED_KINECT, "kinect"),  # The motor alone runs on USB power.
    ("045e", "02c2"): (UNPOWERED_KINECT, "kinect"),
    ("045e", "02c4"): (KINECT_V2, "openni"),
    ("045e", "02d8"): (KINECT_V2, "openni"),
    ("045e", "097c"): (AZURE_KINECT, "azure"),
    ("8086", "0b64"): (L515, "realsense"),
    ("8086", "0aa5"): (SR300, "realsense"),
    ("8086", "0b48"): (SR305, "realsense"),
    ("1d27", None): ("Xtion or PrimeSense", "openni"),
    (ORBBEC, None): ("Orbbec", "openni"),
    (ORBBEC, "066b"): ("Femto Bolt", "orbbec"),
    (ORBBEC, "0669"): ("Femto Mega", "orbbec"),
    (ORBBEC, "0660"): ("Astra 2", "orbbec"),
    **{(ORBBEC, product): ("Gemini 2", "orbbec") for product in ("0670", "0671", "0673", "0674", "0675")},
    **{(ORBBEC, f"{product:04x}"): ("Gemini", "orbbec") for product in range(0x800, 0x844)},
}
DROPPED = (
    "librealsense dropped it in 2.55, and 2.54.2 has no build for Python 3.12 or for ARM: install Posewire under "
    "Python 3.11 on x86-64, then `pip install --no-deps pyrealsense2==2.54.2.5684`, again after each upgrade"
)
# Why a camera with nothing wrong on the bus is still not listed by its library.
UNLISTED = {
    UNPOWERED_KINECT: "only its motor answers; connect its 12 V power supply",
    KINECT_V2: "OpenNI2 needs a bridge driver for it: build libfreenect2 and run `make install-openni2`",
    L515: DROPPED,
    SR300: DROPPED,
    SR305: DROPPED,
    "Orbbec": "an Astra needs Orbbec's build of OpenNI2: set OPENNI2_REDIST to its folder",
}


@dataclass(frozen=True)
class UsbCamera:
    model: str
    driver: str
    vendor: str
    problem: str | None
    """What keeps it from working that shows on the bus, with the remedy."""
    suspicion: str | None = None
    """What is usually harmless, and worth a try once its library has found it and it still fails."""

    @property
    def why_unlisted(self) -> str:
        return self.problem or UNLISTED.get(self.model, "its library does not list it; plug it in again")


def usb_devices() -> frozenset[tuple[str, str]] | None:
    """The port and number of each device, which any plugging changes. None on other systems."""
    if sys.platform != "linux":
        return None
    return frozenset((folder.name, _text(folder / "devnum")) for folder in (ROOT / "sys/bus/usb/devices").glob("*"))


def usb_cameras() -> list[UsbCamera]:
    """Empty on other systems."""
    cameras = []
    for folder in sorted((ROOT / "sys/bus/usb/devices").glob("*")):
        if not (vendor := _text(folder / "idVendor")):
            continue
        known = MODELS.get((vendor, _text(folder / "idProduct"))) or MODELS.get((vendor, None))
        if not known and "RealSense" in (product := _text(folder / "product")):
            known = product, "realsense"
        if known:
            cameras.append(UsbCamera(*known, vendor, _problem(folder, known[0]), _suspicion(known[0])))
    if any(camera.model == KINECT_V1 for camera in cameras):
        return [camera for camera in cameras if camera.model != UNPOWERED_KINECT]
    return cameras


def _problem(folder: Path, model: str) -> str | None:
    if model == UNPOWERED_KINECT:
        return None
    nodes = [f"bus/usb/{_text(folder / 'busnum'):0>3}/{_text(folder / 'devnum'):0>3}"]
    nodes += [video.name for video in sorted(folder.glob("*/video4linux/video*"))]
    for node in nodes:
        if not (ROOT / "dev" / node).exists():
            return f"/dev/{node} is absent; in a container, mount /dev and allow character devices 81 and 189"
        if not os.access(ROOT / "dev" / node, os.R_OK | os.W_OK):
            return f"no permission for /dev/{node}; install the udev rules, join the video group, and plug it in again"
    if model in (KINECT_V2, AZURE_KINECT) and float(_text(folder / "speed") or USB3_MEGABITS) < USB3_MEGABITS:
        return "it is on a USB 2 link and needs USB 3; try another port or cable"
    return None


def _suspicion(model: str) -> str | None:
    megabytes = int(_text(ROOT / "sys/module/usbcore/parameters/usbfs_memory_mb") or 0)
    if model in (KINECT_V2, AZURE_KINECT) and 0 < megabytes < MIN_USBFS_MB:
        return "failing that, the kernel's USB buffers may be too small; boot with usbcore.usbfs_memory_mb=256"
    return None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
