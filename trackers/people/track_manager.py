"""Who is in the room, who has just left, and the ids that they go by."""

from collections.abc import Iterator

import numpy as np

from .. import tuning
from ..body.skeleton import KEYPOINT
from .appearance import reidentification_cost
from .observation import trunk_distance
from .track import Track

_PELVIS = KEYPOINT["pelvis"]


class TrackManager:
    """Starts and ends tracks. Someone who is found continues a lost track if their trunk is within

        min(REGAIN_WITHIN + REGAIN_SPEED * seconds unseen, REGAIN_AT_MOST)

    metres of it. A new track, once confirmed, takes over the id of the unseen one with the least
    `reidentification_cost` if that is at most SAME_PERSON, and otherwise the next of `ids`.

    Whoever turns up where someone has been unseen for RECHECK_AFTER gets a new track too, and so must pass that test.
    """

    def __init__(self, most: int, ids: Iterator[int]) -> None:
        self._most, self._ids = most, ids
        self.present: list[Track] = []
        """Those who are in the room; at most `most`, besides successors."""
        self._absent: list[Track] = []
        """Those who are only remembered."""
        self._predecessors: dict[Track, Track] = {}
        """For a tentative track, the unseen one in whose place it was found."""
        self._last_moment = -np.inf

    @property
    def looked_for(self) -> list[Track]:
        return [track for track in self.present if track not in self._predecessors.values()]

    def continued(self, track: Track, time: float) -> Track:
        """The track for whoever is observed in the place of `track`."""
        last_seen = track.life_cycle.last_seen
        if track.id is None or last_seen >= self._last_moment or time - last_seen <= tuning.tracks.RECHECK_AFTER:
            return track
        successor = Track(time)
        successor.life_cycle.finder_log_odds = tuning.tracks.CONFIRMED_BONUS
        self.present.append(successor)
        self._predecessors[successor] = track
        return successor

    def admit(self, keypoints: np.ndarray, lost: list[Track], time: float) -> Track | None:
        """For someone just found: the nearest `lost` track, taken off that list, or a new one if there is room."""

        def share_of_reach(track: Track) -> float:
            tuned, unseen_for = tuning.tracks, time - track.life_cycle.last_seen
            reach = min(tuned.REGAIN_WITHIN + tuned.REGAIN_SPEED * unseen_for, tuned.REGAIN_AT_MOST)
            return trunk_distance(track.fitter.expected_keypoints(time), keypoints) / reach

        track = min(lost, key=share_of_reach, default=None)
        if track is not None and share_of_reach(track) < 1:
            lost.remove(track)
            return track
        if len(self.present) >= self._most:
            return None
        self.present.append(Track(time))
        return self.present[-1]

    def update(self, time: float) -> None:
        """Give ids to the newly confirmed, and let go of those who are no longer looked for."""
        for track in [track for track in self.present if track.id is None and track.life_cycle.confirmed]:
            track.id = self._id_for(track, time)
        replaced = [old for new, old in self._predecessors.items() if new.id is not None]
        gone = [track for track in self.present if track in replaced or not track.life_cycle.looked_for(time)]
        self.present, self._last_moment = [track for track in self.present if track not in gone], time
        self._predecessors = {new: old for new, old in self._predecessors.items() if new in self.present and not new.id}
        remembered = [track for track in self._absent + gone if track.life_cycle.remembered(time)]
        self._absent = remembered[-tuning.tracks.MOST_ABSENT :]

    def _id_for(self, new: Track, time: float) -> int:
        def cost(old: Track) -> float:
            metres = float(np.linalg.norm(old.fitter.expected_keypoints(time)[_PELVIS] - new.fitter.keypoints[_PELVIS]))
            return reidentification_cost(new.appearance, old.appearance, metres, time - old.life_cycle.last_seen)

        unseen = [old for old in self.present + self._absent if old.id is not None and old.life_cycle.last_seen < time]
        known = min(unseen, key=cost, default=None)
        if known is None or known.id is None or cost(known) > tuning.tracks.SAME_PERSON:
            return next(self._ids)
        (self.present if known in self.present else self._absent).remove(known)
        new.fitter.adopt_shape(known.fitter)
        return known.id
