"""Starts a spawned process from any program, also a script that has no `if __name__ == "__main__"` guard."""

import multiprocessing
import sys
import threading
from multiprocessing.process import BaseProcess
from types import ModuleType

_lock = threading.Lock()


def start(process: BaseProcess) -> None:
    """A spawned child runs its parent's main module again, so for the moment of its start there is none.

    Starting would also settle the program's default start method, which it may yet want to choose.
    """
    with _lock:
        main, method = sys.modules["__main__"], multiprocessing.get_start_method(allow_none=True)
        sys.modules["__main__"] = ModuleType("__main__")
        try:
            process.start()
        finally:
            sys.modules["__main__"] = main
            multiprocessing.set_start_method(method, force=True)
