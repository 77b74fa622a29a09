"""Term: arms stay out of the trunk, head and thighs, and legs out of each other."""

import numpy as np

from ..body.model import KEYPOINT_COUNT, BodyModel, PosedBody
from ..body.skeleton import BONES, KEYPOINT, SIDES
from ..body.spheres import sphere_distance
from ..body.vectors import at, norm, scale, sub
from ..kernel import kernel
from .constants import Constants
from .nearest import nearest
from .rows import Rows, add_row

_TRUNK = ("pelvis", "waist", "spine", "chest", "skull", "left_hip", "right_hip")
# The keypoints that probe, and the bones that they may not enter.
_GROUPS = [([f"{side}_{joint}" for side in SIDES for joint in ("elbow", "wrist", "hand")], _TRUNK)] + [
    ([f"{side}_knee", f"{side}_ankle", f"{side}_foot"], (f"{other}_hip", f"{other}_knee", f"{other}_ankle"))
    for side, other in (SIDES, SIDES[::-1])
]
_PROBES = np.array([[name in probes for name in KEYPOINT] for probes, _ in _GROUPS])
_OBSTACLES = np.array([[name in bones for name in BONES] for _, bones in _GROUPS])


@kernel
def collision_term(rows: Rows, model: BodyModel, body: PosedBody, constants: Constants) -> float:
    """E = sum over probes of (r / COLLISION_SIGMA)² / 2, where r < 0. One row for each such probe.

        r = |probe - centre| - radius - COLLISION_CLEARANCE

    in metres, for the sphere of the obstacles' sample that is nearest to the probe, if within COLLISION_DEEPEST.
    """
    f32 = np.float32
    places, normals, radii, carriers = body.markers, body.normals, model.radii, model.skin.bones
    surface, owners = np.empty((3, len(places)), f32), np.empty(len(places), np.int32)
    energy, precision, clearance = 0.0, f32(constants.collision_sigma**-2), f32(constants.collision_clearance)
    for group in range(len(_PROBES)):
        count = 0
        for marker in range(KEYPOINT_COUNT, len(places)):
            if _OBSTACLES[group, carriers[marker, 0]]:
                surface[0, count], surface[1, count], surface[2, count] = at(places, marker)
                owners[count] = marker
                count += 1
        for probe in range(KEYPOINT_COUNT if count else 0):
            if not _PROBES[group, probe]:
                continue
            marker = owners[nearest(surface, count, at(places, probe))]
            gap, to_centre = sub(at(places, probe), at(places, marker)), scale(at(normals, marker), -radii[marker])
            outward = sub(gap, to_centre)
            distance, _ = sphere_distance(outward, radii[marker], norm(gap), f32(np.inf))
            residual = distance - clearance
            if residual < 0 and norm(gap) < constants.collision_deepest:
                energy += 0.5 * precision * residual**2
                add_row(rows, marker, to_centre, probe, scale(outward, f32(-1) / norm(outward)), residual, precision)
    return float(energy)
