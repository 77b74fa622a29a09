"""The colour detector costs eight times the depth one, so each frame it looks at no more than one person."""

import numpy as np

from .. import tuning
from ..detect.color import is_lit
from ..detect.detector import ACROSS, UNKNOWN, Detector, Guess
from ..fit.evidence import Targets
from .fit_inputs import targets_of
from .observation import Observation
from .track import Track


def color_keypoints(
    color: Detector, observed: dict[Track, list[Observation]], time: float
) -> dict[Track, list[Targets]]:
    """For whoever is most overdue, if anyone is. Also sets that track's `color_log_odds`."""
    tuned = tuning.color

    def unsure(track: Track) -> bool:
        return track.typical_error > tuned.UNSURE_AT or observed[track][0].log_odds < tuned.MOST_VOTE

    def intervals_waited(track: Track) -> float:
        if unsure(track):
            return (time - track.last_color) / tuned.UNSURE_EVERY
        return (time - max(track.last_color, track.life_cycle.first_seen)) / tuned.KEYPOINTS_EVERY

    track = max(observed, key=intervals_waited, default=None)
    if track is None or intervals_waited(track) < 1:
        return {}
    clearest = observed[track][0]
    view, from_depth = clearest.view, clearest.detection.positions
    track.last_color, track.color_log_odds = time, 0.0
    if not is_lit(view.frame.color):
        return {}
    detection = color.detect(view.frame, Guess.around(from_depth, view.up))
    track.color_log_odds = min(max(tuned.PRESENCE_GAIN * detection.presence, -tuned.MOST_VOTE), tuned.MOST_VOTE)
    if not unsure(track):
        # Colour is the less exact of the two, so it is heard only where it contradicts a sure fit.
        gaps = np.linalg.norm(detection.positions - from_depth, axis=1)
        detection.errors[gaps < tuned.CONTRADICTION * detection.errors[:, ACROSS]] = UNKNOWN
    return {track: [targets_of(view, detection)]} if detection.presence > 0 else {}
