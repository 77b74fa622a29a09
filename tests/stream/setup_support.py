"""A service that is started as a user would start it, beside the stage's cameras."""

from contextlib import ExitStack

import numpy as np
import pytest
from posewire.service.capture import survey
from posewire.service.server.serving import serving
from posewire.service.settings.store import SettingsStore
from posewire.trackers.tracker import Tracking

from ..drivers import faulty
from ..drivers.conftest import add_to_path  # noqa: F401
from . import stage
from .stand_in import skeleton
from .support import call, wait_for

CAMERAS = ["stage:front", "stage:side"]


@pytest.fixture
def start(tmp_path, clip, script, add_to_path, monkeypatch):  # noqa: F811
    """Stops the last service, and starts one with `start.config`, which at first names the clip and no more."""
    faulty.install(tmp_path, stage=f"{stage.__name__}:StageCamera")
    add_to_path(tmp_path)
    monkeypatch.setattr(survey, "device_names", lambda: ["stage"])
    with ExitStack() as running:

        def start_service(flags=None, **environment):
            running.close()
            store = SettingsStore(start_service.config, {"server.port": 0} | (flags or {}), environment)
            service = running.enter_context(serving(store))
            wait_for(service.pipeline.current)
            return service

        start_service.config = tmp_path / "studio.toml"
        start_service.config.write_text(f"# By hand.\nsource = '{clip}'\n")
        yield start_service


def setup_of(service):
    return call(service, "/v1/setup").json()


def walker(frames):
    """A script: someone runs in a circle, and each of the stage's cameras sees just that."""
    angle = 3 * frames[0].elapsed
    person = skeleton(turn=np.degrees(angle), at=(1.2 * np.cos(angle), 0, -2.5 + 1.2 * np.sin(angle)))
    return Tracking([person], {frame.view: stage.POSES[stage.name_of(frame)] for frame in frames}, True)
