"""The colour detector costs eight times the depth one, so each frame it looks at no more than one person."""

import numpy as np

from .. import tuning
from ..detect.color import is_lit
from ..detect.detector import Detector, Guess
from .color_memory import ColorMemory
from .observation import Observation
from .track import Track


def detect_in_color(color: Detector, observed: dict[Track, list[Observation]], time: float) -> None:
    """For whoever is most overdue, if anyone is. Sets that track's `color_memory` and `color_log_odds`."""
    tuned = tuning.color

    def intervals_waited(track: Track) -> float:
        clearest, waited = observed[track][0], time - track.last_color
        if track.typical_error > tuned.UNSURE_AT or clearest.log_odds < tuned.MOST_VOTE:
            return waited / tuned.UNSURE_EVERY
        loose = waited > tuned.LOOSE_EVERY and clearest.segmentation.mean_standoff > tuned.LOOSE_AT
        return waited / (tuned.LOOSE_EVERY if loose else tuned.KEYPOINTS_EVERY)

    track = max(observed, key=intervals_waited, default=None)
    if track is None or intervals_waited(track) < 1:
        return
    clearest = observed[track][0]
    view, from_depth = clearest.view, clearest.detection.positions
    track.last_color, track.color_log_odds, track.color_memory = time, 0.0, None
    if not is_lit(view.frame.color):
        return
    detection = color.detect(view.frame, Guess.around(from_depth, view.up))
    track.color_log_odds = float(np.clip(tuned.PRESENCE_GAIN * detection.presence, -tuned.MOST_VOTE, tuned.MOST_VOTE))
    if detection.presence > 0:
        track.color_memory = ColorMemory(view.frame.view, detection, from_depth)
