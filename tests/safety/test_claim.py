import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from posewire.service.safety.claim import Claim, NameInUse, is_claimed


@pytest.fixture
def old(tmp_path):
    (tmp_path / "file").write_text("old")
    return tmp_path / "file"


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("way", [Claim.draft, Claim.in_place])
def test_the_old_file_stays_until_the_commit(old, way):
    with pytest.raises(NameInUse, match="--overwrite"):
        Claim(old)
    with pytest.raises(OSError, match=r"No space.*file"), Claim(old, overwrite=True) as claim:
        way(claim).write_text("ha")
        raise OSError(28, "No space left on device")
    assert contents(old.parent) == {"file": "old"}
    with Claim(old, overwrite=True) as claim:
        way(claim).write_text("new")
        claim.commit()
    assert contents(old.parent) == {"file": "new"}


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
@pytest.mark.parametrize("way", [Claim.draft, Claim.in_place])
def test_a_link_stays_a_link_and_a_private_file_private(old, way):
    old.chmod(0o600)
    (link := old.with_name("link")).symlink_to(old)
    with Claim(link, overwrite=True) as claim:
        way(claim).write_text("new")
        claim.commit()
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize("way", [Claim.draft, Claim.in_place])
def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path, way):
    with pytest.raises(NameInUse), Claim(tmp_path / "file") as claim:
        claim.path.write_text("theirs")
        way(claim).write_text("ours")
        claim.commit()
    assert contents(tmp_path) == {"file": "theirs"}


def test_two_never_hold_one_name(old):
    holders, counts = [], []

    def compete(_):
        with suppress(NameInUse), Claim(old, overwrite=True) as claim:
            holders.append(claim)
            claim.draft().write_text("new")
            counts.append(len(holders))
            holders.remove(claim)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(compete, range(400)))
    assert set(counts) == {1}


def test_a_claim_that_comes_to_nothing_leaves_no_folder(tmp_path):
    Claim(tmp_path / "a/b/file").close()
    assert not list(tmp_path.iterdir())


HOLD = """
import sys, time
from pathlib import Path
from posewire.service.safety.claim import Claim
from posewire.service.safety.interrupts import handle_signals

handle_signals()
with Claim(Path(sys.argv[1]), overwrite=True) as claim:
    claim.draft().write_text("half")
    try:
        print(flush=True)
        time.sleep(60)
    except BaseException:
        print("an exception, which would crash Numba")
"""


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_raises_nothing_and_frees_the_name(old, name):
    number = signal.Signals[name]

    def as_in_a_terminal():
        for each in signal.SIGINT, signal.SIGHUP:
            signal.signal(each, signal.SIG_DFL)

    command = [sys.executable, "-c", HOLD, old]
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=as_in_a_terminal) as process:
        process.stdout.readline()
        assert is_claimed(old)
        process.send_signal(number)
        assert process.stdout.read() == b""
    assert not is_claimed(old)
    if number == signal.SIGKILL:
        Claim(old, overwrite=True).close()
    else:
        assert process.returncode == 128 + number
    assert contents(old.parent) == {"file": "old"}
