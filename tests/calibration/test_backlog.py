from types import SimpleNamespace

import numpy as np
from posewire.service.calibration.backlog import Backlog


def test_a_slow_calibration_gets_unbroken_stretches_and_holds_few_frames():
    backlog, taken = Backlog(cameras=2), []
    for index in range(900):
        backlog.add([SimpleNamespace(elapsed=index / 30)])
        if index % 10 == 0 and (moment := backlog.take()):
            taken.append(moment[0].elapsed)
    steps = np.diff(taken)
    assert steps[steps < 0.15].sum() > 5, "seconds that can be interpolated"
    assert len(list(iter(backlog.take, None))) <= 32
