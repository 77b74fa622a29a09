from xml.etree import ElementTree

import numpy as np
from posewire.evaluation.comparison.metrics import THRESHOLDS_CM
from posewire.evaluation.comparison.plots import accuracy_plots


def test_a_curve_runs_from_corner_to_corner_of_its_grid_and_names_stay_text():
    rising = [5.0 * cm for cm in THRESHOLDS_CM]
    svg = ElementTree.fromstring(accuracy_plots({"all": {"<clip> & co": {"hybrid": rising}}}))
    assert {"<clip> & co", "hybrid", "all"} < set(svg.itertext())
    *grid, curve = (
        np.array([point.split(",") for point in line.get("points").split()], float)
        for line in svg.findall("{*}g/{*}polyline")
    )
    width, height = np.concatenate(grid).max(axis=0)
    assert np.allclose(curve, np.outer(THRESHOLDS_CM, [width, -height]) / 20 + [0, height], atol=0.1)
