"""Reads a data set's text files, which may be missing or malformed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2

from ..driver import SourceError

MAX_TEXT_BYTES = 200_000_000


@contextmanager
def parsing(path: Path, expected: str) -> Iterator[str]:
    """Gives the file's text, and turns whatever goes wrong with it into an error that names the file."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise SourceError(f"{path}: larger than {MAX_TEXT_BYTES // 10**6} MB")
        yield path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
    except (ValueError, IndexError, KeyError, StopIteration, SystemError, cv2.error):
        raise SourceError(f"{path}: expected {expected}") from None
