"""The messages of a bag, a topic at a time, over all of its files."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import zstandard

from ..driver import SourceError
from ..mcap.records import MAX_RECORD_BYTES
from ..ros.messages import deserialize, type_name
from .db3 import Db3Storage
from .lookup import bag_files
from .mcap import McapStorage
from .ros1 import Ros1Storage
from .storage import Storage

STORAGES: dict[str, Callable[[Path], Storage]] = {
    ".bag": Ros1Storage,
    ".active": Ros1Storage,
    ".db3": Db3Storage,
    ".mcap": McapStorage,
}


class Logged(NamedTuple):
    time: int
    """When the recorder received it, in nanoseconds."""
    message: Any


class Bag:
    def __init__(self, path: Path) -> None:
        files, missing = bag_files(path)
        self.damage = [f"{name} is missing" for name in missing]
        """What is known to be lost before any message is read."""
        self._storages: list[Storage] = []
        with ExitStack() as opened:
            for file in files:
                plain = self._unpacked(file, opened) if file.suffix == ".zstd" else file
                if not plain.stat().st_size:
                    self.damage.append(f"{file.name} is empty")
                    continue
                storage = opened.enter_context(closing(STORAGES[plain.suffix.lower()](plain)))
                self._storages.append(storage)
                if storage.damage:
                    self.damage.append(f"{file.name if path.is_dir() else 'it'} is {storage.damage}")
            self.close = opened.pop_all().close
        self.types = {
            name: type_name(topic.type)
            for storage in self._storages
            for name, topic in storage.topics.items()
            if topic.count
        }
        """Of each topic that has messages."""

    def count(self, name: str) -> int:
        return sum(storage.topics[name].count for storage in self._storages if name in storage.topics)

    def messages(self, name: str) -> Iterator[Logged | None]:
        """None stands for one or more that are damaged. Several topics may be read at once, each at its own pace."""
        for storage in self._storages:
            if not (topic := storage.topics.get(name)):
                continue
            for place in topic.places:
                try:
                    stored = storage.read(name, place)
                except ValueError:
                    yield None
                    continue
                for time, data in stored:
                    try:
                        yield Logged(time, deserialize(_plain(data, topic.ros1), self.types[name], topic.ros1))
                    except (ValueError, zstandard.ZstdError):
                        yield None

    def first(self, name: str, count: int) -> Iterator[Logged]:
        return islice(filter(None, self.messages(name)), count)

    def _unpacked(self, file: Path, opened: ExitStack) -> Path:
        try:
            plain = Path(opened.enter_context(TemporaryDirectory(prefix="posewire-")), file.stem)
            with file.open("rb") as packed, plain.open("wb") as out:
                try:
                    shutil.copyfileobj(zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True), out)
                except zstandard.ZstdError:
                    self.damage.append(f"{file.name} is damaged")
        except OSError as error:
            raise SourceError(f"{file}: cannot be unpacked ({error}); set TMPDIR to a folder with room") from error
        return plain


def _plain(data: bytes, ros1: bool) -> bytes:
    """ROS 2's recorder may compress each message. One in CDR starts with a zero."""
    if ros1 or not data.startswith(zstandard.FRAME_HEADER):
        return data
    return zstandard.ZstdDecompressor().stream_reader(data).read(MAX_RECORD_BYTES)
