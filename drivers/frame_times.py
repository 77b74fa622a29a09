"""When each frame of a clip was taken, from the timestamps or frame numbers in its files' names."""

import re
import sys
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from itertools import accumulate, chain, pairwise
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from .clock import USUAL_STEP
from .driver import SourceError
from .losses import warn_once
from .numbered_files import FrameNumber
from .pairing import MAX_OFFSET

UNITS = [Decimal(10) ** -digits for digits in (0, 3, 6, 9)]
UNIX_TIMES = 9e8, 4.2e9
"""Seconds, from 1998 to 2103. A timestamp of this size shows its unit."""
MIN_STEP, MAX_STEP = 0.002, 600
"""Seconds that usually lie between frames. What rises by less is a counter behind a constant time."""
MAX_STRIDE = 15
"""Whole numbers that usually rise by more may as well be milliseconds as frame numbers."""
MAX_PAUSE = 86_400
"""Seconds between two frames of one clip."""
_FRACTION = r"(?P<mark>[-_.,]?)(?P<fraction>[0-9]{3,9})(?![0-9])"
_SPLIT_UNIX_TIME = re.compile(r"(?<![0-9])([0-9]{10})(?=[-_,])" + _FRACTION)
_DATE = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})" + r"[-_.:T ]?([0-9]{2})" * 5 + _FRACTION)


class FrameTimes(NamedTuple):
    indices: list[int]
    """From 0, with a gap for each dropped frame."""
    elapsed: list[float]
    period: float
    """Seconds between two exposures."""
    first_stamp: Decimal | None = None
    """In seconds, where the names are timestamps."""
    started: float | None = None
    """The same, if it is Unix time."""


class _Clock(NamedTuple):
    """One way to read the names as times."""

    seconds: list[Decimal]
    is_date: bool = False
    """A date has no time zone, so it gives no Unix time."""
    leeway: float = 4
    """The factor by which its rate may differ from `fps`."""

    @property
    def step(self) -> float:
        return float(_usual_step(self.seconds))

    @property
    def is_unix(self) -> bool:
        return not self.is_date and UNIX_TIMES[0] < self.seconds[0] < UNIX_TIMES[1]


def frame_times(folder: Path, files: dict[FrameNumber, str], fps: float) -> FrameTimes:
    """Raises `SourceError` where the names could mean either."""
    names = list(files.values())
    if len(names) == 1:
        return FrameTimes([0], [0.0], 1 / fps)
    times = _stamped(files, fps) or _counted(files, fps)
    if times is None:
        if columns := _rising_columns(files):
            raise SourceError(
                f"{folder}: the numbers in {names[0]}, {names[1]} ... usually rise by {_usual_step(columns[0])}, which "
                f'is neither a frame number nor a time in s, ms, us or ns at "fps": {fps:g}; '
                "correct fps in camera.json or with --fps, or number the images 0, 1, 2"
            )
        warn_once(f"{folder}: names like {names[0]} give only an order; the frames are taken to be 1/{fps:g} s apart")
        return FrameTimes(list(range(len(names))), [index / fps for index in range(len(names))], 1 / fps)
    return _checked(times, names, f"{folder}: by their names")


def listed_times(folder: Path, files: dict[FrameNumber, str], fps: float | None) -> FrameTimes:
    """Of files whose numbers are the seconds that a list gives them."""
    clock = _Clock([seconds for [seconds] in files])
    if len(files) == 1:
        return FrameTimes([0], [0.0], USUAL_STEP, clock.seconds[0])
    if not MIN_STEP <= clock.step <= MAX_STEP or (_whole(clock.seconds) and not clock.is_unix):
        if fps:  # Some data sets list frame numbers, or times in another unit.
            return frame_times(folder, files, fps)
        raise SourceError(
            f"{folder}: its list's times usually rise by {clock.step:g}, so they are not in seconds; "
            "give the frame rate with --fps"
        )
    return _checked(_timed_by(clock, clock.step), list(files.values()), f"{folder}: by its list")


def exposures_in(seconds: float, step: float) -> int:
    """Between two frames. Jitter of up to three quarters of a step is no dropped frame."""
    return max(1, int(seconds / step + 0.25))


