"""A NAO figure that copies you, drawn from the stream's angles alone. Start `posewire serve`, then:

    pip install matplotlib
    python examples/nao_figure.py [URL] [--picture nao.png]

To drive a real NAO, pass the same angles on: motion.setAngles(list(angles), list(angles.values()), 0.5)
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure
from posewire.protocol.client import DEFAULT_URL, Client, Refused
from posewire.protocol.messages import StreamOptions
from scipy.spatial.transform import Rotation

Angles = dict[str, float]
# A motor, its axis, and the link that follows it, in metres. The torso's frame is x forward, y left, z up.
Link = tuple[str, str, tuple[float, float, float]]
HEAD: list[Link] = [("HeadYaw", "z", (0, 0, 0)), ("HeadPitch", "y", (0, 0, 0.06)), ("", "z", (0.06, 0, 0))]
TRUNK = np.array([[0, 0.098, 0.1], [0, -0.098, 0.1], [0, -0.05, -0.085], [0, 0.05, -0.085], [0, 0.098, 0.1]])
VIEWS = {"from the front": (1, 2), "from its right": (0, 2), "from above": (1, 0)}


def arm(side: str, outward: int) -> list[Link]:
    return [
        (f"{side}ShoulderPitch", "y", (0, 0, 0)),
        (f"{side}ShoulderRoll", "z", (0.105, outward * 0.015, 0)),
        (f"{side}ElbowYaw", "x", (0, 0, 0)),
        (f"{side}ElbowRoll", "z", (0.056, 0, 0)),
        (f"{side}WristYaw", "x", (0.058, 0, -0.012)),
    ]


def limbs(angles: Angles) -> list[np.ndarray]:
    """The points (n, 3) along the head, the left arm and the right arm."""
    lines = []
    for start, links in (((0, 0, 0.1265), HEAD), (TRUNK[0], arm("L", 1)), (TRUNK[1], arm("R", -1))):
        points, turn = [np.array(start)], Rotation.identity()
        for motor, axis, link in links:
            turn = turn * Rotation.from_euler(axis, angles.get(motor, 0.0))
            points.append(points[-1] + turn.apply(link))
        lines.append(np.array(points))
    return lines


class Drawing:
    def __init__(self) -> None:
        self.figure: Figure = plt.figure("NAO", figsize=(10, 3.8), layout="tight")
        self._lines = []
        for axes, (title, plane) in zip(self.figure.subplots(1, len(VIEWS)), VIEWS.items(), strict=True):
            axes.set(title=title, xlim=(-0.33, 0.33), ylim=(-0.3, 0.36), aspect="equal", xticks=[], yticks=[])
            axes.yaxis.set_inverted(title == "from above")
            axes.plot(*TRUNK[:, plane].T, color="silver", linewidth=6)
            for limb, label in enumerate(("head", "left", "right")):
                self._lines.append((axes.plot([], [], "o-", linewidth=5, markersize=9, label=label)[0], limb, plane))
        self.figure.axes[0].legend(loc="lower left")

    def show(self, angles: Angles) -> None:
        points = limbs(angles)
        for line, limb, plane in self._lines:
            line.set_data(*points[limb][:, plane].T)


def robot_angles(client: Client) -> Iterator[Angles]:
    """Only the person whom the robot copies has `nao`."""
    return (body.nao for frame in client.frames() for body in frame.bodies if body.nao)


def watch(client: Client, drawing: Drawing) -> None:
    """Receives on a thread, so that the window stays alive while no one is in view."""
    latest: Angles = {}

    def receive() -> None:
        try:
            for angles in robot_angles(client):
                latest.update(angles)
        except Refused as error:
            print(error, file=sys.stderr)

    receiver = Thread(target=receive, daemon=True)
    receiver.start()
    while receiver.is_alive() and plt.fignum_exists("NAO"):
        drawing.show(latest)
        plt.pause(0.03)


def main() -> None:
    parser = argparse.ArgumentParser(description="A NAO figure that copies you.")
    parser.add_argument("url", nargs="?", default=DEFAULT_URL)
    parser.add_argument("--picture", help="save the figure after 30 frames of a person, and open no window")
    arguments, drawing = parser.parse_args(), Drawing()
    with Client(arguments.url, StreamOptions(nao=True)) as client:
        if arguments.picture:
            for _, angles in zip(range(30), robot_angles(client), strict=False):
                drawing.show(angles)
            drawing.figure.savefig(arguments.picture)
        elif drawing.figure.canvas.required_interactive_framework is None:
            sys.exit("Matplotlib cannot open a window here; pass --picture FILE")
        else:
            watch(client, drawing)


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            main()
    except Refused as error:
        sys.exit(str(error))
