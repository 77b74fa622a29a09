from dataclasses import replace

import numpy as np
from posewire.service.tracking.guard import RESTART_AFTER, GuardedTracker
from posewire.trackers.tracker import TrackerOptions
from scipy.spatial.transform import RigidTransform

from .stand_in import CAMERA_TO_WORLD, ONE_PERSON
from .support import receive, status, subscribe, until, wait_for
from .test_failures import FRAME

JUMP = replace(ONE_PERSON, world_change=np.eye(4))


def test_a_subscriber_that_skips_the_frame_of_a_jump_is_told_before_its_next(serve, script):
    service = serve()
    with subscribe(service, "max_fps=2") as socket:
        assert until(socket, "scene")["world"] == until(socket, "frame")["world"] == 0
        answers = iter([JUMP, ONE_PERSON, JUMP])
        script(lambda frames: next(answers, ONE_PERSON))
        told = 0
        while (message := receive(socket))["type"] != "frame" or message["world"] < 2:
            told = message["world"] if message["type"] == "scene" else told
        assert told == message["world"] == 2


def test_a_jump_counts_though_its_frame_is_lost_and_so_does_a_restart(script):
    tracker = GuardedTracker(TrackerOptions())
    assert tracker.track([FRAME]).world == 0
    script(lambda frames: JUMP)
    assert tracker.track([replace(FRAME, elapsed=np.nan)]) is None
    script(lambda frames: ONE_PERSON)
    assert tracker.track([FRAME]).world == 1
    script(lambda frames: 1 / 0)
    for _ in range(RESTART_AFTER):
        tracker.track([FRAME])
    script(lambda frames: ONE_PERSON)
    assert [tracker.track([FRAME]).world for _ in range(2)] == [2, 2]


def test_first_world_follows_the_camera_through_jumps_a_bad_jump_and_a_restart(script):
    tracker, camera = GuardedTracker(TrackerOptions()), CAMERA_TO_WORLD
    assert tracker.track([FRAME]).message().first_world is None
    for step, told in enumerate(["rightly", "rightly", "as NaN", "by a restart"]):
        change = RigidTransform.from_exp_coords(np.random.default_rng(step).normal(size=6)).as_matrix()
        camera = change @ camera
        moved = replace(ONE_PERSON, camera_to_world={0: camera})
        world_change = {"rightly": change, "as NaN": change * np.nan}.get(told)
        answers = iter([replace(moved, world_change=world_change)])
        script(lambda frames, answers=answers, moved=moved: next(answers, moved))
        if told == "by a restart":
            tracker.start_over()
        moment = [tracker.track([FRAME]) for _ in range(2)][-1]
        assert moment.world == step + 1 and np.allclose(moment.first_world @ CAMERA_TO_WORLD, camera)


def test_warnings_are_logged_once_and_shown_while_they_hold(serve, script, caplog):
    service, warning = serve(), "100% of the bodies are tiny: check depth_scale"
    with subscribe(service) as socket:
        until(socket, "scene", warnings=[])
        for warnings in [[warning], []] * 2:
            script(lambda frames, warnings=warnings: replace(ONE_PERSON, warnings=tuple(warnings)))
            until(socket, "scene", warnings=warnings)
            wait_for(lambda warnings=warnings: status(service)["warnings"] == warnings)
    assert caplog.messages.count(warning) == 1
