"""A track's life cycle: tentative, confirmed, coasting, absent, forgotten."""

from .. import tuning


class LifeCycle:
    """Keeps the log odds that a track is a person. Each frame in which it is observed gives

        log_odds = clip(RETAINED * log_odds + min(observed + bonus, MOST_A_FRAME), 0, MOST_LOG_ODDS)

    and counts as seen if that is above 0. At CONFIRM_AT the track is confirmed for good; the bonus is then
    CONFIRMED_BONUS, and `finder_log_odds` before. Unseen, a tentative track ends at once. A confirmed one is
    `reported`, `looked_for` and `remembered` for ever longer.
    """

    def __init__(self, time: float) -> None:
        self.log_odds = 0.0
        self.confirmed = False
        self.finder_log_odds = 0.0
        """From whatever found this person."""
        self.first_seen = self.last_seen = time
        self.occluded = False
        """Not seen because something stands before them."""

    def update(self, time: float, observed: float) -> None:
        """`observed` is this frame's log odds of a person."""
        tuned, self.occluded = tuning.tracks, False
        observed += tuned.CONFIRMED_BONUS if self.confirmed else self.finder_log_odds
        self.log_odds = min(tuned.RETAINED * self.log_odds + min(observed, tuned.MOST_A_FRAME), tuned.MOST_LOG_ODDS)
        self.confirmed |= self.log_odds >= tuned.CONFIRM_AT
        if self.log_odds > 0:
            self.last_seen = time
        else:
            self.log_odds = 0.0

    def reported(self, time: float) -> bool:
        longest = tuning.tracks.OCCLUDED_COAST_FOR if self.occluded else tuning.tracks.COAST_FOR
        return self.confirmed and time - self.last_seen <= longest

    def looked_for(self, time: float) -> bool:
        if not self.confirmed:
            return self.last_seen == time and self.log_odds > 0
        return time - self.last_seen <= (tuning.tracks.OCCLUDED_LOOK_FOR if self.occluded else tuning.tracks.LOOK_FOR)

    def remembered(self, time: float) -> bool:
        return self.confirmed and time - self.last_seen <= tuning.tracks.REMEMBER_FOR
