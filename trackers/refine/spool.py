"""Objects that wait on disk."""

import os
import pickle
from collections.abc import Iterator
from typing import BinaryIO, Generic, TypeVar

import zstandard

Item = TypeVar("Item")

_LENGTH_BYTES = 4


class Spool(Generic[Item]):
    """`file` is empty, open for reading and writing, and private: what is in it is unpickled."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def add(self, item: Item) -> int:
        """Its place, by which it is read."""
        packed, place = zstandard.compress(pickle.dumps(item), 1), self._file.seek(0, os.SEEK_END)
        self._file.write(len(packed).to_bytes(_LENGTH_BYTES) + packed)
        self._count += 1
        return place

    def read(self, place: int) -> Item:
        self._file.seek(place)
        return pickle.loads(zstandard.decompress(self._file.read(int.from_bytes(self._file.read(_LENGTH_BYTES)))))

    def __iter__(self) -> Iterator[Item]:
        place = 0
        for _ in range(self._count):
            item, place = self.read(place), self._file.tell()
            yield item
