"""Binary glTF: each person a skinned stick figure, all in one animation with a key for every recorded frame."""

from typing import Any

import numpy as np

from ...protocol import quaternions
from ...protocol.joints import JOINTS, PARENTS
from ...protocol.transforms import parent_relative_rotations
from .glb_file import GlbFile
from .job import Job
from .tracks import Person, chunks, rest_positions

_BONE_RADIUS = 0.025
_MATERIAL = {"pbrMetallicRoughness": {"baseColorFactor": [0.2, 0.55, 0.9, 1.0], "metallicFactor": 0.0}}


def write_gltf(job: Job) -> None:
    with job.path.open("wb") as file:
        scene = _Scene(GlbFile(file), job)
        tracks = [scene.add(person) for person in job.people]
        scene.glb.write_document(scene.document())
        for person, (keys, accessors) in zip(job.people, tracks, strict=True):
            _fill_keys(scene.glb, person, keys, accessors)


class _Scene:
    def __init__(self, glb: GlbFile, job: Job) -> None:
        self.glb = glb
        self._job = job
        self._end = max(person.times[-1] for person in job.people)
        self._roots: list[int] = []
        self._nodes: list[dict[str, Any]] = []
        self._skins: list[dict[str, Any]] = []
        self._meshes: list[dict[str, Any]] = []
        self._samplers: list[dict[str, Any]] = []
        self._channels: list[dict[str, Any]] = []

    def add(self, person: Person) -> tuple[np.ndarray, list[tuple[int, int]]]:
        """Gives the frames that become keys, and each joint's accessors for translation and rotation, still empty."""
        name, root = f"person{person.id}", len(self._nodes)
        prefix = f"{name}_" if len(self._job.people) > 1 else ""
        nodes = list(range(root + 1, root + 1 + len(JOINTS)))
        offsets = person.rest_offsets()
        self._nodes.append({"name": name, "children": nodes[:1]})
        for joint, offset in enumerate(offsets.tolist()):
            children = [nodes[child] for child, parent in enumerate(PARENTS) if parent == joint]
            node = {"name": prefix + JOINTS[joint], "translation": offset}
            self._nodes.append(node | {"children": children} if children else node)
        self._roots += root, len(self._nodes)
        self._nodes.append({"name": f"{name}_figure", "mesh": len(self._meshes), "skin": len(self._skins)})
        self._add_figure(name, nodes, rest_positions(offsets))

        times, keys = np.unique(person.times.astype(np.float32), return_index=True)  # Keys must rise as 32-bit floats.
        when = self.glb.add(times[:, None])
        accessors = [(self.glb.reserve(len(keys), 3), self.glb.reserve(len(keys), 4)) for _ in nodes]
        for node, (translations, rotations) in zip(nodes, accessors, strict=True):
            self._animate(node, "translation", when, translations)
            self._animate(node, "rotation", when, rotations)
        self._hide_while_absent(root, times)
        return keys, accessors

    def document(self) -> dict[str, Any]:
        extras = {"simulated": self._job.simulated, "floor": self._job.people[0].floor}
        return {
            "asset": {"version": "2.0", "generator": "Posewire", "extras": extras},
            "scene": 0,
            "scenes": [{"nodes": self._roots}],
            "nodes": self._nodes,
            "skins": self._skins,
            "meshes": self._meshes,
            "materials": [_MATERIAL],
            "animations": [{"name": "recording", "samplers": self._samplers, "channels": self._channels}],
        }

    def _add_figure(self, name: str, nodes: list[int], rest: np.ndarray) -> None:
        inverse_binds = np.tile(np.eye(4), (len(nodes), 1, 1))
        inverse_binds[:, 3, :3] = -rest  # column-major
        binds = self.glb.add(inverse_binds.reshape(-1, 16))
        self._skins.append({"name": name, "joints": nodes, "skeleton": nodes[0], "inverseBindMatrices": binds})
        vertices, joints = _stick_figure(rest)
        first_of_four = np.array([1, 0, 0, 0])
        arrays = {
            "POSITION": vertices,
            "JOINTS_0": joints[:, None] * first_of_four,
            "WEIGHTS_0": np.ones((len(joints), 1)) * first_of_four,
        }
        attributes = {attribute: self.glb.add(rows, vertices=True) for attribute, rows in arrays.items()}
        self._meshes.append({"name": name, "primitives": [{"attributes": attributes, "material": 0}]})

    def _hide_while_absent(self, root: int, times: np.ndarray) -> None:
        """Core glTF has no visibility, so an absent person has a scale of zero."""
        longest = self._job.resampler.longest_step
        last_seen = np.flatnonzero(np.diff(times, append=self._end) > longest)
        scales = {0.0: 0.0} | {float(times[0]): 1.0}
        for index in last_seen:
            scales[float(times[index]) + min(1 / self._job.resampler.fps, longest) / 2] = 0.0
            scales |= {float(back): 1.0 for back in times[index + 1 : index + 2]}
        if not all(scales.values()):
            when, sizes = np.array(list(scales.items())).T[..., None]
            self._animate(root, "scale", self.glb.add(when), self.glb.add(sizes.repeat(3, axis=1)), "STEP")

    def _animate(self, node: int, path: str, times: int, values: int, interpolation: str = "LINEAR") -> None:
        self._channels.append({"sampler": len(self._samplers), "target": {"node": node, "path": path}})
        self._samplers.append({"input": times, "output": values, "interpolation": interpolation})


def _fill_keys(glb: GlbFile, person: Person, keys: np.ndarray, accessors: list[tuple[int, int]]) -> None:
    previous = np.tile(quaternions.IDENTITY, (1, len(JOINTS), 1))
    for chunk in chunks(range(len(keys))):
        poses = person.poses(keys[chunk])
        turns = parent_relative_rotations(poses.rotations, PARENTS)
        # q and -q are one rotation, but a player that blends the four numbers would spin between them.
        turns *= np.copysign(1.0, (turns * np.concatenate([previous, turns[:-1]])).sum(-1, keepdims=True)).cumprod(0)
        previous = turns[-1:]
        offsets = poses.offsets()
        for joint, (translations, rotations) in enumerate(accessors):
            glb.fill(translations, int(chunk[0]), offsets[:, joint].astype("<f4"))
            glb.fill(rotations, int(chunk[0]), turns[:, joint].astype("<f4"))


def _stick_figure(rest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The corners (n, 3) of the triangles of an octahedron along each bone, and the joint that carries each corner."""
    vertices, joints = [], []
    for joint, parent in enumerate(PARENTS[1:], 1):
        start, end = rest[parent], rest[joint]
        _, across, other = np.linalg.svd((end - start)[None])[2]
        other *= np.copysign(1.0, np.cross(across, other) @ (end - start))
        ring = 0.8 * start + 0.2 * end + _BONE_RADIUS * np.array([across, other, -across, -other])
        for here, following in zip(ring, np.roll(ring, -1, axis=0), strict=True):
            vertices += start, following, here, here, following, end
            joints += [parent] * 5 + [joint]
    return np.array(vertices), np.array(joints)
