"""How often a camera has failed, and what that calls for."""

from dataclasses import dataclass, replace

RESET_AFTER_FAILURES = 2
RESTART_AFTER_FAILURES = 3
STEP_DOWN_AFTER_FAILURES = 3
HEALTHY_FRAMES = 30
"""A run of this many frames forgives earlier failures."""
STEADY_FRAMES = 1800
"""A run of this many shows that the link can carry them."""


@dataclass(frozen=True)
class Failures:
    """The parent keeps them for the next process. A run counts from its start, since its process may not outlive it."""

    in_a_row: int = 0
    """From 1 to `RESTART_AFTER_FAILURES`, and round again."""
    was_reset: bool = False
    unsteady_runs: int = 0

    def after(self, frames: int) -> "Failures":
        """With a run counted that has given this many frames so far."""
        if frames == 0:
            return Failures(self.in_a_row % RESTART_AFTER_FAILURES + 1, False, self.unsteady_runs + 1)
        if frames == HEALTHY_FRAMES:
            return replace(self, in_a_row=1)
        # A camera that is steady because it has stepped down stays there.
        if frames == STEADY_FRAMES and self.unsteady_runs <= STEP_DOWN_AFTER_FAILURES:
            return replace(self, unsteady_runs=0)
        return self

    @property
    def call_for_reset(self) -> bool:
        return self.in_a_row == RESET_AFTER_FAILURES and not self.was_reset

    @property
    def call_for_restart(self) -> bool:
        return self.in_a_row == RESTART_AFTER_FAILURES

    @property
    def call_for_step_down(self) -> bool:
        return self.unsteady_runs >= STEP_DOWN_AFTER_FAILURES
