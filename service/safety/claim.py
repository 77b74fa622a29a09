"""The one way in which commands and the service write a file.

A claim is made before the work starts, and keeps every other Posewire from that name. Beside `NAME` it has the lock
`.NAME.lock` and the folder `.NAME.partial`. The system frees the lock of a process that is killed, and the next claim
clears both away.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from filelock import lock_descriptor

from ...protocol.errors import InputError
from .interrupts import on_abrupt_exit, orderly_stop


class NameInUse(InputError):
    """By a file, a folder or another Posewire."""


class Claim:
    """The right to write `path`, and other files in its folder. Nothing is replaced until `commit`.

    Raises `NameInUse`, or `OSError` for a folder that cannot be written. `inputs` are never replaced.
    """

    def __init__(self, path: Path, overwrite: bool = False, inputs: Iterable[Path] = ()) -> None:
        self.path = path
        self._overwrite, self._inputs = overwrite, list(inputs)
        self._partial = _hidden(path, "partial")
        self._drafts: dict[Path, Path] = {}
        self._unproven = False
        self.check(path)
        with ExitStack() as held:
            for folder in reversed([each for each in path.absolute().parents if not each.exists()]):
                folder.mkdir(exist_ok=True)
                held.callback(_remove_if_empty, folder)
            if (lock := _lock(path)) is None:
                raise NameInUse(f"{path} is being written by another Posewire; choose another name")
            held.callback(_unlock, path, lock)
            shutil.rmtree(self._partial, ignore_errors=True)
            held.callback(shutil.rmtree, self._partial, ignore_errors=True)
            held.callback(self._withdraw)
            held.enter_context(on_abrupt_exit(self.close))
            self.check(path)
            self._held = held.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, OSError) and error.errno and error.filename is None:
            error.filename = str(self.path)  # A failed write does not say of what.
        self.close()

    def close(self) -> None:
        self._held.close()

    def check(self, path: Path) -> None:
        check_free(path, self._overwrite, self._inputs)

    def scratch(self) -> Path:
        """A folder that lasts as long as the claim."""
        self._partial.mkdir(exist_ok=True)
        return self._partial

    def draft(self, path: Path | None = None) -> Path:
        """Where to write what `commit` will put at `path`, by default the claimed one. It has the same name."""
        path = path or self.path
        self.check(path)
        (folder := self.scratch() / "new").mkdir(exist_ok=True)
        self._drafts[path] = folder / path.name
        return self._drafts[path]

    def in_place(self) -> Path:
        """For what cannot be made again, and so grows under its own name: gives the file, empty.

        Call `commit` as soon as it holds something. Until then, closing the claim brings back what was there.
        """
        target = _followed(self.path)
        with orderly_stop():
            if self._overwrite and target.exists():
                target.replace(self.scratch() / "old")
            _create(target)
            self._unproven = True
            with suppress(OSError):
                shutil.copymode(self._partial / "old", target)
        return self.path

    def commit(self) -> None:
        """Puts the drafts in place, once all are on the disk. A signal meanwhile waits for the end."""
        if self._unproven:
            self._unproven = False
            (self._partial / "old").unlink(missing_ok=True)
            return _remove_if_empty(self._partial)
        for path, draft in self._drafts.items():
            self.check(path)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        with orderly_stop():
            for path, draft in self._drafts.items():
                target = _followed(path)
                if not self._overwrite:
                    _create(target)  # Fails if some other program has just made it.
                with suppress(OSError):
                    shutil.copymode(target, draft)
                draft.replace(target)
        self._drafts.clear()

    def _withdraw(self) -> None:
        target, old = _followed(self.path), self._partial / "old"
        if self._unproven:
            target.unlink(missing_ok=True)
        if old.exists() and not target.exists():
            old.replace(target)


def check_free(path: Path, overwrite: bool, inputs: Iterable[Path] = ()) -> None:
    """Refuses what a claim would, for a command that makes its claims later."""
    if not path.exists():
        if blocker := next((each for each in path.parents if each.exists() and not each.is_dir()), None):
            raise NameInUse(f"{blocker} is a file, so it cannot hold {path.name}; name a folder")
    elif not path.is_file():
        raise NameInUse(f"{path} is {'a folder' if path.is_dir() else 'not a plain file'}; choose another name")
    elif any(each.exists() and path.samefile(each) for each in inputs):
        raise NameInUse(f"{path} is the input; choose another name")
    elif not overwrite:
        raise NameInUse(f"{path} exists; choose another name, or pass --overwrite")


def is_claimed(path: Path) -> bool:
    """Whether any Posewire is writing it."""
    try:
        with _hidden(path, "lock").open("rb") as file:
            return not lock_descriptor(file.fileno(), blocking=False)
    except FileNotFoundError:
        return False
    except OSError:
        return True  # There is a lock, and no way to ask whether its holder lives.


def _followed(path: Path) -> Path:
    """A link stays a link."""
    return Path(os.path.realpath(path))


def _hidden(path: Path, ending: str) -> Path:
    target = _followed(path)
    return target.with_name(f".{target.name}.{ending}")


def _create(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise NameInUse(f"{path} was made by another program meanwhile, and is left as it is") from None


def _lock(path: Path) -> int | None:
    """A descriptor that holds the lock, or None where someone else has it."""
    name = _hidden(path, "lock")
    while True:
        with ExitStack() as opened:
            try:
                descriptor = os.open(name, os.O_RDWR | os.O_CREAT, 0o666)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
            opened.callback(os.close, descriptor)
            with suppress(OSError):  # Some network drives have no locks. Files are still created exclusively.
                if not lock_descriptor(descriptor, blocking=False):
                    return None
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), name.stat()):  # Else its last holder has just removed it.
                    opened.pop_all()
                    return descriptor


def _unlock(path: Path, descriptor: int) -> None:
    # POSIX must remove the file while it is locked. Windows removes only a file that nobody has open.
    steps = [_hidden(path, "lock").unlink, lambda: os.close(descriptor)]
    for step in reversed(steps) if os.name == "nt" else steps:
        with suppress(OSError):
            step()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
