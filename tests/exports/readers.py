"""Exports read back by other people's libraries, as `world` metres: times (frames,) and joints (frames, 23, 3)."""

import csv

import bvhio
import ezc3d
import numpy as np
import pygltflib
from posewire.protocol.joints import JOINTS
from scipy.spatial.transform import Rotation, Slerp
from trc import TRCData


def read_bvh(path):
    root, container = bvhio.readAsHierarchy(str(path)), bvhio.readAsBvh(str(path), loadKeyFrames=False)
    joints = {joint.Name: joint for joint, _, _ in root.layout()}
    frames = []
    for index in range(container.FrameCount):
        root.loadPose(index)
        frames.append([list(joints[name].PositionWorld) for name in JOINTS])
    return container.FrameTime * np.arange(container.FrameCount), np.array(frames) / 100


def read_trc(path, names=JOINTS):
    data = TRCData()
    data.load(path)
    assert (data["Units"], data["NumFrames"]) == ("m", len(data["Time"]))
    forward, up, right = np.array([data[name] for name in names]).T
    return np.array(data["Time"]), np.stack([-right, up, forward], axis=-1)


def read_c3d(path, prefix=""):
    data = ezc3d.c3d(str(path))
    point = data["parameters"]["POINT"]
    assert point["UNITS"]["value"] == ["mm"]
    columns = [point["LABELS"]["value"].index(prefix + name) for name in JOINTS]
    forward, left, up = data["data"]["points"][:3, columns].transpose(0, 2, 1) / 1000
    times = (data["header"]["points"]["first_frame"] + np.arange(len(up))) / point["RATE"]["value"][0]
    return times, np.stack([left, up, forward], axis=-1)


def csv_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def read_csv(path):
    rows = csv_rows(path)
    joints = [[[row[f"{name}_{axis}"] for axis in "xyz"] for name in JOINTS] for row in rows]
    return np.array([row["seconds"] for row in rows], float), np.array(joints, float)


def read_glb(path, prefix="", times=None):
    """Plays the animation at `times`, by default its keys. A hidden person is NaN."""
    gltf = pygltflib.GLTF2().load_binary(path)
    blob, (animation,) = gltf.binary_blob(), gltf.animations

    def array(index):
        accessor = gltf.accessors[index]
        view = gltf.bufferViews[accessor.bufferView]
        return np.frombuffer(blob, "<f4", view.byteLength // 4, view.byteOffset).reshape(accessor.count, -1)

    samplers = {(one.target.node, one.target.path): animation.samplers[one.sampler] for one in animation.channels}
    nodes = {node.name: index for index, node in enumerate(gltf.nodes)}
    parents = {child: index for index, node in enumerate(gltf.nodes) for child in node.children}
    pelvis = nodes[prefix + "pelvis"]
    keys = array(samplers[pelvis, "rotation"].input)[:, 0].astype(float)
    times = keys if times is None else np.asarray(times, float)
    placed = {parents[pelvis]: (Rotation.identity(len(times)), np.zeros((len(times), 3)))}
    for node in (nodes[prefix + name] for name in JOINTS):
        rotation, position = placed[parents[node]]
        moves, turns = (array(samplers[node, path].output).astype(float) for path in ("translation", "rotation"))
        offset = np.stack([np.interp(times, keys, values) for values in moves.T], axis=-1)
        turns = Rotation.from_quat(turns)
        local = Slerp(keys, turns)(np.clip(times, keys[0], keys[-1])) if len(keys) > 1 else turns
        placed[node] = rotation * local, position + rotation.apply(offset)
    joints = np.stack([placed[nodes[prefix + name]][1] for name in JOINTS], axis=1)
    if scale := samplers.get((parents[pelvis], "scale")):
        assert scale.interpolation == "STEP"
        joints[array(scale.output)[np.searchsorted(array(scale.input)[:, 0], times, "right") - 1, 0] == 0] = np.nan
    return times, joints


READERS = {"bvh": read_bvh, "csv": read_csv, "trc": read_trc, "c3d": read_c3d, "glb": read_glb}
