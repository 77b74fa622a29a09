"""The library in someone else's program."""

from ..needs import shared

PROGRAM = """
import gc, logging, multiprocessing, os, signal, sys, threading, time
import cv2, numpy as np, scipy.linalg, threadpoolctl
import posewire

def state():
    threads = [each["num_threads"] for each in threadpoolctl.threadpool_info()], cv2.getNumThreads()
    logs = logging.root.handlers[:], logging.getLogger("posewire").level, logging.lastResort.level
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    main = sys.modules["__main__"], multiprocessing.get_start_method(allow_none=True)
    return threads, logs, handlers, main, gc.get_freeze_count()

print("started", flush=True)
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
cv2.setNumThreads(3)
threadpoolctl.threadpool_limits(2)
before = state()
for frame in posewire.track(sys.argv[1], color=False):
    assert state() == before, (state(), before)
print(frame.frame > 0)

depth = cv2.imread(sys.argv[2], cv2.IMREAD_UNCHANGED)
tracker = posewire.Tracker(posewire.Camera(320, 240, 262, 262, 159.5, 119.5), color=False)
places = set()
for attempt in range(60):
    try:
        threading.Timer(0.002 + attempt / 20_000, signal.raise_signal, [signal.SIGINT]).start()
        while True:
            tracker.update(depth)
    except KeyboardInterrupt as interrupt:
        trace = interrupt.__traceback__
        while trace:
            places.add(trace.tb_frame.f_globals["__name__"])
            trace = trace.tb_next
assert not any(place.startswith(("posewire.trackers", "numba")) for place in places), places
assert state() == before, (state(), before)
print(len(tracker.update(depth).bodies))
"""


def test_a_plain_script_keeps_its_state_and_gets_an_ordinary_ctrl_c(script, clip):
    in_its_own_process = shared("native/realsense-real.bag")
    assert script(PROGRAM, in_its_own_process, clip / "depth/000000.png").split() == ["started", "True", "1"]


def test_importing_is_light(script):
    text = "import sys, posewire\nposewire.Client\nprint({'numpy', 'cv2', 'numba'} & set(sys.modules))"
    assert script(text) == "set()\n"
