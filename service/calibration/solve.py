"""From what each camera saw to where it stands, or to the reason why that cannot be told."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ...protocol.errors import InputError
from ...protocol.transforms import transform_points
from ...trackers.scene.floor import camera_to_world
from ...trackers.scene.planes import Plane
from . import terms
from .adjust import Adjusted, adjust
from .camera_log import CameraLog
from .matching import PersonMatch, find_match
from .surfaces import Surfaces, find_surfaces
from .terms import Term

LEAST_SECONDS = 1.5
LEAST_MOVEMENT = 0.25
"""Metres."""
LEAST_AGREEMENT = 0.4
MOST_RESIDUAL = 0.06
"""Metres."""
MOST_HEADING_DOUBT = 0.5
"""Degrees."""
_SAME_FLOOR = 6.0, 0.15
"""Degrees and metres."""
_ADVICE = "have one person walk around and wave where the cameras' views overlap"

Matches = dict[tuple[int, int], PersonMatch]


class CameraEstimate(NamedTuple):
    camera_to_world: np.ndarray
    residual: float | None
    """Median metres between this camera's joints and the others'; None for a lone camera."""
    heading_doubt: float
    """Degrees, one standard deviation, against the first camera."""
    evidence: tuple[str, ...]
    """Which of `person`, `floor`, `surfaces` and `walls` placed it."""


def _fault(match: PersonMatch | None) -> str | None:
    if match is not None and match.agreement < LEAST_AGREEMENT:
        return (
            f"they agree on the person only {match.agreement:.0%} of the time; "
            "recordings must be of the same moments, and the cameras must not move"
        )
    if match is None or match.seconds < LEAST_SECONDS:
        return f"they saw the same person for only {match.seconds if match else 0:.1f} s; {_ADVICE}"
    if match.movement < LEAST_MOVEMENT:
        return f"not enough movement: no joint moved more than {100 * match.movement:.0f} cm; {_ADVICE}"
    return None


def _chain(camera_logs: Sequence[CameraLog]) -> tuple[list[np.ndarray], Matches]:
    """First poses, along the longest-lasting matches that lead out from the first camera, and all sound matches."""
    trajectories = [camera_log.trajectories for camera_log in camera_logs]
    for camera_log, own in zip(camera_logs, trajectories, strict=True):
        if not own and len(camera_logs) > 1:
            raise InputError(f"{camera_log.name}: saw no one; {_ADVICE}")
    found = {(a, b): find_match(trajectories[a], trajectories[b]) for a, b in combinations(range(len(camera_logs)), 2)}
    matches = {pair: match for pair, match in found.items() if match and not _fault(match)}
    poses = {0: camera_logs[0].camera_to_floor.astype(float)}
    while len(poses) < len(camera_logs):
        outward = {pair: match for pair, match in found.items() if (pair[0] in poses) != (pair[1] in poses)}
        (a, b), match = max(outward.items(), key=lambda item: (item[0] in matches, item[1].seconds if item[1] else 0))
        if match is None or (a, b) not in matches:
            raise InputError(f"{camera_logs[a].name} and {camera_logs[b].name}: {_fault(match)}")
        if a in poses:
            poses[b] = poses[a] @ match.second_to_first
        else:
            poses[a] = poses[b] @ np.linalg.inv(match.second_to_first)
    return [poses[view] for view in range(len(camera_logs))], matches


def _floor_of(pose: np.ndarray) -> Plane:
    return Plane(pose[1, :3], pose[1, 3])


def _levelled(poses: list[np.ndarray], view: int, floor: Plane) -> list[np.ndarray]:
    """The same rig in the world that one camera's floor gives it."""
    change = camera_to_world(floor) @ np.linalg.inv(poses[view])
    return [change @ pose for pose in poses]


def _residual(view: int, poses: list[np.ndarray], matches: Matches) -> float | None:
    gaps = [
        transform_points(match.first, poses[a]) - transform_points(match.second, poses[b])
        for (a, b), match in matches.items()
        if view in (a, b)
    ]
    return float(np.nanmedian(np.linalg.norm(np.concatenate(gaps), axis=-1))) if gaps else None


def _refine(poses: list[np.ndarray], matches: Matches, rooms: list[Surfaces]) -> tuple[Adjusted, list[set[str]]]:
    """Each kind of evidence is taken on only where it agrees with what is known so far."""
    taken: list[Term] = []
    evidence: list[set[str]] = [set() for _ in poses]

    def take(kind: str, term: Term, *views: int) -> None:
        taken.append(term)
        for view in views:
            evidence[view].add(kind)

    floors = {view: room.floor for view, room in enumerate(rooms) if room.floor}
    if floors:
        # One camera may take a table or a stage for the floor, so the lowest counts.
        below = {
            v: f.plane.distance + (np.linalg.inv(poses[v]) @ poses[0])[:3, 3] @ f.plane.normal
            for v, f in floors.items()
        }
        lowest = max(floors, key=below.__getitem__)
        poses = _levelled(poses, lowest, floors[lowest].plane)
    for view, floor in floors.items():
        if not floor.plane.differs(_floor_of(poses[view]), *_SAME_FLOOR):
            take("floor", terms.on_floor(view, floor), view)
    for pair, match in matches.items():
        take("person", terms.joints_coincide(*pair, match), *pair)
    poses = adjust(poses, taken).poses

    pairs = list(combinations(range(len(poses)), 2))
    for a, b in pairs:
        for term in terms.surfaces_coincide(a, b, rooms[a].others, rooms[b].others, poses):
            take("surfaces", term, a, b)
    poses, doubts = adjust(poses, taken)

    for a, b in pairs:
        if (first := rooms[a].wall) and (second := rooms[b].wall):
            skew = terms.skew(poses[a][:3, :3] @ first.plane.normal, poses[b][:3, :3] @ second.plane.normal)
            if abs(skew) < 3 * np.hypot(doubts[a], doubts[b]):
                take("walls", terms.walls_square(a, b, first, second), a, b)
    return adjust(poses, taken), evidence


def place_cameras(camera_logs: Sequence[CameraLog]) -> list[CameraEstimate]:
    """In the first camera's `world`. Raises `InputError` rather than give poses that are not to be trusted."""
    rooms = [find_surfaces(camera_log) for camera_log in camera_logs]
    if len(camera_logs) == 1 and not rooms[0].floor:
        raise InputError(f"{camera_logs[0].name}: no floor in view; tilt the camera down, or clear what hides it")
    poses, matches = _chain(camera_logs)
    (poses, doubts), evidence = _refine(poses, matches, rooms)
    poses = _levelled(poses, 0, _floor_of(poses[0]))
    estimates = []
    for view, camera_log in enumerate(camera_logs):
        residual, doubt = _residual(view, poses, matches), float(np.degrees(doubts[view]))
        if residual is not None and residual > MOST_RESIDUAL:
            raise InputError(
                f"{camera_log.name}: its joints stay {1000 * residual:.0f} mm from the other cameras'; "
                "check its focal length and depth scale, and that recordings are of the same moments"
            )
        if doubt > MOST_HEADING_DOUBT:
            raise InputError(
                f"{camera_log.name}: not enough movement: its heading is unsure by {doubt:.1f} degrees; {_ADVICE}"
            )
        estimates.append(CameraEstimate(poses[view], residual, doubt, tuple(sorted(evidence[view]))))
    return estimates
