"""Which angles are guesses, because a joint that they rest on is. Imports nothing heavy, for the client's sake."""

_TRUNK = {"trunk_inclination": ("pelvis", "neck")} | {
    f"{part}_{turn}": joints
    for part, joints in (("trunk", ("pelvis", "chest")), ("neck", ("chest", "neck", "head")))
    for turn in ("flexion", "side_bend", "rotation")
}
# A limb's twist shows only in where the joint after next lies.
_LIMBS = {
    "shoulder_flexion": ("chest", "shoulder", "elbow"),
    "shoulder_abduction": ("chest", "shoulder", "elbow"),
    "shoulder_rotation": ("chest", "shoulder", "elbow", "wrist"),
    "shoulder_elevation": ("chest", "shoulder", "elbow"),
    "elbow_flexion": ("shoulder", "elbow", "wrist"),
    "hip_flexion": ("pelvis", "hip", "knee"),
    "hip_abduction": ("pelvis", "hip", "knee"),
    "hip_rotation": ("pelvis", "hip", "knee", "ankle"),
    "knee_flexion": ("hip", "knee", "ankle"),
    "ankle_dorsiflexion": ("knee", "ankle", "foot"),
}
ANGLE_JOINTS: dict[str, tuple[str, ...]] = _TRUNK | {
    f"{side}_{angle}": tuple(joint if joint in ("pelvis", "chest") else f"{side}_{joint}" for joint in joints)
    for side in ("left", "right")
    for angle, joints in _LIMBS.items()
}


def inferred_angles(tracked: set[str], floor_assumed: bool) -> list[str]:
    """`tracked` names the tracked joints. Without a floor the vertical is a guess too."""
    return [
        angle
        for angle, joints in ANGLE_JOINTS.items()
        if not tracked.issuperset(joints) or (floor_assumed and angle == "trunk_inclination")
    ]
