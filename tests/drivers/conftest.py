import os
from pathlib import Path

import pytest
from posewire.drivers import registry

from . import faulty


@pytest.fixture
def add_to_path(monkeypatch):
    """Installs a folder for this process, and for those that it starts."""

    def add(folder):
        monkeypatch.syspath_prepend(folder)
        paths = [str(folder), str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
        registry._drivers.cache_clear()

    yield add
    registry._drivers.cache_clear()


@pytest.fixture
def camera(tmp_path, add_to_path):
    """The controls of an attached faulty camera."""
    faulty.install(tmp_path)
    add_to_path(tmp_path)
    controls = faulty.Controls(tmp_path / "camera")
    controls.set("attached")
    return controls
