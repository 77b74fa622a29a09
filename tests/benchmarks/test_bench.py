import os
import platform
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from posewire.benchmarks.bench.report import Report, as_text
from posewire.benchmarks.bench.tracker import CASES, limit_to_avx2
from posewire.simulation.film import Film

from ..needs import require


def test_the_command_times_every_stage_of_the_real_tracker():
    command = [sys.executable, "-m", "posewire.service", "bench", "--quick", "--only", "tracker", "--seconds", "1"]
    report = msgspec.json.decode(subprocess.check_output([*command, "--no-color", "--json"]), type=Report)
    (timing,) = report.timings
    assert timing.detectors == ("depth",) and timing.tracked > 0.5 and timing.memory_mb > 50
    assert "fit" in timing.stage_ms and 0 < sum(timing.stage_ms.values()) < timing.mean_ms + 0.05
    assert f"{timing.mean_ms:.2f}" in as_text(report) and "640x480" in as_text(report)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_case_shows_what_it_claims(case):
    frames, truth = Film(case.scene(1)).render(20)
    assert [frame.depth.shape[::-1] for frame in frames] == [case.resolution] * case.cameras
    assert np.sum(truth.visible[0].mean(1) > 0.3) == case.people


def test_avx2_mode_reaches_the_networks_and_the_kernels(monkeypatch):
    require(platform.machine().lower() in ("x86_64", "amd64"), "an x86 processor")
    monkeypatch.setattr(os, "environ", dict(os.environ))
    limit_to_avx2()
    probe = """
from numba.core.registry import cpu_target
from posewire.trackers.detect.runtime import ASSETS, Network
model = Network(min(ASSETS.glob("*.xml")), (0,))._request.get_compiled_model().get_runtime_model()
print({node.get_rt_info()["primitiveType"].astype(str) for node in model.get_ops()})
print(cpu_target.target_context.codegen().magic_tuple())
"""
    lines = subprocess.check_output([sys.executable, "-c", probe], env=os.environ, text=True).splitlines()
    assert len(lines) == 2 and all("avx2" in line and "avx512" not in line for line in lines)
