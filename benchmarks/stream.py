"""The stream's part of `posewire bench` on any source, as JSON: python -m benchmarks.stream [SOURCE]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from posewire.benchmarks.bench.stream import benchmark_stream

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        figures = benchmark_stream(Path(scratch), sys.argv[1] if sys.argv[1:] else None)
    print(msgspec.json.format(msgspec.json.encode(figures)).decode())
