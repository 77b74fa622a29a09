"""Films the demo's script, without end."""

from itertools import count

import numpy as np

from ...drivers.frame import Frame
from ..film import Film, RenderedMoment
from ..living_room import FRONT_VIEW, living_room
from ..scene import Person, Scene
from .script import OPENING_SECONDS, ROUND_SECONDS, VISITS


class DemoDriver:
    """Gives frames as fast as they are read, so the caller paces them. The same seed gives the same frames."""

    live = False
    length = None

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._film = Film(Scene((), living_room(), (FRONT_VIEW,), ROUND_SECONDS, seed=seed))
        self._indices = count()
        self._latest: dict[int, tuple[int, Person]] = {}
        """For each visit, the round in which it was last made, and by whom."""

    def read(self) -> Frame:
        return self.render(next(self._indices)).frames[0]

    def close(self) -> None:
        self._latest.clear()

    def render(self, index: int) -> RenderedMoment:
        """Any frame, with the truth about the people who are then in the room."""
        present = self.present(index / self._film.scene.fps)
        return self._film.shoot(index, [(person.at(time), person.appearance) for person, time in present])

    def present(self, elapsed: float) -> list[tuple[Person, float]]:
        """Who is in the room, and for how many seconds they have been."""
        people = []
        for number, visit in enumerate(VISITS):
            rounds, time = divmod(elapsed + OPENING_SECONDS - visit.start, ROUND_SECONDS)
            if rounds < 0:
                continue
            if number not in self._latest or self._latest[number][0] != rounds:
                rng = np.random.default_rng((self._seed, int(rounds), number))
                self._latest[number] = int(rounds), visit.person(rng)
            person = self._latest[number][1]
            if time <= person.motion.seconds:
                people.append((person, time))
        return people
