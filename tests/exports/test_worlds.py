"""Live files, in which the floor is found or corrected along the way."""

from dataclasses import replace

import ezc3d
import numpy as np
import pygltflib
import pytest
from posewire.protocol.errors import InputError
from posewire.protocol.messages import StreamOptions
from posewire.service.tracking.guard import GuardedTracker
from posewire.trackers.tracker import Pose, TrackerOptions
from scipy.spatial.transform import RigidTransform, Rotation
from trc import TRCData

from ..outputs.motion import body, frame, posed
from ..stream.stand_in import skeleton, tracking
from ..stream.test_failures import FRAME
from .readers import READERS, csv_rows, read_trc
from .test_formats import EVEN, dancing, truth, worst_mm

TRUE_TO_WORLD = [RigidTransform.from_exp_coords(twist) for twist in ([1.2, 0, 0, 0, 2, 1], [0, 0.1, 0.2, 0, -0.4, 0])]
TRUE_TO_WORLD.append(RigidTransform.identity())


@pytest.fixture
def live(script):
    """A dance in three worlds of ten frames each: an assumed floor, a wrong one and the right one."""

    def answer(frames):
        stretch, step = divmod(frames[0].index, 10)
        to_world, (positions, rotations) = TRUE_TO_WORLD[stretch], dancing(frames[0].elapsed)
        pose = Pose(to_world.apply(positions), (to_world.rotation * Rotation.from_quat(rotations)).as_quat())
        change = (to_world * TRUE_TO_WORLD[stretch - 1].inv()).as_matrix() if stretch and not step else None
        person = replace(skeleton(), pose=pose, tracked=np.ones(23, bool))
        return replace(tracking(person, floor_found=stretch > 0), world_change=change)

    script(answer)
    tracker = GuardedTracker(TrackerOptions())
    moments = [tracker.track([replace(FRAME, index=index, elapsed=t)]) for index, t in enumerate(EVEN)]
    return lambda **options: [moment.message(StreamOptions(**options)) for moment in moments]


def floor_in(path):
    if path.suffix == ".c3d":
        return ezc3d.c3d(str(path))["parameters"]["POSEWIRE"]["FLOOR"]["value"][0]
    if path.suffix == ".glb":
        return pygltflib.GLTF2().load_binary(path).asset.extras["floor"]
    if path.suffix == ".csv":
        return csv_rows(path)[0]["floor"]
    data = TRCData()
    data.load(path)
    return "assumed" if "floor:assumed" in data["FileName"] else "found"


@pytest.mark.parametrize("coordinates", ["world", "ros", "unity"])
@pytest.mark.parametrize("ending", ["bvh", "trc", "c3d", "glb"])
def test_the_whole_motion_stands_on_the_last_floor(exported, live, caplog, ending, coordinates):
    frames = live(coordinates=coordinates)
    del frames[10], frames[19]  # The frames of the jumps themselves may be lost.
    path = exported(frames, ending)
    times, joints = READERS[ending](path)
    assert worst_mm(joints, truth(times)) < 3
    assert not caplog.text and (ending == "bvh" or floor_in(path) == "found")


def test_csv_keeps_the_numbers_and_tells_of_the_jumps(exported, live, caplog):
    rows = csv_rows(exported(live(), "csv"))
    assert [(row["floor"], row["world"]) for row in rows[::10]] == [("assumed", "0"), ("found", "1"), ("found", "2")]
    assert "jumps at frame 10" in caplog.text


def test_camera_coordinates_do_not_jump(exported, live, caplog):
    frames = live(coordinates="camera")
    exported(frames, "trc")
    assert frames[-1].first_world is None and not caplog.text


def test_an_old_file_does_not_say_how_far_it_jumps(exported, live, caplog):
    frames = live()[:20]
    for one in frames:
        one.world = one.first_world = None
    assert floor_in(exported(frames, "c3d")) == "assumed" and "jumps at frame 10" in caplog.text
    caplog.clear()
    for one in frames[:10]:
        one.bodies = []
    assert floor_in(exported(frames, "glb")) == "found" and not caplog.text


def test_the_demo_stays_on_its_own_floor(exported, live):
    frames = live()
    for one in frames[:10]:
        one.simulated, one.bodies = True, [body(dancing(one.elapsed))]
    assert worst_mm(read_trc(exported(frames, "trc"))[1], truth(EVEN)) < 0.1


def test_a_jump_that_is_no_rotation_is_refused(exported, live):
    frames = live()
    frames[20].first_world.rotation = (0, 0, 0, 0)
    with pytest.raises(InputError, match=r"in\.jsonl.*first_world"):
        exported(frames, "trc")


@pytest.mark.parametrize("ending", READERS)
def test_an_assumed_floor_is_passed_on(exported, caplog, ending):
    only = frame(0, body(posed()))
    only.floor = "assumed"
    path = exported([only], ending)
    assert "the floor is assumed" in caplog.text and (ending == "bvh" or floor_in(path) == "assumed")
