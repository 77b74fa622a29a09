import subprocess
import sys
from dataclasses import replace

import pytest
from posewire.simulation.clips import write_film
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene


@pytest.fixture(scope="session")
def film():
    return Film(replace(named_scene("structured", 0), resolution=(320, 240), seconds=0.5))


@pytest.fixture(scope="session")
def frames(film):
    return [moment.frames[0] for moment in film]


@pytest.fixture(scope="session")
def clip(film, tmp_path_factory):
    return write_film(film, tmp_path_factory.mktemp("api") / "clip")


@pytest.fixture
def script(tmp_path):
    """Runs a user's script, which has no `__main__` guard."""

    def run(text, *arguments):
        (tmp_path / "script.py").write_text(text)
        command = [sys.executable, "script.py", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=180)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
