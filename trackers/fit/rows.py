"""The residuals of geometric terms, and the one Jacobian that they share.

A term adds rows. A row is a residual, already weighted, whose change is direction . (d (marker + lever) - d other).
"""

from typing import NamedTuple

import numpy as np

from ..body.model import (
    ANGLE_COUNT,
    BONE_COUNT,
    FIRST_ANGLE,
    FIRST_SHAPE,
    FIRST_TURN,
    PARAMETER_COUNT,
    SHAPE_COUNT,
    BodyModel,
    BodyState,
    PosedBody,
    pose_of,
)
from ..body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE_PARENTS
from ..body.vectors import Real, Vector, add, at, cross, left_jacobian, put, rotate, scale, unrotate
from ..kernel import kernel

NONE = -1
NO_LEVER = np.float32(0), np.float32(0), np.float32(0)
_SPIN, _DRIFT = 0, 3
"""Where each of a twist's two vectors starts."""


class Rows(NamedTuple):
    markers: np.ndarray
    """(capacity, 2): the marker, and the other one or `NONE`."""
    directions: np.ndarray
    """(capacity, 3) times the root of the weight."""
    levers: np.ndarray
    """(capacity, 3) metres from the marker to the point, carried with it, that the residual is measured at."""
    residuals: np.ndarray
    """(capacity,) times the root of the weight."""
    added: np.ndarray
    """(1,) how many rows the terms have added, with those for which there was no room."""


@kernel
def empty_rows(capacity: int) -> Rows:
    directions, levers = np.empty((capacity, 3), np.float32), np.empty((capacity, 3), np.float32)
    markers, residuals = np.empty((capacity, 2), np.int32), np.empty(capacity, np.float32)
    return Rows(markers, directions, levers, residuals, np.zeros(1, np.int64))


@kernel
def add_row(
    rows: Rows, marker: int, lever: Vector, other: int, direction: Vector, residual: Real, weight: Real
) -> None:
    """`weight` is the residual's precision times its robust weight. A row past the capacity is only counted."""
    index, root = rows.added[0], np.sqrt(weight)
    rows.added[0] += 1
    if index < len(rows.residuals):
        rows.markers[index, 0], rows.markers[index, 1] = marker, other
        put(rows.directions, index, scale(direction, root))
        put(rows.levers, index, lever)
        rows.residuals[index] = residual * root


@kernel
def overflowed(rows: Rows) -> bool:
    return rows.added[0] > len(rows.residuals)


@kernel
def _set_hinge(twists: np.ndarray, bone: int, parameter: int, axis: Vector, pivot: Vector) -> None:
    drift = cross(pivot, axis)
    for k in range(3):
        twists[bone, _SPIN + k, parameter], twists[bone, _DRIFT + k, parameter] = axis[k], drift[k]


@kernel
def _bone_twists(model: BodyModel, state: BodyState, body: PosedBody) -> np.ndarray:
    """(bones, 6, parameters): the spin w and drift v with which a parameter moves a bone's points, dx = w x x + v."""
    twists = np.zeros((BONE_COUNT, 6, PARAMETER_COUNT), np.float32)
    rotations, heads, turns, basis = body.bones.rotations, body.bones.heads, body.bones.bind_to_world, model.head_basis
    pose, local = pose_of(state.angles), np.empty((3, 3), np.float32)
    for k in range(3):
        twists[0, _DRIFT + k, k] = 1
        _set_hinge(twists, 0, FIRST_TURN + k, (1.0 * (k == 0), 1.0 * (k == 1), 1.0 * (k == 2)), at(heads, 0))
    angle = 0
    for bone in range(1, BONE_COUNT):
        parent = BONE_PARENTS[bone]
        for k in range(6):
            for parameter in range(PARAMETER_COUNT):
                twists[bone, k, parameter] = twists[parent, k, parameter]
        left_jacobian(at(pose, bone), local)
        while angle < ANGLE_COUNT and ANGLE_BONES[angle] == bone:
            axis = ANGLE_AXES[angle]
            spin = rotate(rotations, parent, (local[0, axis], local[1, axis], local[2, axis]))
            _set_hinge(twists, bone, FIRST_ANGLE + angle, spin, at(heads, bone))
            angle += 1
        # Shape moves the joint about which this bone turns away from its parent.
        for i in range(3):
            for j in range(3):
                gap = turns[parent, i, j] - turns[bone, i, j]
                for coefficient in range(SHAPE_COUNT):
                    twists[bone, _DRIFT + i, FIRST_SHAPE + coefficient] += gap * basis[bone, j, coefficient]
    return twists


@kernel
def jacobian(model: BodyModel, state: BodyState, body: PosedBody, rows: Rows) -> np.ndarray:
    """(rows, parameters), exact for linear blend skinning.

    A lever turns with the mean spin of its marker's bones, which is exact only where one bone carries the marker.
    """
    if overflowed(rows):
        raise IndexError("more rows were added than there is room for")
    twists = _bone_twists(model, state, body)
    turns, shifts, bind_markers = body.bones.bind_to_world, body.bones.shifts, body.bind_markers
    carriers, weights, basis = model.skin.bones, model.skin.weights, model.marker_basis
    markers, directions, levers = rows.markers, rows.directions, rows.levers
    result = np.zeros((rows.added[0], PARAMETER_COUNT), np.float32)
    for row in range(rows.added[0]):
        for is_other in range(2):
            marker = markers[row, is_other]
            if marker == NONE:
                continue
            in_bind = (np.float32(0), np.float32(0), np.float32(0))
            for k in range(3):
                weight, bone = weights[marker, k], carriers[marker, k]
                if weight == 0:
                    break
                force = scale(at(directions, row), -weight if is_other else weight)
                place = add(rotate(turns, bone, at(bind_markers, marker)), at(shifts, bone))
                torque = cross(place if is_other else add(place, at(levers, row)), force)
                in_bind = add(in_bind, unrotate(turns, bone, force))
                for p in range(PARAMETER_COUNT):
                    result[row, p] += (
                        torque[0] * twists[bone, _SPIN, p]
                        + torque[1] * twists[bone, _SPIN + 1, p]
                        + torque[2] * twists[bone, _SPIN + 2, p]
                        + force[0] * twists[bone, _DRIFT, p]
                        + force[1] * twists[bone, _DRIFT + 1, p]
                        + force[2] * twists[bone, _DRIFT + 2, p]
                    )
            for s in range(SHAPE_COUNT):
                result[row, FIRST_SHAPE + s] += (
                    in_bind[0] * basis[marker, 0, s]
                    + in_bind[1] * basis[marker, 1, s]
                    + in_bind[2] * basis[marker, 2, s]
                )
    return result
