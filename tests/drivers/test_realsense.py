import gc
import threading
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import pytest
from posewire.drivers.discovery import attached, open_camera
from posewire.drivers.driver import CameraMissing, SourceError
from posewire.drivers.registration import ColorRegistration
from posewire.drivers.registry import open_path

from tests.needs import shared

from .scenes import CAMERA, assert_same, frames_of, scene, wait_for
from .vendor_files import SoftwareRealSense, realsense, write_db3


def played(path):
    realsense()
    with closing(open_path(str(path))) as driver:
        return list(iter(driver.read, None))


@contextmanager
def plugged_in(*softwares):
    from posewire.drivers.realsense.library import context

    # The library lists a software device only while the list that announced it is alive.
    announced = []
    context().set_devices_changed_callback(lambda event: announced.append(event.get_new_devices()))
    for software in softwares:
        software.device.add_to(context())
    wait_for(lambda: len(announced) == len(softwares))
    try:
        yield
    finally:
        announced.clear()
        context.cache_clear()
        gc.collect()


def test_a_db3_in_other_units_and_bgr_gives_the_same_frames(tmp_path):
    frames = scene(40)
    assert_same(frames_of(write_db3(tmp_path / "a.db3", frames, units=0.0001, color_format="bgr8")), frames)


def test_opening_a_file_never_waits_for_its_own_reader(tmp_path):
    """The library can start delivering before `resume` returns, now and then."""
    path, counts = write_db3(tmp_path / "a.db3", scene(40)), []
    from posewire.drivers.realsense.recording import RealSenseRecording

    def play_often():
        for _ in range(100):
            with closing(RealSenseRecording(path)) as recording:
                counts.append(len(list(iter(recording.read, None))))

    player = threading.Thread(target=play_often, daemon=True)
    player.start()
    player.join(120)
    assert counts == [40] * 100


@pytest.mark.parametrize("name", ["synthetic.db3", "synthetic_legacy.bag"])
def test_every_pair_of_a_vendor_file_comes_once(name):
    frames = played(shared(f"native/{name}"))
    assert [frame.index for frame in frames] == list(range(30))
    assert all(frame.color is not None for frame in frames)
    assert frames[-1].elapsed == pytest.approx(29 / 30)


def test_a_real_bag_is_registered_as_the_library_would():
    rs, path = realsense(), shared("native/realsense-real.bag")
    from posewire.drivers.realsense.library import camera_of, new_context, pose_between

    first, second = played(path)
    assert first.color is not None
    assert second.color is None, "its only colour image must not be used twice"
    context = new_context()
    sensors = context.load_device(str(path)).query_sensors()
    depth, color = (sensor.get_stream_profiles()[0] for sensor in sensors)
    pixels = ColorRegistration(first.camera, camera_of(color, ""), pose_between(depth, color)).color_pixels(first.depth)
    lenses = [profile.as_video_stream_profile().get_intrinsics() for profile in (depth, color)]
    for x, y in (200, 150), (330, 240), (480, 330):
        point = rs.rs2_deproject_pixel_to_point(lenses[0], [x, y], first.depth[y, x] * first.camera.depth_scale)
        point = rs.rs2_transform_point_to_point(depth.get_extrinsics_to(color), point)
        assert pixels[:, y, x] == pytest.approx(rs.rs2_project_point_to_pixel(lenses[1], point), abs=0.01)


def test_a_db3_without_frames_is_refused_and_does_not_hang(tmp_path):
    with pytest.raises(SourceError, match=r"none\.db3: holds no depth frames"):
        frames_of(write_db3(tmp_path / "none.db3", [], CAMERA))


