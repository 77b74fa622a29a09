"""Whatever has happened to the cache, a kernel gives the right result."""

import importlib
import sys

import pytest
from numba.core import config

OUTER = """
from posewire.trackers.kernel import kernel
from .inner import factor

@kernel
def scaled(x):
    return factor() * x
"""
INNER = """
from posewire.trackers.kernel import kernel

@kernel
def factor():
    return {}
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs a kernel as a new process would, and gives its result and whether it had to be compiled."""
    from posewire.drivers.kernel_cache import _fingerprint

    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny/outer.py").write_text(OUTER)
    (tmp_path / "tiny/inner.py").write_text(INNER.format(2))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    config.reload_config()

    def run(argument=21):
        _fingerprint.cache_clear()
        scaled = importlib.import_module("tiny.outer").scaled
        result = scaled(argument), bool(scaled.stats.cache_misses)
        for name in "tiny", "tiny.outer", "tiny.inner":
            del sys.modules[name]
        return result

    yield run
    monkeypatch.undo()
    config.reload_config()


def test_each_signature_is_compiled_once_until_a_kernel_that_it_calls_changes(tmp_path, start):
    assert [start(), start(0.25), start(), start(0.25)] == [(42, True), (0.5, True), (42, False), (0.5, False)]
    (tmp_path / "tiny/inner.py").write_text(INNER.format(3))
    assert start() == (63, True)


def test_a_damaged_cache_mends_itself(tmp_path, start):
    def flip_machine_code(data):
        at = len(data) // 8
        return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]

    start()
    for damage in lambda data: b"", lambda data: data[:-9], lambda data: bytes(len(data)), flip_machine_code:
        for file in (tmp_path / "cache").iterdir():
            file.write_bytes(damage(file.read_bytes()))
        assert [start(), start()] == [(42, True), (42, False)]


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, start, caplog):
    # A file in a folder's place stops root too.
    (tmp_path / "cache").touch()
    (tmp_path / "tiny/__pycache__").touch()
    assert [start(), start()] == [(42, True), (42, True)]
    [warning] = caplog.messages
    assert str(tmp_path / "cache") in warning and "NUMBA_CACHE_DIR" in warning
    (tmp_path / "tiny/__pycache__").unlink()
    assert [start(), start()] == [(42, True), (42, False)], "beside the source is the second choice"
