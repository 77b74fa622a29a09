"""Links to a recording in any format. Each gives one file for a while, so that a browser needs no token for it."""

import os
import secrets
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

import psutil

from ...protocol.api import Download
from ...protocol.errors import Refusal

LINK_SECONDS = 600.0
MAX_LINKS = 8
"""Beyond this the oldest link ends early, so that converted files do not pile up."""
_POLL_SECONDS = 0.2


class _Link(NamedTuple):
    source: Path
    file: Path
    held: ExitStack


class Downloads:
    """May be used from any thread. Raises `Refusal`."""

    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}
        self._converting = threading.Lock()

    def offer(self, source: Path, ending: str, abandoned: threading.Event) -> Download:
        """Converts `source` where `ending` is not its own, unless that is `abandoned`."""
        with ExitStack() as held:
            file, message, key = source, "", secrets.token_urlsafe(24)
            if ending != source.suffix:
                if not self._converting.acquire(blocking=False):
                    raise Refusal(409, "another download is being converted; try again when it is ready")
                try:
                    folder = held.enter_context(TemporaryDirectory(prefix="posewire-", ignore_cleanup_errors=True))
                    message = _export(source.absolute(), Path(folder, source.stem + ending), abandoned)
                    file = _one_file(Path(folder), source.stem)
                except OSError as error:
                    raise Refusal(507, f"cannot convert {source.name}: {error}") from error
                finally:
                    self._converting.release()
            download = Download(url=f"/downloads/{key}", name=file.name, size=file.stat().st_size, message=message)
            expiry = threading.Timer(LINK_SECONDS, self._end, [key])
            expiry.daemon = True
            held.callback(expiry.cancel)
            self._links[key] = _Link(source, file, held.pop_all())
            expiry.start()
        for old in list(self._links)[:-MAX_LINKS]:
            self._end(old)
        return download

    def file(self, key: str) -> Path:
        link = self._links.get(key)
        if link is None or not link.file.is_file():
            raise Refusal(404, "this link has ended; download the recording again from the dashboard")
        return link.file

    def withdraw(self, name: str | None = None) -> None:
        """Ends the links to one recording, or to all."""
        for key, link in list(self._links.items()):
            if name in (None, link.source.stem):
                self._end(key)

    def _end(self, key: str) -> None:
        if link := self._links.pop(key, None):
            link.held.close()


def _export(source: Path, out: Path, abandoned: threading.Event) -> str:
    """Gives the export's warnings. It runs in a process of its own, which yields the processor to the live stream."""
    command = [sys.executable, "-P", "-X", "utf8", "-m", "posewire.service", "export", source, out]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8") as process:
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else 5)
        said = None
        while said is None:
            if abandoned.is_set():
                process.kill()
            with suppress(subprocess.TimeoutExpired):
                said = process.communicate(timeout=_POLL_SECONDS)[1]
    for folder in (source.parent, out.parent):
        said = said.replace(f"{folder}{os.sep}", "")
    lines = said.splitlines()
    if process.returncode:
        raise Refusal(422, lines[-1].removeprefix("posewire: ") if lines else "the conversion was stopped")
    return "; ".join(line.removeprefix(f"{source.name}: ") for line in lines)


def _one_file(folder: Path, name: str) -> Path:
    """An archive, where the format has given each person a file."""
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    if len(files) == 1:
        return files[0]
    with ZipFile(path := folder / f"{name}.zip", "w") as archive:
        for file in files:
            archive.write(file, file.name)
            file.unlink()
    return path