def test_a_live_camera_is_chosen_by_serial_and_outlasts_the_frame_pool():
    ours, other = SoftwareRealSense(CAMERA, "222", units=0.00025, imu=True), SoftwareRealSense(CAMERA, "111")
    with plugged_in(ours, other):
        assert {device.source for device in attached("realsense")} == {"realsense:111", "realsense:222"}
        with pytest.raises(CameraMissing, match=r"realsense:333: .*attached are"):
            open_camera("realsense:333")
        with closing(open_camera("realsense:222")) as driver:
            ours.accelerate(0, -9.81 * np.cos(0.3), -9.81 * np.sin(0.3))
            frames, read = scene(40), []
            for frame in frames:
                ours.push(frame)
                read.append(driver.read())
            assert ours.color_sensor.get_option(ours.rs.option.auto_exposure_priority) == 0
    assert_same(read, frames)
    assert read[-1].gravity == pytest.approx([0, np.cos(0.3), np.sin(0.3)], abs=1e-5)


def test_stalled_colour_a_wrapped_clock_and_silence():
    software, frames = SoftwareRealSense(CAMERA), scene(4)
    with plugged_in(software), closing(open_camera("camera")) as driver:
        software.push(frames[0], clock_ms=4_294_960.0)
        for frame in frames[1:]:
            software.push(frame, color=False, clock_ms=0.0)
        assert_same([driver.read() for _ in range(3)], [frames[0], *(replace(f, color=None) for f in frames[1:3])])
        with pytest.raises(SourceError, match="no depth frame came"):
            driver.read()


@pytest.mark.parametrize(
    ("usb", "modes", "chosen"),
    [
        ("3.2", [(1280, 720, 30), (848, 480, 90), (848, 480, 30), (640, 480, 30)], (848, 480, 30)),
        ("2.1", [(1280, 720, 6), (848, 480, 10), (640, 480, 15), (640, 480, 30)], (640, 480, 30)),
    ],
)
def test_the_mode_suits_the_link(usb, modes, chosen):
    software = SoftwareRealSense(CAMERA, usb=usb, modes=modes)
    with plugged_in(software), closing(open_camera("realsense")):
        mode = software.depth_sensor.get_active_streams()[0].as_video_stream_profile()
        assert (mode.width(), mode.height(), mode.fps()) == chosen
        assert ("USB 2" in (attached("realsense")[0].warning or "")) == (usb == "2.1")
        with pytest.raises(SourceError, match="close any other program"):
            open_camera("realsense")


def test_a_d405_gives_depth_and_colour_from_its_one_sensor():
    software, frames = SoftwareRealSense(CAMERA, d405=True), scene(3)
    with plugged_in(software), closing(open_camera("realsense")) as driver:
        for frame in frames:
            software.push(frame)
        assert_same([driver.read() for _ in frames], frames)
        assert driver.warning is None


def test_a_d405_gets_one_size_and_rate_for_both():
    software = SoftwareRealSense(CAMERA, d405=True, modes=[(848, 480, 30), (640, 480, 30)])
    for mode in (848, 480, 15), (640, 480, 30), (960, 540, 30):
        software.add_color_mode(CAMERA, *mode)
    with plugged_in(software), closing(open_camera("realsense")):
        assert software.active_modes() == [(640, 480, 30)] * 2


def test_depth_goes_on_while_another_program_has_the_colour():
    software, [frame] = SoftwareRealSense(CAMERA), scene(1)
    software.color_sensor.open(software.color)
    with plugged_in(software), closing(open_camera("realsense")) as driver:
        software.push(frame, color=False)
        assert_same([driver.read()], [replace(frame, color=None)])
        assert "depth alone" in driver.warning
        assert software.color_sensor.get_option(software.rs.option.auto_exposure_priority) == 1


@pytest.mark.parametrize(("usb", "fps"), [("2.1", 15), ("3.2", 30)])
def test_only_a_usb_2_link_steps_down(usb, fps):
    modes = [(640, 480, 30), (640, 480, 15), (640, 480, 6)]
    software = SoftwareRealSense(CAMERA, usb=usb, modes=modes)
    for mode in modes:
        software.add_color_mode(CAMERA, *mode)
    with plugged_in(software), closing(open_camera("realsense")) as driver:
        driver.step_down()
        assert software.active_modes() == [(640, 480, fps)] * 2
        assert ("15 Hz" in (driver.warning or "")) == (fps == 15)
