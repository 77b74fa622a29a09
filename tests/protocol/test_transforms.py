import numpy as np
from posewire.protocol import quaternions
from posewire.protocol.joints import PARENTS
from posewire.protocol.transforms import parent_relative_positions, parent_relative_rotations
from scipy.spatial.transform import Rotation


def test_quaternions_of_any_length_give_scipys_matrices():
    turns = np.random.default_rng(0).normal(size=(50, 4))
    assert np.allclose(quaternions.to_matrix(turns), Rotation.from_quat(turns).as_matrix())


def test_joints_relative_to_their_parents_compose_to_the_global_pose():
    rng = np.random.default_rng(0)
    positions = rng.normal(size=(5, len(PARENTS), 3))
    rotations = Rotation.random(5 * len(PARENTS), rng=rng).as_quat().reshape(5, -1, 4)
    offsets = parent_relative_positions(positions, rotations, PARENTS)
    turns = parent_relative_rotations(rotations, PARENTS)
    for joint, parent in enumerate(PARENTS):
        above = Rotation.identity() if parent < 0 else Rotation.from_quat(rotations[:, parent])
        start = 0 if parent < 0 else positions[:, parent]
        assert np.allclose(start + above.apply(offsets[:, joint]), positions[:, joint])
        assert np.allclose((above * Rotation.from_quat(turns[:, joint])).as_quat(), rotations[:, joint])
