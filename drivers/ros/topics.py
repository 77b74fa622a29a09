"""Chooses a camera's topics, each known by its first message. Where several fit, `ValueError` lists them."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np

from .images import color_of, depth_of, encoding_of
from .messages import frame_name

TRANSPORT = re.compile(r"/(compressedDepth|compressed)$")
NOT_DEPTH = re.compile(r"(?<![a-z])(ir|infra(red)?|confidence|disparity|amplitude|intensity|thermal)(?![a-z])")
"""Images that share depth's encodings."""
NOT_COLOR = re.compile(r"(^|/)depth/|colou?ri[sz]ed|segmentation|semantic")
MAX_LISTED = 12


class ImageTopic(NamedTuple):
    name: str
    kind: str
    """`depth`, `color`, or empty."""
    encoding: str
    frame: str
    size: tuple[int, int]

    @property
    def stream(self) -> str:
        """The same for each transport of one image."""
        return TRANSPORT.sub("", self.name)

    @property
    def rectified(self) -> bool:
        return "rect" in self.stream.rpartition("/")[2].split("_")

    def checked(self, image: np.ndarray) -> np.ndarray:
        if image.shape[1::-1] != self.size:
            raise ValueError(f"an image has {image.shape[1]}x{image.shape[0]} pixels, unlike the first")
        return image


def describe(name: str, message: Any) -> ImageTopic:
    encoding, frame = encoding_of(message), frame_name(message.header.frame_id)
    for kind, decode in ("depth", depth_of), ("color", color_of):
        with suppress(ValueError):
            height, width = decode(message).shape[:2]
            return ImageTopic(name, kind, encoding, frame, (width, height))
    return ImageTopic(name, "", encoding, frame, (0, 0))


def choose_depth(topics: Collection[ImageTopic], wanted: str | None) -> ImageTopic:
    if wanted:
        return _named(topics, wanted, "depth")
    fitting = _one_transport_each(topic for topic in topics if topic.kind == "depth" and _named_like_depth(topic))
    if not fitting:
        found = f"its images are {_listed(topics)}; --depth-topic names one" if topics else "it has no images at all"
        raise ValueError(f"has no topic of depth images (16UC1, 32FC1 or compressedDepth); {found}")
    if fitting[1:]:
        raise ValueError(f"has several depth topics; choose with --depth-topic from {_listed(fitting)}")
    return fitting[0]


def choose_color(topics: Collection[ImageTopic], depth: ImageTopic, wanted: str | None) -> ImageTopic | None:
    """That in the depth's own coordinate frame, else that whose name starts most like the depth's."""
    if wanted:
        return _named(topics, wanted, "color")
    fitting = _one_transport_each(each for each in topics if each.kind == "color" and not NOT_COLOR.search(each.name))

    def nearness(topic: ImageTopic) -> tuple[bool, int, bool]:
        shared = _shared_start(topic.name.split("/"), depth.name.split("/"))
        return topic.frame == depth.frame, shared, topic.rectified == depth.rectified

    best = [topic for topic in fitting if nearness(topic) == max(map(nearness, fitting))]
    if best[1:]:
        raise ValueError(f"has several colour topics; choose with --color-topic from none, {_listed(best)}")
    return next(iter(best), None)


def choose_info(infos: Mapping[str, Any], image: ImageTopic, wanted: str | None = None) -> str | None:
    """The `CameraInfo` topic beside the image's, else the one for its coordinate frame and size."""
    if wanted:
        if not (name := next((name for name in infos if _same_name(name, wanted)), None)):
            raise ValueError(f"has no CameraInfo on {wanted}; those there are: {', '.join(infos) or 'none'}")
        return name
    if (beside := f"{image.stream.rpartition('/')[0]}/camera_info") in infos:
        return beside
    fitting = [
        name
        for name, info in infos.items()
        if (frame_name(info.header.frame_id), (info.width, info.height)) == (image.frame, image.size)
    ]
    # Some publishers name them after the image: `depth_info` beside `depth`, or `depth/camera_info` under it.
    shared = {name: _shared_start(name, image.stream) for name in fitting}
    best = [name for name in fitting if shared[name] == max(shared.values())]
    if best[1:]:
        raise ValueError(f"has several CameraInfo topics that fit {image.name}: {', '.join(best)}")
    return next(iter(best), None)


def _shared_start(one: Iterable[str], other: Iterable[str]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _named_like_depth(topic: ImageTopic) -> bool:
    name = topic.name.lower()
    if "depth" in topic.stream.lower().rpartition("/")[2]:
        return True
    return not NOT_DEPTH.search(name) and ("depth" in name or not topic.encoding.startswith("mono16"))


def _one_transport_each(topics: Iterable[ImageTopic]) -> list[ImageTopic]:
    """The uncompressed one, where there is a choice."""
    return list({topic.stream: topic for topic in sorted(topics, reverse=True)}.values())[::-1]


def _named(topics: Collection[ImageTopic], wanted: str, kind: str) -> ImageTopic:
    fitting = [topic for topic in sorted(topics) if topic.kind == kind]
    for topic in fitting:
        if _same_name(topic.name, wanted) or _same_name(topic.stream, wanted):
            return topic
    word = kind.replace("color", "colour")
    raise ValueError(f"has no {word} images on {wanted}; its {word} topics are {_listed(fitting) or 'none'}")


def _same_name(name: str, typed: str) -> bool:
    return name.strip("/") == typed.strip("/")


def _listed(topics: Collection[ImageTopic]) -> str:
    texts = [f"{topic.name} ({topic.encoding[:40].strip()})" for topic in sorted(topics)]
    return ", ".join(texts[:MAX_LISTED]) + (f" and {len(texts) - MAX_LISTED} more" if texts[MAX_LISTED:] else "")
