"""A loaded skeleton file as a pandas table."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas

from .joints import JOINTS
from .person import Person, PersonRows

_SIDES = "left", "right"


def table(people: Mapping[int, Person], start: float) -> pandas.DataFrame:
    """`start` is the file's first `elapsed`."""
    everyone = [*people.values()] or [PersonRows().person(0, np.zeros((0, 7)))]  # An empty table has columns too.
    tables = [pandas.DataFrame(_columns(person, start), copy=len(everyone) == 1) for person in everyone]
    if len(tables) == 1:
        return tables[0]
    return pandas.concat(tables, ignore_index=True).sort_values(["frame", "person"], ignore_index=True)


def _columns(person: Person, start: float) -> dict[str, Any]:
    columns: dict[str, Any] = {
        "frame": person.frame,
        "seconds": (person.elapsed - start).round(6),
        "time": person.time,
        "person": np.full(len(person), person.id),
        "confidence": person.confidence,
        **{f"{side}_foot_contact": person.foot_contact[:, index] for index, side in enumerate(_SIDES)},
        **person.angles,
    }
    for index, joint in enumerate(JOINTS):
        columns |= zip((f"{joint}_{axis}" for axis in "xyz"), person.positions[:, index].T, strict=True)
        columns |= zip((f"{joint}_q{axis}" for axis in "xyzw"), person.rotations[:, index].T, strict=True)
        columns[f"{joint}_confidence"] = person.joint_confidence[:, index]
        states = person.tracked[:, index].astype(np.int8)
        columns[f"{joint}_state"] = pandas.Categorical.from_codes(states, pandas.Index(["inferred", "tracked"]))
    columns |= {"height": person.height} | {f"{name}_length": each for name, each in person.lengths.items()}
    for index, side in enumerate(_SIDES):
        columns[f"{side}_grip"] = person.hands[:, index]
        columns[f"{side}_grip_confidence"] = person.hand_confidence[:, index]
    columns["posture"] = person.posture
    return columns | {"gestures": [*map(";".join, person.gestures)], "zones": [*map(";".join, person.zones)]}
