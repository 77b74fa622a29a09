"""The body model posed and sized by the network's keypoints alone, which `volumetric` and `disjoint` start from."""

import numpy as np

from ..body.model import SHAPE_COUNT, BodyState, load_body_model
from ..body.prior import load_prior
from ..fit.constants import Constants
from ..fit.evidence import NO_FLOOR, NO_VIEWS, Evidence, History, Targets
from ..fit.solver import fit
from ..fit.start import start_from
from ..people.fit_inputs import targets_of
from ..people.observation import Observation
from ..tuning.iteration import Iteration

_SCHEDULE = np.array([Iteration(0, 0, slack) for slack in (10.0, 10.0, 10.0, 3.0, 1.0)])
_SIZE_MEMORY = np.float32(0.98)
"""Share of what is known of the size that lasts from one observation to the next."""


class SizedBody:
    """The pose is each frame's own. The size is pooled over all."""

    def __init__(self) -> None:
        self.model, (self.prior, self._examples) = load_body_model(), load_prior()
        self._shape = np.zeros(SHAPE_COUNT, np.float32)
        self._information = np.zeros((SHAPE_COUNT, SHAPE_COUNT), np.float32)

    def update(self, observation: Observation) -> tuple[BodyState, Targets]:
        targets = targets_of(observation.view, observation.detection)
        start = start_from(self.model, self._examples, observation.keypoints, self._shape)
        history = History(start, 0.0, self._information * _SIZE_MEMORY)
        evidence = Evidence(NO_VIEWS, targets, NO_FLOOR, history)
        result = fit(self.model, self.prior, start, evidence, Constants.current(), _SCHEDULE)
        self._shape, self._information = result.state.shape, result.shape_information
        return result.state, targets