def nearest_in_time(times: FrameTimes, files: dict[FrameNumber, str]) -> list[str | None] | None:
    """For each frame, the file that was taken with it. None unless both are named by the same clock."""
    if times.first_stamp is None:
        return None
    names = list(files.values())
    for clock in _clocks(files):
        taken = [float(seconds - times.first_stamp) for seconds in clock.seconds]
        if len(taken) > 1 and not MIN_STEP <= _usual_step(taken) <= 15 * times.period:
            continue
        paired: list[str | None] = []
        least = [MAX_OFFSET * times.period] * len(taken)
        for elapsed in times.elapsed:
            after = bisect(taken, elapsed)
            offset, at = min((abs(taken[at] - elapsed), at) for at in (after - 1, after) if 0 <= at < len(taken))
            paired.append(names[at] if offset <= least[at] else None)
            least[at] = min(offset, least[at])  # A frame that lost its colour does not repeat the last one's.
        # On the same clock, most of the files from the clip's own span find a frame.
        within = bisect(taken, times.elapsed[-1] + times.period) - bisect(taken, -times.period)
        if any(paired) and 2 * len(set(paired) - {None}) >= min(within, len(paired)):
            return paired
    return None


def _checked(times: FrameTimes, names: list[str], where: str) -> FrameTimes:
    for pair, pause in zip(pairwise(names), _steps(times.elapsed), strict=True):
        if not 0 < pause <= MAX_PAUSE:
            raise SourceError(f"{where}, {' and '.join(pair)} are {pause:.3g} s apart")
    return times


def _stamped(files: dict[FrameNumber, str], fps: float) -> FrameTimes | None:
    """By the clock that runs at about `fps`, or else by one that tells the time of day."""
    clocks = list(_clocks(files))
    agreeing = (clock for clock in clocks if 1 / clock.leeway <= clock.step * fps <= clock.leeway)
    absolute = (clock for clock in clocks if (clock.is_unix or clock.is_date) and MIN_STEP <= clock.step <= MAX_STEP)
    clock = next(chain(agreeing, absolute), None)
    return _timed_by(clock, min(clock.step, 1 / fps)) if clock else None


def _timed_by(clock: _Clock, period: float) -> FrameTimes:
    first, step = clock.seconds[0], clock.step
    elapsed = [float(seconds - first) for seconds in clock.seconds]
    indices = list(accumulate((exposures_in(each, step) for each in _steps(elapsed)), initial=0))
    return FrameTimes(indices, elapsed, period, first, float(first) if clock.is_unix else None)


def _counted(files: dict[FrameNumber, str], fps: float) -> FrameTimes | None:
    for column in _rising_columns(files):
        # In `take1.0007`, the decimals are the counter.
        unit = Decimal(1) if _whole(column) else Decimal(10) ** min(int(each.as_tuple().exponent) for each in column)
        indices = [int(min((number - column[0]) / unit, sys.maxsize)) for number in column]
        if min(_steps(indices)) == 1 or _usual_step(indices) <= MAX_STRIDE:
            return FrameTimes(indices, [index / fps for index in indices], 1 / fps)
    return None


def _clocks(files: dict[FrameNumber, str]) -> Iterator[_Clock]:
    for pattern in _DATE, _SPLIT_UNIX_TIME:
        if (seconds := _written_times(pattern, list(files.values()))) and _rises(seconds):
            yield _Clock(seconds, is_date=pattern is _DATE)
    for column in _rising_columns(files):
        may_count = len(column) > 1 and _whole(column) and _usual_step(column) < 1000
        for unit in UNITS:
            clock = _Clock([number * unit for number in column])
            yield clock._replace(leeway=1.08) if may_count else clock


def _written_times(pattern: re.Pattern[str], names: list[str]) -> list[Decimal] | None:
    matches = [match for name in names if (match := pattern.search(name))]
    if len(matches) == len(names):
        digits = max(len(match["fraction"]) for match in matches)
        with suppress(ValueError):
            return [_written_time(match, digits) for match in matches]
    return None


def _written_time(match: re.Match[str], digits: int) -> Decimal:
    *parts, mark, fraction = match.groups()
    whole = parts[0] if len(parts) == 1 else int(datetime(*map(int, parts), tzinfo=UTC).timestamp())
    # After anything but a decimal mark, the fraction is a count that may lack its leading zeros.
    return Decimal(whole) + Decimal(f"0.{fraction if mark in ('.', ',') else fraction.zfill(digits)}")


def _rising_columns(files: dict[FrameNumber, str]) -> list[Sequence[Decimal]]:
    return [column for column in zip(*files, strict=True) if _rises(column)]


def _rises(numbers: Sequence[Decimal]) -> bool:
    return all(step > 0 for step in _steps(numbers))


def _whole(numbers: Sequence[Decimal]) -> bool:
    return all(number == int(number) for number in numbers)


def _steps(numbers: Sequence) -> list:
    return [later - earlier for earlier, later in pairwise(numbers)]


def _usual_step(numbers: Sequence) -> float:
    return median_low(_steps(numbers))
