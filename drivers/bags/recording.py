"""Plays the depth camera of a ROS 1 or ROS 2 bag."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ..depth_units import MILLIMETRE, depth_unit
from ..driver import SourceError
from ..frame import Frame
from ..losses import Losses, warn_once
from ..mirroring import unmirrored
from ..ros.images import depth_of
from ..ros.lenses import Register, color_registration, depth_camera
from ..ros.messages import CAMERA_INFO, COMPRESSED_IMAGE, IMAGE, TRANSFORMS
from ..ros.stamps import SAMPLED_STAMPS, StampClock
from ..ros.topics import ImageTopic, choose_color, choose_depth, describe
from ..ros.transforms import TransformTree
from ..source_options import NO_COLOR, NO_OPTIONS, OPTION_NAMES, SourceOptions
from .bag import Bag
from .colors import ColorFinder

FIRST_MESSAGES = 5
"""Tried of a topic, to learn what it holds."""
TRANSFORM_MESSAGES = 500
"""Read of a TF topic. Old drivers repeat their fixed links on `/tf`, among a robot's moving ones."""


class BagRecording:
    live = False

    def __init__(self, path: Path, options: SourceOptions = NO_OPTIONS) -> None:
        options.allow_only({*OPTION_NAMES} - {"fps"}, path, "a ROS bag")
        self._path, self._options, self._bag = path, options, Bag(path)
        self._wants_color = (options.color_topic or "").lower() != NO_COLOR
        self.losses = Losses()
        try:
            self._images = [self._describe(name) for name in self._topics(IMAGE, COMPRESSED_IMAGE)]
            infos = self._topics(CAMERA_INFO)
            self._infos = {name: each.message for name in infos for each in self._bag.first(name, 1)}
            self._depth = self._choose_depth()
            camera = depth_camera(self._depth, self._infos, options, path)
            self._unit = depth_unit(self._first_depths(), options.depth_scale, self._stated_unit(), path)
        except BaseException:
            self.close()
            raise
        self._camera = replace(camera, depth_scale=self._unit.depth_scale)
        self.length = self._bag.count(self._depth.name)
        self._frames = self._read_frames()

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def skip_color(self) -> None:
        self._wants_color = False

    def close(self) -> None:
        self._bag.close()

    def _topics(self, *types: str) -> list[str]:
        return [name for name, kind in sorted(self._bag.types.items()) if kind in types]

    def _describe(self, name: str) -> ImageTopic:
        topic = ImageTopic(name, "", "unreadable", "", (0, 0))
        for _, message in self._bag.first(name, FIRST_MESSAGES):
            if (topic := describe(name, message)).kind:
                break
        return topic

    def _choose_depth(self) -> ImageTopic:
        try:
            return choose_depth(self._images, self._options.depth_topic)
        except ValueError as error:
            raise SourceError("; ".join([f"{self._path}: {error}", *self._bag.damage[:1]])) from error

    def _first_depths(self) -> Iterator[np.ndarray]:
        for _, message in self._bag.first(self._depth.name, SAMPLED_STAMPS):
            with suppress(ValueError):
                yield depth_of(message)

    def _stated_unit(self) -> float | None:
        """By REP 118, integers are millimetres and floats metres."""
        return None if next(self._first_depths()).dtype.kind == "f" else MILLIMETRE

    def _choose_color(self) -> tuple[ImageTopic, Register] | None:
        try:
            color = choose_color(self._images, self._depth, self._options.color_topic)
        except ValueError as error:
            raise SourceError(f"{self._path}: {error}") from error
        if not color:
            return None
        try:
            link = partial(self._fixed_link, self._depth.frame, color.frame)
            return color, color_registration(self._depth, self._camera, color, self._infos, link)
        except ValueError as error:
            warn_once(f"{self._path}: the colour on {color.name} is left out, as it cannot be registered ({error})")
            return None

    def _fixed_link(self, origin: str, target: str) -> np.ndarray | None:
        tree, first = TransformTree(), None
        for topic in sorted(self._topics(TRANSFORMS), key=lambda name: not name.endswith("tf_static")):
            for _, message in self._bag.first(topic, TRANSFORM_MESSAGES):
                tree.add(message)
                first = tree.between(origin, target) if first is None else first
            if first is not None:
                last = tree.between(origin, target)
                still = topic.endswith("tf_static") or (last is not None and np.allclose(first, last, atol=1e-3))
                return last if still else None
        return None

    def _read_frames(self) -> Iterator[Frame]:
        chosen = self._choose_color() if self._wants_color else None
        clock = StampClock(self._bag.first(self._depth.name, SAMPLED_STAMPS), f"{self._path}: {self._depth.name}")
        colors = ColorFinder(self._bag, chosen[0], clock, self.losses) if chosen else None
        count = colored = seen = 0
        for damage in self._bag.damage:
            self.losses.add(damage)
        for logged in self._bag.messages(self._depth.name):
            seen += 1
            try:
                if not logged:
                    raise ValueError("damaged")
                depth = self._unit.convert(self._depth.checked(depth_of(logged.message)))
                if not (placed := clock.place(*logged)):
                    continue
            except ValueError as error:
                self.losses.add(f"depth after {clock.elapsed:.2f} s: {error}")
                continue
            color = colors.taken_with(logged) if colors else None
            if chosen and color is not None:
                color = chosen[1](depth, color)
            frame = Frame(depth, color, self._camera, *placed)
            count, colored = count + 1, colored + (color is not None)
            yield unmirrored(frame) if self._options.mirrored else frame
        if chosen and 2 * colored < count:
            warn_once(f"{self._path}: only {colored} of {count} frames had colour on {chosen[0].name} near their time")
        if seen < self.length and not self.losses:
            self.losses.add("frames are missing")
        self.losses.report(self._path, count, 0 if self._bag.damage else self.length)
