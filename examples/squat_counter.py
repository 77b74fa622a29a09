"""Counts each person's squats. Start `posewire serve`, then: python examples/squat_counter.py [URL]"""

import argparse
import sys
from collections import Counter
from contextlib import suppress

from posewire.protocol.client import DEFAULT_URL, Client, Refused
from posewire.protocol.messages import Body

KNEES = ("left_knee_flexion", "right_knee_flexion")
# Knee flexion in degrees. The gap between the two keeps a wobble from counting twice.
DOWN = 70
UP = 25


class SquatCounter:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self._down: set[int] = set()

    def completes_squat(self, body: Body) -> bool:
        if body.angles is None or set(body.inferred_angles or ()).issuperset(KNEES):
            return False
        knees = [body.angles[knee] for knee in KNEES]
        if min(knees) > DOWN:  # Both, or a step would count.
            self._down.add(body.id)
        elif max(knees) < UP and body.id in self._down:
            self._down.remove(body.id)
            self.counts[body.id] += 1
            return True
        return False


def main(url: str = DEFAULT_URL) -> None:
    counter, run = SquatCounter(), None
    with Client(url) as client:
        for frame in client.frames():
            if client.hello and client.hello.run != run:  # The service has restarted, and ids with it.
                counter, run = SquatCounter(), client.hello.run
                print("Connected. Start squatting.", flush=True)
            for body in frame.bodies:
                if counter.completes_squat(body):
                    print(f"Person {body.id}: {counter.counts[body.id]}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default=DEFAULT_URL)
    try:
        with suppress(KeyboardInterrupt):
            main(parser.parse_args().url)
    except Refused as error:
        sys.exit(str(error))
