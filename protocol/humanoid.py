"""Bone names as in Unity's `HumanBodyBones` and Godot's `SkeletonProfileHumanoid`."""

_LIMBS = {
    "clavicle": "Shoulder",
    "shoulder": "UpperArm",
    "elbow": "LowerArm",
    "wrist": "Hand",
    "hip": "UpperLeg",
    "knee": "LowerLeg",
    "ankle": "Foot",
    "foot": "Toes",
}
LIMB_BONES = {f"{side}_{joint}": side.title() + bone for side in ("left", "right") for joint, bone in _LIMBS.items()}
"""By the joint that each starts at."""
