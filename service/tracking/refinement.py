"""`track --refine`: holds back a recording's moments, and gives them again with what the whole of it showed."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import tee
from pathlib import Path
from tempfile import TemporaryFile

from ...drivers.driver import SourceError
from ...protocol.errors import InputError
from ...trackers.hybrid import HybridTracker
from ...trackers.interaction.interpreter import Interpreter
from ...trackers.refine.journal import Journal
from ...trackers.refine.refiner import STAGE, refined
from ...trackers.tracker import TrackerOptions
from ..capture.source_argument import cameras_of, is_live
from .final_world import FinalWorld
from .guard import GuardedTracker
from .moment import TrackedMoment


def check_tracker(options: TrackerOptions) -> None:
    if options.name != "hybrid":
        raise InputError(f"only the hybrid tracker can refine, and not {options.name!r}; leave one of the two out")


def check_source(source: str) -> None:
    if is_live(source, cameras_of(source)):
        raise SourceError(f"{source}: is live, and refining needs a whole recording; make one with `posewire record`")


class Refinement:
    """Add each moment that `tracker` gives, at once; then iterate, once.

    What waits is in files of `folder`, or of the system's temporary one, that go with the process however it ends.
    """

    def __init__(self, tracker: GuardedTracker, options: TrackerOptions, folder: Path | None = None) -> None:
        self._tracker, self._options = tracker, options
        with ExitStack() as opened:
            moments, pages, measured_poses = (opened.enter_context(TemporaryFile(dir=folder)) for _ in range(3))
            self.close = opened.pop_all().close
        self._final, self._journal = FinalWorld(moments), Journal(pages, measured_poses)

    def __len__(self) -> int:
        return len(self._final)

    def add(self, moment: TrackedMoment) -> None:
        assert isinstance(self._tracker.current, HybridTracker)
        self._journal.add(self._tracker.current)
        self._final.add(moment)

    def __iter__(self) -> Iterator[TrackedMoment]:
        interpreter, (moments, ahead) = Interpreter(self._options.zones), tee(self._final)
        results = refined(self._journal, (moment.tracking for moment in ahead), self._options.smoothing)
        for tracking, moment in zip(results, moments, strict=True):
            tracking = interpreter.update(tracking, moment.frames[0].elapsed)
            yield TrackedMoment(moment.frames, tracking, moment.compute_ms + tracking.stage_ms[STAGE])
