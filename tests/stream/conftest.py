from contextlib import ExitStack

import pytest
from posewire.service.server.serving import serving
from posewire.service.settings.store import SettingsStore
from posewire.trackers.registry import TRACKERS

from . import stand_in
from .support import wait_for, write_clip


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Tokens, settings and recordings stay out of the developer's own folders."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return write_clip(tmp_path_factory.mktemp("clips") / "wall")


@pytest.fixture
def script(monkeypatch):
    """Sets what the stand-in tracker answers: a function of the frames."""
    monkeypatch.setitem(TRACKERS, "hybrid", stand_in.__name__)
    return lambda answer: monkeypatch.setattr(stand_in.StandIn, "script", staticmethod(answer))


@pytest.fixture
def serve(clip, script):
    """Starts a service with the stand-in tracker. Keywords are of the `[server]` section, `flags` of any."""
    with ExitStack() as running:

        def start(source=clip, healthy=True, flags=None, **server):
            values = {f"server.{name}": value for name, value in ({"port": 0} | server).items()} | (flags or {})
            service = running.enter_context(serving(SettingsStore(None, {"source": str(source)} | values, {})))
            if healthy:
                wait_for(service.pipeline.current)
            return service

        start.stop_all = running.close
        yield start
