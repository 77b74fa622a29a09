"""Films a scene: the frames that its cameras would give, and the truth behind them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ..drivers.frame import Frame
from ..protocol.errors import unknown_name
from ..protocol.joints import JOINTS
from .appearance import Appearance, paint
from .figure import Posed
from .mesh import join
from .renderer import Canvas, blank, draw, shade, to_camera
from .scene import Scene
from .sensor import SENSORS, measure

_FLESH = np.array([0.25 if name.endswith(("pelvis", "spine", "chest", "clavicle", "hip")) else 0.15 for name in JOINTS])
"""Metres that a joint may lie behind its owner's visible surface before it counts as hidden by another limb."""


class Truth(NamedTuple):
    """One moment, in the scene's world. People keep their order, and joints are in the order of `JOINTS`."""

    positions: np.ndarray
    """(people, 23, 3) metres."""
    rotations: np.ndarray
    """(people, 23, 4) xyzw, global, from the rest pose."""
    in_view: np.ndarray
    """(views, people, 23) inside the image, hidden or not."""
    visible: np.ndarray
    """(views, people, 23) inside the image, and behind no furniture, other person or other limb."""


class RenderedMoment(NamedTuple):
    frames: list[Frame]
    """One for each camera; those of a rig carry their `camera_to_world`."""
    truth: Truth


class Film:
    """A sequence of rendered moments. Each depends only on the scene and its index, and the furniture is drawn once."""

    def __init__(self, scene: Scene) -> None:
        if scene.sensor not in SENSORS:
            raise unknown_name("sensor", scene.sensor, SENSORS)
        self.scene, self.camera = scene, scene.camera
        furniture = join([prop.mesh for prop in scene.props])
        colors = shade(furniture, np.concatenate([[prop.color] * len(prop.mesh.faces) for prop in scene.props]))
        self._furniture_faces = len(furniture.faces)
        self._backdrops: list[tuple[Canvas, np.ndarray]] = []
        for viewpoint in scene.viewpoints:
            canvas = blank(self.camera)
            draw(canvas, furniture, self.camera, viewpoint)
            falloff = (0.8 + 0.6 * canvas.nearness).clip(max=1)[..., None]
            self._backdrops.append((canvas, (colors[canvas.faces] * falloff).astype(np.uint8)))

    def __len__(self) -> int:
        return round(self.scene.seconds * self.scene.fps)

    def __iter__(self) -> Iterator[RenderedMoment]:
        return map(self.render, range(len(self)))

    def render(self, index: int) -> RenderedMoment:
        time = index / self.scene.fps
        return self.shoot(index, [(person.at(time), person.appearance) for person in self.scene.people])

    def silhouettes(self, index: int, view: int = 0) -> np.ndarray:
        """(height, width) the truth: n where the camera sees the nth person, and 0 elsewhere."""
        canvas, first_faces = self._backdrops[view][0].copy(), [self._furniture_faces]
        for person in self.scene.people:
            mesh = person.at(index / self.scene.fps).mesh
            draw(canvas, mesh, self.camera, self.scene.viewpoints[view], first_faces[-1])
            first_faces.append(first_faces[-1] + len(mesh.faces))
        return np.searchsorted(first_faces, canvas.faces, "right")

    def shoot(self, index: int, people: Sequence[tuple[Posed, Appearance]]) -> RenderedMoment:
        """A moment with these people in place of the scene's own."""
        shape = len(people), len(JOINTS)
        positions = np.array([posed.keypoints[: len(JOINTS)] for posed, _ in people], float).reshape(*shape, 3)
        matrices = np.array([posed.rotations[: len(JOINTS)] for posed, _ in people], float).reshape(-1, 3, 3)
        rotations = Rotation.from_matrix(matrices).as_quat(canonical=True).reshape(*shape, 4)
        first_faces = np.cumsum([self._furniture_faces, *(len(posed.mesh.faces) for posed, _ in people)]).tolist()
        scene, camera, frames, visibility = self.scene, self.camera, [], []
        for view, viewpoint in enumerate(scene.viewpoints):
            canvas, color = self._backdrops[view][0].copy(), self._backdrops[view][1].copy()
            for (posed, appearance), first in zip(people, first_faces, strict=False):
                draw(canvas, posed.mesh, camera, viewpoint, first)
                paint(color, canvas.faces, first, posed.mesh, appearance, camera, viewpoint)
            rng = np.random.default_rng((scene.seed, view, index))
            depth = measure(canvas.nearness, camera.fx, SENSORS[scene.sensor], rng)
            pose = viewpoint if len(scene.viewpoints) > 1 else None
            elapsed = index / scene.fps
            frames.append(Frame(depth, color, camera, index, elapsed, view=view, camera_to_world=pose, simulated=True))
            visibility.append(self._visibility(canvas, to_camera(positions, viewpoint), first_faces))
        return RenderedMoment(frames, Truth(positions, rotations, *np.stack(visibility, axis=1)))

    def _visibility(self, canvas: Canvas, joints: np.ndarray, first_faces: list[int]) -> np.ndarray:
        """`in_view` and `visible` for joints in the camera's frame."""
        camera, distance = self.camera, joints[..., 2]
        column, row = np.moveaxis(np.rint(camera.project(joints)), -1, 0)
        in_view = (distance > 0.3) & (column >= 0) & (column < camera.width) & (row >= 0) & (row < camera.height)
        pixel = np.where(in_view, row, 0).astype(int), np.where(in_view, column, 0).astype(int)
        own = np.searchsorted(first_faces, canvas.faces[pixel], "right") - 1 == np.arange(len(joints))[:, None]
        # Others hide a joint as soon as they are in front of it; a pixel that just misses a thin hand hides nothing.
        covered = (distance - np.where(own, _FLESH, 0)) * canvas.nearness[pixel] > 1
        return np.stack([in_view, in_view & ~covered])
