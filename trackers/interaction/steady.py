"""How long a joint has kept its height."""

from .sample import Sample


class Steady:
    def __init__(self, within: float) -> None:
        self._within = within
        self._first: Sample | None = None

    def reset(self) -> None:
        self._first = None

    def seconds(self, sample: Sample, joint: int) -> float:
        first = self._first
        if first is None or sample.time < first.time or abs(sample.rise(joint, first)) > self._within:
            first = self._first = sample
        return sample.time - first.time
