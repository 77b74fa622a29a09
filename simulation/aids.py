"""What people lean on, ride in and carry. Aids stand on y = 0 round a person at the origin who faces +z."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from .furniture import SEAT_HEIGHT
from .mesh import Mesh, box, cushion, join

Generator = np.random.Generator


def rod(start: ArrayLike, end: ArrayLike, thickness: float) -> Mesh:
    along = np.subtract(end, start)
    upright = box((0, 0, 0), (thickness, float(np.linalg.norm(along)), thickness))
    turn = Rotation.align_vectors(along, (0, 1, 0))[0]
    return Mesh((turn.apply(upright.vertices) + np.add(start, end) / 2).astype(np.float32), upright.faces)


def _wheel(x: float, z: float, radius: float, rng: Generator) -> list[Mesh]:
    angles = np.linspace(0, 2 * np.pi, 11)
    rim = np.stack([0 * angles + x, radius * (1 + np.sin(angles)), z + radius * np.cos(angles)], axis=1)
    hub = radius * rng.choice((0.3, 2), p=(0.75, 0.25))
    return [*map(rod, rim, rim[1:], [0.04] * len(rim)), cushion((x, radius, z), (0.03, hub, hub))]


def wheelchair(rng: Generator) -> Mesh:
    half, back, seat = rng.uniform(0.22, 0.29), rng.uniform(0.25, 0.7), SEAT_HEIGHT
    parts = [
        box((0, seat - 0.04, 0.07), (2 * half, 0.08, 0.44)),
        box((0, seat + back / 2, -0.19), (2 * half, back, 0.05)),
    ]
    armrests, radius = rng.random() < 0.7, rng.uniform(0.26, 0.31)
    for x in (-half, half):
        parts += _wheel(1.2 * x, -0.08, radius, rng)
        parts += [rod((x, seat, 0.28), (0.7 * x, 0.08, 0.45), 0.03), cushion((x, 0.07, 0.33), (0.04, 0.14, 0.14))]
        parts += [rod((x, seat + back, -0.19), (x, seat + back, -0.36), 0.03)]
        parts += [box((x, seat + 0.12, 0.02), (0.04, 0.22, 0.34))] * armrests
    return join(parts)


def walker(rng: Generator) -> Mesh:
    half, height, front = rng.uniform(0.25, 0.32), rng.uniform(0.75, 0.95), rng.uniform(0.4, 0.6)
    parts = [rod((-half, y, front), (half, y, front), 0.035) for y in (height, height * rng.uniform(0.4, 0.8))]
    for x in (-half, half):
        parts += [rod((x, 0, z + lean), (x, height, z), 0.03) for z, lean in ((0.12, -0.08), (front, 0.08))]
        parts += [rod((x, y, 0.12), (x, y, front), 0.035) for y in (height, 0.4)]
    return join(parts + [box((0, 0.5, front - 0.05), (2 * half, 0.2, 0.25))] * (rng.random() < 0.4))


def rails(rng: Generator) -> Mesh:
    """Parallel bars, or a treadmill's rails with its console."""
    half, height, thick = rng.uniform(0.3, 0.5), rng.uniform(0.75, 1.1), rng.uniform(0.03, 0.08)
    back, front = -rng.uniform(0, 1.3), rng.uniform(0.45, 1.1)
    parts = [rod((x, height, back), (x, height, front), thick) for x in (-half, half)]
    parts += [rod((x, 0, z), (x, height, z), thick) for x in (-half, half) for z in (back, front)]
    parts += [rod((-half, y, front), (half, y, front), thick) for y in (height, height / 2) if rng.random() < 0.6]
    console = box((0, height + 0.15, front), (2 * half * rng.uniform(0.6, 1), rng.uniform(0.15, 0.4), 0.12))
    return join(parts + [console] * (rng.random() < 0.4))


KINDS: dict[str, Callable[[Generator], Mesh]] = {maker.__name__: maker for maker in (wheelchair, walker, rails)}


def carried(left: np.ndarray, right: np.ndarray, rng: Generator) -> Mesh:
    """Something for hands at these places: a box or ball between them, or a bag, stick or small thing in one."""
    gap, hand = float(np.linalg.norm(left - right)), (left, right)[rng.integers(2)]
    if 0.18 < gap < 0.6 and rng.random() < 0.6:
        thing = cushion((0, 0, 0), (rng.uniform(0.1, 0.35), rng.uniform(0.08, 0.35), gap - 0.04), rng.uniform(0.1, 1))
        return thing.placed((left + right) / 2, np.arctan2(*(left - right)[::2]))
    if (kind := rng.random()) < 0.3:
        size = rng.uniform((0.08, 0.2, 0.2), (0.2, 0.45, 0.45))
        return cushion((0, -size[1] / 2 - 0.05, 0), size, 0.4).placed(hand, rng.uniform(0, 7))
    if kind < 0.55:
        end = hand * (1, 0, 1) + rng.normal(0, (0.15, 0, 0.15)) if kind < 0.42 else hand + rng.normal(0, 0.4, 3)
        return rod(hand, end, rng.uniform(0.02, 0.05))
    return cushion(hand + rng.normal(0, 0.04, 3), 0.12 * rng.lognormal(0, 0.5, 3).clip(0.2, 2.5), rng.uniform(0.1, 1))
