import shutil
import tomllib
from pathlib import Path

import posewire

ROOT = Path(__file__).parents[2]


def test_every_public_name_loads():
    assert all(getattr(posewire, name) for name in posewire.__all__)
    assert not hasattr(posewire, "Traker")


def test_the_client_only_install(script, tmp_path):
    whole, client = (tomllib.loads((ROOT / each / "pyproject.toml").read_text("utf-8")) for each in (".", "client"))
    assert client["project"]["version"] == whole["project"]["version"] + "+client"
    assert set(client["project"]["dependencies"]) < set(whole["project"]["dependencies"])
    shutil.copytree(ROOT / "protocol", tmp_path / "posewire/protocol")
    shutil.copy(ROOT / "__init__.py", tmp_path / "posewire")
    text = """
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in finder.__module__]
import posewire
posewire.Client().close()
print({"numpy", "cv2", "numba"} & set(sys.modules))
try:
    posewire.Tracker
except ImportError as error:
    print(error)
"""
    assert script(text) == "set()\nposewire.Tracker needs the whole of Posewire, and this is the client-only install\n"
