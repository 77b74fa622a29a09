"""A tuning constant that a script sets takes effect at once, and none is ever compiled into a kernel."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest
from posewire.trackers import tuning
from posewire.trackers.fit.constants import Constants
from posewire.trackers.kernel import kernel

from .conftest import ids, track

TUNING = Path(tuning.__file__).parent
SOURCES = {path: path.read_text("utf-8") for path in TUNING.parent.rglob("*.py") if path.parent != TUNING}


def constants_of(stage):
    return [name for name in vars(getattr(tuning, stage)) if name.isupper()]


def test_a_constant_that_a_script_sets_takes_effect(film, monkeypatch):
    takes = film("still", frames=4)
    (usual,) = track(takes)[-1].skeletons
    monkeypatch.setattr(tuning.terms, "SWELL_FROM", -0.02)
    (swollen,) = track(takes)[-1].skeletons
    assert np.linalg.norm(swollen.pose.positions - usual.pose.positions, axis=1).mean() > 0.005
    monkeypatch.setattr(tuning.search, "NEW_AT", 99)
    assert not ids(track(takes))


def test_a_kernel_that_reads_a_constant_is_refused():
    def stale():
        return tuning.search.NEW_AT

    with pytest.raises(TypeError, match="stale must take tuning constants as arguments"):
        kernel(stale)


def test_no_constant_is_copied_on_import():
    for path, source in SOURCES.items():
        module = ast.parse(source)
        functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
        later = {node for function in functions for statement in function.body for node in ast.walk(statement)}
        for node in set(ast.walk(module)) - later:
            assert not (isinstance(node, ast.Name) and node.id == "tuning"), f"{path}:{node.lineno}"
            if isinstance(node, ast.ImportFrom) and "tuning" in (node.module or ""):
                assert [alias.name for alias in node.names] == ["Iteration"], f"{path}:{node.lineno}"


def test_every_constant_is_used():
    assert [name.lower() for name in constants_of("terms")] == list(Constants._fields)
    read = {name.upper() for name in re.findall(r"(?:tuning\.\w+|tuned|constants)\.(\w+)", "".join(SOURCES.values()))}
    assert [name for stage in tuning.__all__ for name in constants_of(stage) if name not in read] == []
