"""What is filmed: people in motion, furniture, and cameras."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..drivers.frame import Camera
from .appearance import Appearance, random_appearance
from .figure import Figure, Posed, random_body
from .hands import HandShape, pose_fingers
from .mesh import Mesh
from .motion.actor import Actor
from .motion.solve import Motion
from .tailor import clothe, vary_limbs

ADULT = (1.55, 1.9)
CHILD = (1.1, 1.3)


class Person(NamedTuple):
    figure: Figure
    appearance: Appearance
    motion: Motion
    hands: Callable[[float], tuple[HandShape, HandShape]] | None = None
    """Left and right at a time, for a figure from `add_fingers`."""

    def at(self, time: float) -> Posed:
        return self.motion.pose(pose_fingers(self.figure, *self.hands(time)) if self.hands else self.figure, time)


class Prop(NamedTuple):
    mesh: Mesh
    color: tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Scene:
    """A first camera that stands over the origin and looks along -z makes these the stream's `world` coordinates."""

    people: tuple[Person, ...]
    props: tuple[Prop, ...]
    viewpoints: tuple[np.ndarray, ...]
    """(4, 4) camera_to_world of each camera."""
    seconds: float
    sensor: str = "structured"
    """One of `sensor.SENSORS`."""
    resolution: tuple[int, int] = (640, 480)
    fps: float = 30.0
    seed: int = 0
    """Of the sensor's noise."""

    @property
    def camera(self) -> Camera:
        """49 degrees from top to bottom at every resolution."""
        width, height = self.resolution
        focal = 525 * height / 480
        return Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2)


def new_actor(
    rng: np.random.Generator, place: ArrayLike, heading: float = 0.0, heights: tuple[float, float] = ADULT
) -> Actor:
    """Someone clothed who stands at (x, z) `place`; heading 0 faces +z."""
    body = random_body(rng)
    while not heights[0] <= body.height <= heights[1]:
        body = random_body(rng)
    return Actor(clothe(vary_limbs(body, rng), rng), place, heading, rng)


def cast(actor: Actor, restlessness: float = 1.0) -> Person:
    """The person who does what was planned for `actor`."""
    return Person(actor.figure, random_appearance(actor.figure, actor.rng), actor.motion(restlessness))
