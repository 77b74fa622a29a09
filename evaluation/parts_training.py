"""Runs `posewire train-parts`: gathers examples from labelled recordings, and trains on them."""

import logging
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from rich.console import Console
from rich.progress import Progress
from threadpoolctl import threadpool_limits

from ..drivers.frame import Frame
from ..drivers.undistortion import undistorted
from ..protocol.errors import InputError
from ..trackers.reference.parts.examples import Person, nobody_in, people_in
from ..trackers.reference.parts.features import Features
from ..trackers.reference.parts.learning import STEPS, TYPES, train
from ..trackers.reference.parts.model import PartsModel
from ..trackers.reference.parts.tree import LABELLED
from .datasets.labelled import LabelledRecording

LEAST_PEOPLE, MOST_FRAMES = 10, 8000
"""The most frames bound the memory, at about 70 kB for each person in them."""
_PEOPLE_A_TYPE, _STEPS_A_PERSON, _NOBODY_EVERY = 20, 6, 6
_CAMERA_UP = np.array([0.0, -1, 0])

log = logging.getLogger(__name__)


def _labelled_frames(recordings: Sequence[LabelledRecording]) -> Iterator[tuple[Frame, np.ndarray]]:
    for recording in recordings:
        yield from ((frames[0], people) for frames, people in recording.play() if people is not None)


def gather(frames: Iterable[tuple[Frame, np.ndarray]], rng: np.random.Generator) -> tuple[list[Person], list[Features]]:
    """From at most `MOST_FRAMES` frames, spread evenly however many there turn out to be."""
    kept: list[tuple[list[Person], list[Features]]] = []
    stride = 1
    for number, (frame, joints) in enumerate(frames):
        if number % stride:
            continue
        frame = undistorted(frame)
        wanted = not len(joints) or rng.integers(_NOBODY_EVERY) == 0
        nobodies = [*nobody_in(frame, joints, _CAMERA_UP, rng)] if wanted else []
        kept.append(([*people_in(frame, joints, _CAMERA_UP, rng)], nobodies))
        if len(kept) == MOST_FRAMES:
            kept, stride = kept[::2], 2 * stride
    return [one for people, _ in kept for one in people], [one for _, nobodies in kept for one in nobodies]


def train_parts(
    recordings: Sequence[LabelledRecording], color: bool, depth: bool, steps: int | None, seed: int
) -> tuple[PartsModel, str]:
    """The model, and what it was trained on."""
    threadpool_limits(1, "blas")
    rng = np.random.default_rng(seed)
    people, nobodies = gather(_labelled_frames(recordings), rng)
    if len(people) < LEAST_PEOPLE:
        raise InputError(
            f"only {len(people)} usable people, and training needs {LEAST_PEOPLE}. Each needs {', '.join(LABELLED)}"
        )
    lit = sum("color" in person.features.channels for person in people) >= LEAST_PEOPLE
    channels = [name for name, used in (("color", color and lit), ("depth", depth)) if used]
    if not channels:
        raise InputError("--no-depth leaves nothing to learn from: these recordings have no colour images")
    if not nobodies:
        log.warning("Nothing in these recordings stands apart from the people, so the model may take furniture for one")
    steps = min(STEPS, _STEPS_A_PERSON * len(people)) if steps is None else steps
    kinds, console = min(max(len(people) // _PEOPLE_A_TYPE, 2), TYPES), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Training", total=steps)
        model = train(people, nobodies, channels, rng, steps, kinds, lambda: bar.advance(task))
    return model, (
        f"{kinds} types a part on {' and '.join(channels)}, from {len(people):,} people and "
        f"{len(nobodies):,} empty windows in {steps:,} steps"
    )
