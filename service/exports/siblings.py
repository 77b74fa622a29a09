"""Remembers which files an export split into, so that the next one to that name leaves none of them stale.

The names alone do not tell: `walk-2.bvh` may be person 2 of `walk.bvh`, or the user's second take.
"""

import hashlib
import logging
import re
from pathlib import Path

import msgspec

from ..safety.claim import Claim
from ..safety.interrupts import orderly_stop

log = logging.getLogger(__name__)


class _Index(msgspec.Struct):
    version: int
    sha256: dict[str, str]
    """By file name."""


def person_file(out: Path, person: int) -> Path:
    return out.with_stem(f"{out.stem}-{person}")


def commit_export(claim: Claim, drafts: dict[Path, Path], overwrite: bool) -> None:
    """Puts the drafts in place. With `overwrite`, what is left of an earlier export to the same name goes."""
    out, index = claim.path, claim.path.with_name(f".{claim.path.name}.files")
    recorded = _read(index)
    others = [path for path in _family(out) if path not in drafts]
    ours = [path for path in others if path == out or (path.name in recorded and recorded[path.name] == _digest(path))]
    stale = ours if overwrite else []
    kept = {path.name: recorded[path.name] for path in ours if path != out and not overwrite}
    kept |= {path.name: _digest(draft) for path, draft in drafts.items() if path != out}
    new_index = claim.scratch() / "index"
    new_index.write_bytes(msgspec.json.encode(_Index(1, kept)))
    with orderly_stop():
        claim.commit()
        for path in stale:
            path.unlink()
        if kept:
            new_index.replace(index)
        else:
            index.unlink(missing_ok=True)
    for path in others if overwrite else ours:
        fate = "was from an earlier export, and is removed" if path in stale else "is not from this export, and is kept"
        log.warning("%s %s", path, fate)


def _family(out: Path) -> list[Path]:
    pattern = re.compile(rf"{re.escape(out.stem)}(--?\d+)?{re.escape(out.suffix)}")
    return sorted(path for path in out.parent.iterdir() if pattern.fullmatch(path.name) and path.is_file())


def _read(index: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode(index.read_bytes(), type=_Index).sha256
    except (OSError, ValueError, RecursionError):
        return {}


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
