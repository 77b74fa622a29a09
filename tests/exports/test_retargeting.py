"""What other programs need to put the motion on a body of their own."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygltflib
import pytest
from posewire.protocol.joints import INDEX, REST_POSE
from posewire.service.exports.markers import MARKERS
from scipy.spatial.transform import Rotation

from ..outputs.motion import body, dancing, frame

# As in Godot's SkeletonProfileHumanoid, with the joint at which each bone starts.
CHAINS = [
    "Hips:pelvis Spine: Chest:spine UpperChest:chest Neck:neck Head:head",
    "UpperChest:chest @Shoulder:#clavicle @UpperArm:#shoulder @LowerArm:#elbow @Hand:#wrist @MiddleProximal:#hand",
    "Hips:pelvis @UpperLeg:#hip @LowerLeg:#knee @Foot:#ankle @Toes:#foot",
]


def test_rigid_gltf_is_a_humanoid_in_the_t_pose_that_only_turns_its_bones(exported):
    times = np.arange(10) / 30
    poses = [dancing(seconds, size=1 + 0.002 * (step == 4)) for step, seconds in enumerate(times)]
    frames = [frame(0), *(frame(1 + seconds, body(pose)) for seconds, pose in zip(times, poses, strict=True))]
    gltf = pygltflib.GLTF2().load_binary(exported(frames, "glb", rigid=True))
    nodes, (animation,) = {node.name: node for node in gltf.nodes}, gltf.animations

    def array(index):
        view = gltf.bufferViews[gltf.accessors[index].bufferView]
        values = np.frombuffer(gltf.binary_blob(), "<f4", view.byteLength // 4, view.byteOffset)
        return values.reshape(len(times), -1).astype(float)

    keys = {
        (gltf.nodes[each.target.node].name, each.target.path): array(animation.samplers[each.sampler].output)
        for each in animation.channels
    }
    assert [key for key in keys if key[1] != "rotation"] == [("Hips", "translation")]
    assert array(animation.samplers[0].input)[:, 0] == pytest.approx(times, abs=1e-6)
    hips = Rotation.from_quat(keys["Hips", "rotation"]), keys["Hips", "translation"], nodes["Hips"].translation
    placed = {"Hips": hips}
    for chain in (
        each.replace("@", side).replace("#", f"{side.lower()}_") for each in CHAINS for side in ("Left", "Right")
    ):
        parent, *bones = (link.split(":") for link in chain.split())
        for bone, joint in bones:
            assert bone in [gltf.nodes[child].name for child in nodes[parent[0]].children]
            (turn, position, rest), offset = placed[parent[0]], np.array(nodes[bone].translation)
            placed[bone] = (
                turn * Rotation.from_quat(keys[bone, "rotation"]),
                position + turn.apply(offset),
                rest + offset,
            )
            if joint:
                assert placed[bone][1] == pytest.approx(np.array([pose[0][INDEX[joint]] for pose in poses]), abs=0.003)
                assert placed[bone][2] == pytest.approx(REST_POSE[INDEX[joint]], abs=0.001)
            parent = bone, joint
    assert len(placed) == len(gltf.skins[0].joints)


def test_the_opensim_files_name_the_markers_that_are_exported():
    markers, scale, solve = (
        ElementTree.parse(Path(__file__).parents[2] / f"examples/opensim/{name}.xml")
        for name in ("markers", "scale", "ik")
    )
    on_the_model = {each.get("name") for each in markers.iter("Marker")}
    assert {each.get("name") for each in solve.iter("IKMarkerTask")} == on_the_model
    assert {name for pair in scale.iter("markers") for name in pair.text.split()} < on_the_model < set(MARKERS)
