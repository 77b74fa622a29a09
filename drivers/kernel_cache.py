"""Keeps compiled Numba kernels on disk. The cache cannot go stale, and a damaged or read-only one costs only time.

Numba's own notices a change only in a kernel's file, not in the kernels that it calls; it runs whatever bytes it
finds; and it raises when it cannot write.
"""

import hashlib
import logging
import pickle
import re
import sys
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import config
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

_RELATIVE_IMPORT = re.compile(r"^from (\.+)([\w.]+) import", re.MULTILINE)
_CHECKSUM_BYTES = 32

log = logging.getLogger(__name__)


def cached_njit(function: Function, **options: Any) -> Function:
    """`numba.njit(function, **options)` with this cache."""
    dispatcher = numba.njit(**options)(function)
    if function.__closure__ is None:  # Captured values are compiled in, and no source tells what they were.
        cast(Any, dispatcher)._cache = _KernelCache(function)
    return cast(Function, dispatcher)


@cache
def _fingerprint(path: Path) -> str:
    """A hash of a source file and of all that it imports from this project."""
    source = path.read_text(encoding="utf-8")
    imported = (
        path.parents[len(dots) - 1].joinpath(*module.split(".")).with_suffix(".py")
        for dots, module in _RELATIVE_IMPORT.findall(source)
    )
    parts = [source, *(_fingerprint(file) for file in imported if file.exists())]
    return hashlib.sha256("".join(parts).encode()).hexdigest()[:16]


class _KernelCache(NullCache):
    """One file for each signature, which starts with its own checksum."""

    def __init__(self, function: Callable[..., Any]) -> None:
        source, chosen = Path(function.__code__.co_filename), cast(Any, config).CACHE_DIR
        self._folders = (
            Path(chosen) if chosen else user_cache_path("posewire") / "kernels",
            source.parent / "__pycache__",
        )
        self._name = function.__name__
        self._identity = _fingerprint(source), function.__module__, function.__code__.co_firstlineno

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        for folder in self._folders:
            with suppress(Exception):  # Whatever is wrong with the file, compiling replaces it.
                stored = (folder / self._file_name(sig, target_context.codegen())).read_bytes()
                checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if checksum == hashlib.sha256(content).digest():
                    signature, parts = pickle.loads(content)
                    if signature == sig:
                        return CompileResult._rebuild(target_context, *parts)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # Addresses that hold in this process only.
            return
        content = dumps((sig, cres._reduce()))
        stored, name = hashlib.sha256(content).digest() + content, self._file_name(sig, cres.codegen)
        if not any(_write(folder / name, stored) for folder in self._folders):
            _warn_once(self._folders[0])

    def _file_name(self, signature: Any, codegen: Any) -> str:
        key = self._identity, signature, codegen.magic_tuple(), numba.__version__, sys.implementation.cache_tag
        return f"{self._name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:20]}.kernel"


def _write(path: Path, content: bytes) -> bool:
    partial = path.with_suffix(f".{uuid.uuid4().hex[:8]}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError:
        with suppress(OSError):
            partial.unlink()
        return False
    return True


@cache
def _warn_once(folder: Path) -> None:
    log.warning("%s cannot be written, so every start compiles anew; set NUMBA_CACHE_DIR to a folder that can", folder)
