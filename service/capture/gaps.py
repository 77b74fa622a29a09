"""Counts the frames that are missing from a rising series of indices."""


class Gaps:
    def __init__(self, first: int | None = None) -> None:
        """Counting starts at the index `first`, or else at the first one noted."""
        self.count = 0
        self._expected = first

    def note(self, index: int) -> None:
        if self._expected is None or index >= self._expected:
            self.count += index - (index if self._expected is None else self._expected)
            self._expected = index + 1
