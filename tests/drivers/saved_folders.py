"""Frames as other tools save them. Each writer returns the SOURCE, with the options that the layout needs."""

import json
from dataclasses import asdict

import cv2
import numpy as np
from posewire.drivers.source_options import with_options

EPOCH = 1705031102.175304
COLOR_DELAY = 0.011


def lens_flag(camera):
    return {"intrinsics": (camera.fx, camera.fy, camera.cx, camera.cy)}


def metres(frame, hole=np.nan):
    return np.where(frame.depth, frame.depth * frame.camera.depth_scale, hole).astype(np.float32)


def save(path, image):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".npy":
        np.save(path, image)
    elif path.suffix in (".raw", ".bin"):
        image.tofile(path)
    elif path.suffix == ".csv":
        np.savetxt(path, image, "%g", ",")
    else:
        assert cv2.imwrite(str(path), image[..., ::-1] if image.ndim == 3 else image)


def tum(folder, frames, stem=lambda seconds: f"{seconds:.6f}"):
    lists = {"depth": [], "rgb": []}
    for frame in frames:
        for kind, image, delay in ("depth", frame.depth * 5, 0), ("rgb", frame.color, COLOR_DELAY):
            if image is not None:
                seconds = EPOCH + frame.elapsed + delay
                save(folder / (name := f"{kind}/{stem(seconds)}.png"), image)
                lists[kind].append(f"{seconds:.6f} {name}\n")
    for kind, lines in lists.items():
        (folder / f"{kind}.txt").write_text(f"# {kind} maps\n# file: 'a.bag'\n# timestamp filename\n" + "".join(lines))
    return with_options(str(folder), lens_flag(frames[0].camera))


def open3d(folder, frames, name="camera_intrinsic.json", units=1, **metadata):
    for frame in frames:
        save(folder / f"depth/{frame.index:06}.png", frame.depth * units)
        if frame.color is not None:
            save(folder / f"color/{frame.index:06}.png", frame.color)
    camera = frames[0].camera
    lens = {"width": camera.width, "height": camera.height, "intrinsic_matrix": camera.matrix.T.ravel().tolist()}
    (folder / name).write_text(json.dumps(lens | metadata, indent=4))
    return str(folder)


def open3d_from_bag(folder, frames):
    metadata = {"depth_scale": 4000.0, "fps": 30.0, "device_name": "Intel RealSense L515", "depth_format": "Z16"}
    return open3d(folder, frames, "intrinsic.json", 4, **metadata)


def rs_convert(folder, frames, ending, place="", described=True):
    for frame in frames:
        stamp, color_stamp = (f"{(EPOCH + frame.elapsed + delay) * 1e3:.14f}" for delay in (0, COLOR_DELAY))
        save(folder / f"take2_Depth_{stamp}.png", cv2.applyColorMap((frame.depth // 32).astype(np.uint8), 2))
        (folder / f"take2_Depth_metadata_{stamp}.txt").write_text(f"Stream: Depth\nFrame Counter: {frame.index}\n")
        if ending:
            save(folder / place / f"take2_Depth_{stamp}{ending}", frame.depth if ending == ".raw" else metres(frame, 0))
        if frame.color is not None:
            save(folder / f"take2_Color_{color_stamp}.png", frame.color)
    if described:
        lens = {key: value for key, value in asdict(frames[0].camera).items() if key != "depth_scale"}
        (folder / "camera.json").write_text(json.dumps(lens | {"color": lens | {"color_to_depth": np.eye(4).tolist()}}))
    return str(folder)


def floats(folder, frames, ending, between="/"):
    for frame in frames:
        nanoseconds = round(EPOCH * 1e6) * 1000 + round(frame.elapsed * 1e9)
        save(folder / f"depth{between}{nanoseconds}{ending}", metres(frame))
        if frame.color is not None:
            save(folder / f"rgb{between}{nanoseconds + round(COLOR_DELAY * 1e9)}.png", frame.color)
    return with_options(str(folder), lens_flag(frames[0].camera))


FOLDERS = {
    "TUM RGB-D": tum,
    "Open3D's recorder": open3d,
    "Open3D's bag reader": open3d_from_bag,
    "rs-convert .raw": lambda folder, frames: rs_convert(folder, frames, ".raw"),
    "rs-convert .bin": lambda folder, frames: rs_convert(folder, frames, ".bin", "bin"),
    "rs-convert .csv": lambda folder, frames: rs_convert(folder, frames, ".csv"),
    "float TIFF": lambda folder, frames: floats(folder, frames, ".tiff"),
    ".npy": lambda folder, frames: floats(folder, frames, ".npy"),
    ".npy beside its colour": lambda folder, frames: floats(folder, frames, ".npy", "_"),
}
