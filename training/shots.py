"""A staged room as a random depth sensor sees it, with the truth that the networks learn."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ..drivers.frame import Camera
from ..simulation.figure import Figure, Posed
from ..simulation.mesh import Mesh, join
from ..simulation.renderer import blank, draw, to_camera
from ..simulation.sensor import measure, noise, random_sensor
from ..trackers.body.skeleton import KEYPOINTS

WIDTH, HEIGHT = 320, 240
ON_SURFACE = 128
"""The bit of a label that says the reading lies on the person, and is not smeared or lost."""


class Person(NamedTuple):
    figure: Figure
    posed: Posed
    standoff: np.ndarray
    """(V,) metres from the skin to each vertex."""


class Shot(NamedTuple):
    depth: np.ndarray
    labels: np.ndarray
    """uint8: 0 for scenery, else 1 + the person's number, with `ON_SURFACE` set where it holds."""
    standoff: np.ndarray
    """uint8: millimetres from a person's skin to the cloth or hair that each pixel shows."""
    camera: Camera
    up: np.ndarray
    """Against gravity, in the camera's frame, as all below."""
    keypoints: np.ndarray
    """(people, 24, 3)"""
    visible: np.ndarray
    """(people, 24)"""
    heights: np.ndarray
    areas: np.ndarray
    """(people,) square metres of each that the sensor reads."""


def _dark_faces(figure: Figure, rng: np.random.Generator) -> np.ndarray:
    """For each face, the noise level below which its pixels are lost."""
    if rng.random() < 0.7:
        return np.full(len(figure.template.faces), -3.5)
    bones = (("skull",), ("hip", "knee", "pelvis"), ("ankle",), ("waist", "spine", "chest", "shoulder", "elbow"))
    share = figure.share(*bones[rng.choice(4, p=(0.4, 0.28, 0.17, 0.15))])
    return -3.5 + share[figure.template.faces[:, 0]] * rng.uniform(2, 4.6)


def _lost_pixels(people: Sequence[Person], scenery: Mesh, faces: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Dark, shiny and glass things, hair and black cloth give few readings or none; nor may the image's borders."""
    count = len(scenery.faces)
    darkness = [_dark_faces(person.figure, rng) for person in people]
    darkness.append(rng.normal(rng.uniform(-5, -1), 1.6, count // 12 + 1).repeat(12)[:count])
    darkness[-1][:12] = rng.normal(-4.5, 1.5, 6).repeat(2)  # the room's own six sides
    blotches = 0.9 * noise(faces.shape, rng.uniform(6, 25), rng) + 0.4 * noise(faces.shape, 3, rng)
    lost = blotches < np.concatenate(darkness, dtype="f4").take(faces)
    if rng.random() < 0.3:
        top, bottom, left, right = rng.integers(1, 28, 4)
        lost[:top] = lost[-bottom:] = lost[:, :left] = lost[:, -right:] = True
    return lost


def _background(labels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """What a recording that keeps only the people leaves out, by a mask that may be a little tight or wide."""
    people = (labels > 0).view(np.uint8)
    change = (cv2.erode, None, cv2.dilate)[rng.choice(3, p=(0.2, 0.6, 0.2))]
    return (change(people, np.ones((2, 2), np.uint8)) if change else people) == 0


def photograph(
    people: Sequence[Person], scenery: list[Mesh], camera_to_world: np.ndarray, focal: float, rng: np.random.Generator
) -> Shot:
    camera = Camera(WIDTH, HEIGHT, focal, focal, WIDTH / 2, HEIGHT / 2)
    meshes = [person.posed.mesh for person in people] + [join(scenery)]
    canvas = blank(camera)
    draw(canvas, join(meshes), camera, camera_to_world)
    counts = [len(mesh.faces) for mesh in meshes]
    labels = np.repeat(np.array([*range(1, len(people) + 1), 0], np.uint8), counts).take(canvas.faces)
    standoffs = [person.standoff[person.posed.mesh.faces.T].mean(0) for person in people] + [np.zeros(counts[-1])]
    standoff = (1000 * np.concatenate(standoffs)).clip(0, 255).astype(np.uint8).take(canvas.faces)

    lost = _lost_pixels(people, meshes[-1], canvas.faces, rng)
    if people and rng.random() < 0.14:
        lost |= _background(labels, rng)
    sensor = random_sensor(rng)
    depth = measure(canvas.nearness, focal, sensor, rng, lost)

    joints = np.array([person.posed.keypoints for person in people], "f4").reshape(-1, len(KEYPOINTS), 3)
    keypoints = to_camera(joints, camera_to_world)
    column, row = np.moveaxis(np.rint(camera.project(keypoints)).astype(int), -1, 0)
    inside = (keypoints[..., 2] > 0.3) & (column >= 0) & (column < WIDTH) & (row >= 0) & (row < HEIGHT)
    visible = inside & (labels[row * inside, column * inside] == np.arange(1, len(people) + 1)[:, None])

    on_people = np.flatnonzero(labels)
    true = 1 / canvas.nearness.ravel()[on_people]
    tolerance = 0.035 + 2.5 * (sensor.ripple + sensor.speckle + 0.3 * sensor.step) * true**2
    read = abs(depth.ravel()[on_people] / 1000 - true) < tolerance
    areas = np.bincount(labels.ravel()[on_people], read * (true / focal) ** 2, len(people) + 1)[1:]
    labels.ravel()[on_people[read]] |= ON_SURFACE
    heights = np.array([person.figure.height for person in people])
    return Shot(depth, labels, standoff, camera, camera_to_world[1, :3], keypoints, visible, heights, areas)
