"""What the readers of vendors' files share to get the most out of a damaged one."""

import mmap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .driver import FramesLost, SourceError


@contextmanager
def mapped(path: Path) -> Iterator[mmap.mmap]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        yield content


@contextmanager
def repaired_copy(path: Path, repair: Callable[[Path, Path], None]) -> Iterator[Path]:
    """Vendors' players refuse a file that is cut, and stop at damage. `repair` copies what is whole for them."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(folder, f"repaired{path.suffix.lower()}")
        try:
            repair(path, copy)
        except OSError as error:
            remedy = "set TMPDIR to a folder with room for it"
            raise SourceError(f"{path}: is damaged, and no repaired copy can be made ({error}); {remedy}") from error
        yield copy


def frames_lost(path: Path, read: int, expected: int | None = None) -> SourceError:
    if not read:
        return SourceError(f"{path}: is cut short, damaged or of another format; no frame can be read")
    count = f"{read} of its {expected}" if expected else str(read)
    return FramesLost(f"{path}: is cut short or damaged; {count} frames could be read")
