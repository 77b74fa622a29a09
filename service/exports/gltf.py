"""Binary glTF: each person a skinned stick figure, all in one animation with a key for every recorded frame."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ...protocol import quaternions
from .armatures import Armature, as_tracked, humanoid
from .glb_file import GlbFile
from .job import Job
from .tracks import Person, chunks, rest_positions

_BONE_RADIUS = 0.025
_MATERIAL = {"pbrMetallicRoughness": {"baseColorFactor": [0.2, 0.55, 0.9, 1.0], "metallicFactor": 0.0}}


def write_gltf(job: Job) -> str | None:
    with job.path.open("wb") as file:
        scene = _Scene(GlbFile(file), job)
        prefixed = len(job.people) > 1
        armatures = [humanoid(one) if job.rigid else as_tracked(one, prefixed) for one in job.people]
        tracks = [scene.add(*each) for each in zip(job.people, armatures, strict=True)]
        scene.glb.write_document(scene.document())
        error = max(_fill_keys(scene.glb, *each) for each in zip(job.people, armatures, tracks, strict=True))
    if not job.rigid:
        return None
    return f"fixed humanoid bones from {job.people[0].times[0]:.3f} s, joints within {1000 * error:.1f} mm"


class _Track(NamedTuple):
    keys: np.ndarray
    """The person's frames that become keys."""
    translations: list[int]
    """The accessors of the first so many bones, still empty."""
    rotations: list[int]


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

    def add(self, person: Person, armature: Armature) -> _Track:
        name, root, rigid = f"person{person.id}", len(self._nodes), self._job.rigid
        nodes = list(range(root + 1, root + 1 + len(armature.names)))
        self._nodes.append({"name": name, "children": nodes[:1]})
        for bone, offset in enumerate(armature.rest.tolist()):
            children = [nodes[child] for child, parent in enumerate(armature.parents) if parent == bone]
            node = {"name": armature.names[bone], "translation": offset}
            self._nodes.append(node | {"children": children} if children else node)
        self._roots += root, len(self._nodes)
        self._nodes.append({"name": f"{name}_figure", "mesh": len(self._meshes), "skin": len(self._skins)})
        self._add_figure(name, nodes, armature)

        # A clip for retargeting starts with its person, and never scales them. Keys must rise as 32-bit floats.
        times, keys = np.unique((person.times - rigid * person.times[0]).astype(np.float32), return_index=True)
        when, track = self.glb.add(times[:, None]), _Track(keys, [], [])
        for node in nodes[:1] if rigid else nodes:
            track.translations.append(self.glb.reserve(len(keys), 3))
            self._animate(node, "translation", when, track.translations[-1])
        for node in nodes:
            track.rotations.append(self.glb.reserve(len(keys), 4))
            self._animate(node, "rotation", when, track.rotations[-1])
        if not rigid:
            self._hide_while_absent(root, times)
        return track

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

    def _add_figure(self, name: str, nodes: list[int], armature: Armature) -> None:
        rest = rest_positions(armature.rest, armature.parents)
        inverse_binds = np.tile(np.eye(4), (len(nodes), 1, 1))
        inverse_binds[:, 3, :3] = -rest  # column-major
        binds = self.glb.add(inverse_binds.reshape(-1, 16))
        self._skins.append({"name": name, "joints": nodes, "skeleton": nodes[0], "inverseBindMatrices": binds})
        vertices, joints = _stick_figure(rest, armature.parents)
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


def _fill_keys(glb: GlbFile, person: Person, armature: Armature, track: _Track) -> float:
    """Gives the largest error in metres."""
    previous, worst = np.tile(quaternions.IDENTITY, (1, len(armature.names), 1)), 0.0
    for chunk in chunks(range(len(track.keys))):
        offsets, turns, error = armature.follow(person.poses(track.keys[chunk]))
        # q and -q are one rotation, but a player that blends the four numbers would spin between them.
        turns *= np.copysign(1.0, (turns * np.concatenate([previous, turns[:-1]])).sum(-1, keepdims=True)).cumprod(0)
        previous, worst = turns[-1:], max(worst, error)
        for accessors, values in ((track.translations, offsets), (track.rotations, turns)):
            for bone, accessor in enumerate(accessors):
                glb.fill(accessor, int(chunk[0]), values[:, bone].astype("<f4"))
    return worst


def _stick_figure(rest: np.ndarray, parents: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """The corners (n, 3) of the triangles of an octahedron along each bone, and the joint that carries each corner."""
    vertices, joints = [], []
    for joint, parent in enumerate(parents[1:], 1):
        start, end = rest[parent], rest[joint]
        _, across, other = np.linalg.svd((end - start)[None])[2]
        other *= np.copysign(1.0, np.cross(across, other) @ (end - start))
        ring = 0.8 * start + 0.2 * end + _BONE_RADIUS * np.array([across, other, -across, -other])
        for here, following in zip(ring, np.roll(ring, -1, axis=0), strict=True):
            vertices += start, following, here, here, following, end
            joints += [parent] * 5 + [joint]
    return np.array(vertices), np.array(joints)
