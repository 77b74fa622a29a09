"""Writes simulated films in the layouts of Berkeley MHAD and CAD-60."""

from dataclasses import replace

import cv2
import numpy as np
from posewire.drivers.frame import Camera
from posewire.evaluation.datasets.simulated import studio_scene
from posewire.protocol.joints import INDEX
from posewire.simulation.film import Film
from posewire.simulation.renderer import to_camera
from posewire.simulation.scene import Scene
from scipy.spatial.transform import Rotation

MOCAP_FRAMES_AN_IMAGE, MOCAP_LEAD = 4, 5
CAD60_ORDER = (
    "head neck spine left_shoulder left_elbow right_shoulder right_elbow left_hip left_knee right_hip right_knee"
)
CAD60_ORDER += " left_wrist right_wrist left_ankle right_ankle"


def chains(swap_legs):
    """BVH name, its parent, and our joint at which it is."""
    yield from (("Hips", None, "pelvis"), ("spine", "Hips", "pelvis"), ("spine1", "spine", "spine"))
    yield from (("spine2", "spine1", "chest"), ("Neck", "spine2", "neck"), ("Head", "Neck", "head"))
    arm = {"Shoulder": "clavicle", "Arm": "shoulder", "ArmRoll": "shoulder", "ForeArm": "elbow"}
    arm |= {"ForeArmRoll": "elbow", "Hand": "wrist"}
    leg = {"UpLeg": "hip", "UpLegRoll": "hip", "Leg": "knee", "LegRoll": "knee", "Foot": "ankle", "ToeBase": "foot"}
    for limb, root in ((arm, "spine2"), (leg, "Hips")):
        for side, other in (("Right", "left"), ("Left", "right")):
            ours, parent = other if limb is leg and swap_legs else side.lower(), root
            for name, joint in limb.items():
                yield side + name, parent, f"{ours}_{joint}"
                parent = side + name


def bvh_text(positions, swap_legs):
    """Joints (frames, 23, 3) in metres. Every joint is turned at random, and has positions that make up for it."""
    nodes, rng = {name: (parent, joint) for name, parent, joint in chains(swap_legs)}, np.random.default_rng(0)
    lines, columns = ["HIERARCHY"], []

    def write(name, origin, turned):
        place, own = 100 * positions[:, INDEX[nodes[name][1]]], Rotation.random(len(positions), rng=rng)
        columns.extend([turned.inv().apply(place - origin), own.as_euler("ZXY", degrees=True)])
        lines.extend([f"{'JOINT' if nodes[name][0] else 'ROOT'} {name}", "{", "OFFSET 0 0 0"])
        lines.append("CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation")
        children = [child for child, (parent, _) in nodes.items() if parent == name]
        for child in children:
            write(child, place, turned * own)
        lines.extend(["}"] if children else ["End Site", "{", "OFFSET 0 0 0", "}", "}"])

    write("Hips", 0, Rotation.identity())
    rows = [" ".join(f"{value:.4f}" for value in row) for row in np.hstack(columns)]
    return "\n".join([*lines, "MOTION", f"Frames: {len(rows)}", "Frame Time: 0.008333", *rows]) + "\n"


def write_mhad(root, subject, action, frames=4, swap_legs=False):
    """The second Kinect starts a frame before the first. Returns the first's renders."""
    scene = replace(studio_scene(subject, f"a{action:02}"), resolution=(320, 240))
    film, stem = Film(scene), f"s{subject:02}_a{action:02}_r01"
    renders = [film.render(20 + index) for index in range(frames + 1)]
    for folder in ("Calibration", "Kinect/Correspondences", "Mocap/SkeletalData"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    for view, first in ((0, 1), (1, 0)):
        kinect, rows = f"{view + 1:02}", []
        (folder := root / f"Kinect/Kin{kinect}/S{subject:02}/A{action:02}/R01").mkdir(parents=True)
        for number, rendered in enumerate(renders[first:]):
            frame, name = rendered.frames[view], f"kin_k{kinect}_{stem}"
            (folder / f"{name}_depth_{number:05}.pgm").write_bytes(
                b"P5\n320 240\n65535\n" + frame.depth.astype(">u2").tobytes()
            )
            (folder / f"{name}_color_{number:05}.ppm").write_bytes(b"P6\n320 240\n255\n" + frame.color.tobytes())
            rows.append(f"{number} {1e9 + number / 30:.4f} {MOCAP_LEAD + MOCAP_FRAMES_AN_IMAGE * (number + first)}\n")
        (root / f"Kinect/Correspondences/corr_moc_kin{kinect}_{stem}.txt").write_text("".join(rows))
        write_calibration(root / "Calibration", kinect, scene.camera, np.linalg.inv(scene.viewpoints[view]))
    motion = np.full((MOCAP_LEAD + MOCAP_FRAMES_AN_IMAGE * len(renders), 23, 3), 9.0)
    motion[MOCAP_LEAD::MOCAP_FRAMES_AN_IMAGE] = [rendered.truth.positions[0] for rendered in renders]
    (root / f"Mocap/SkeletalData/skl_{stem}.bvh").write_text(bvh_text(motion, swap_legs))
    return scene, renders[1:]


def write_calibration(folder, kinect, camera, world_to_camera):
    def matrix(name, rows, values):
        data = ", ".join(map(str, np.ravel(values)))
        return f"   {name}: !!opencv-matrix\n      rows: {rows}\n      cols: {np.size(values) // rows}\n      dt: d\n      data: [ {data} ]\n"  # noqa: E501

    head = f"%YAML:1.0\nCamera_1:\n   imgWidth: {camera.width}\n   imgHeight: {camera.height}\n"
    lens = matrix("K", 3, camera.matrix) + matrix("Dist", 1, np.zeros(4)) + matrix("PosRel", 1, np.zeros(6))
    (folder / f"camcfg_k{kinect}.yml").write_text(head + lens)
    turn, shift = (
        " ".join(f"{v:.6f}" for v in part) for part in (world_to_camera[:3, :3].flat, 1000 * world_to_camera[:3, 3])
    )
    (folder / f"RwTw_k{kinect}.txt").write_text(f"Rw={turn}\nTw={shift}\n")


class Cad60Scene(Scene):
    camera = Camera(320, 240, 285.2, 285.1, 160.0, 120.0)


def write_cad60(folder, name, subject, action, frames=4, mirrored_names=False):
    """The right ankle has confidence 0. Returns the joints in the camera's frame."""
    scene = studio_scene(subject, action)
    scene = Cad60Scene(scene.people, scene.props, scene.viewpoints[:1], scene.seconds)
    film, rows, people = Film(scene), [], []
    (folder / name).mkdir(parents=True)
    for number in range(1, frames + 1):
        (frame,), truth = film.render(20 + number)
        cv2.imwrite(str(folder / name / f"Depth_{number}.png"), frame.depth)
        cv2.imwrite(str(folder / name / f"RGB_{number}.png"), frame.color[..., ::-1])
        people.append(to_camera(truth.positions[0], scene.viewpoints[0]))
        row = [number]
        for place, joint in enumerate(CAD60_ORDER.split()):
            side, _, rest = joint.partition("_")
            joint = f"{'left' if side == 'right' else 'right'}_{rest}" if rest and mirrored_names else joint
            row += [*np.eye(3).flat, 1] * (place < 11)
            row += [*people[-1][INDEX[joint]] * (1000, -1000, 1000), joint != "right_ankle"]
        rows.append("".join(f"{value:g}," for value in row))
    (folder / f"{name}.txt").write_text("\n".join([*rows, "END"]))
    return np.array(people)
