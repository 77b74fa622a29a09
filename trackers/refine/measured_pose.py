"""One person at one moment, as the live pass leaves them for refining."""

from typing import NamedTuple

import numpy as np

from ...protocol.messages import UNKNOWN_HANDS, Hands
from ..body.model import SHAPE_COUNT, BodyState
from ..fit.evidence import Evidence, FloorPlane, History
from ..people.body_fitter import BodyFitter, Measurement

_NOTHING_KNOWN = np.zeros((SHAPE_COUNT, SHAPE_COUNT), np.float32)


class MeasuredPose(NamedTuple):
    measurement: Measurement
    state: BodyState
    """The live fit."""
    hands: Hands = UNKNOWN_HANDS
    colors: np.ndarray | None = None
    """As `Appearance.colors`."""

    @classmethod
    def of(cls, fitter: BodyFitter) -> "MeasuredPose":
        assert fitter.measurement is not None and fitter.last is not None
        return cls(fitter.measurement, fitter.last.state)

    @property
    def finite(self) -> bool:
        return bool(np.isfinite(np.concatenate(self.state, axis=None)).all())

    @property
    def evidence(self) -> Evidence:
        """Of this moment alone."""
        measured = self.measurement
        return Evidence(measured.views, measured.targets, measured.floor, History(self.state, 0.0, _NOTHING_KNOWN))

    def on_floor(self, floor: FloorPlane) -> "MeasuredPose":
        return self._replace(measurement=self.measurement._replace(floor=floor))
