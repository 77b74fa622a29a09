import re

import numpy as np
from playwright.sync_api import expect
from posewire.protocol.joints import INDEX
from scipy.spatial.transform import Rotation

from ..stream.stand_in import skeleton, tracking
from ..stream.support import TOKEN, wait_for, write_clip
from .pixels import canvas, like, screenshot

BONE_POSITION = "name => avatar.getObjectByName(name).getWorldPosition(avatar.position.clone()).toArray()"
SHIRT = (31, 183, 158)


def test_the_plain_page_draws_people_from_another_origin_with_the_read_only_token(serve, visit, site):
    service = serve(token=TOKEN, allow_origins=[site])
    page = visit(f"{site}/web_page.html#service={service.url}&token={service.tokens.read}")
    expect(page.locator("#status")).to_have_text("People in view: 1")
    rows, columns = canvas(page.locator("canvas")).any(axis=2).nonzero()
    # 1.6 m tall and 1.4 m wide, at 2.5 m, with a focal length of 500 pixels.
    assert 270 < np.ptp(rows) < 340 and 250 < np.ptp(columns) < 320


def test_the_examples_advice_on_tokens_works_and_they_let_go_when_the_camera_fails(serve, visit, site, tmp_path):
    clip = write_clip(tmp_path / "hall", fps=5)
    service = serve(clip, token=TOKEN, allow_origins=[site])
    plain = visit(f"{site}/web_page.html#service={service.url}")
    avatar = visit(f"{service.url}/examples/avatar/", webgl=True, size=(200, 200))
    for page in plain, avatar:
        expect(page.locator("p")).to_contain_text("needs a token")
        advice = re.search(r"#\S+", page.inner_text("p"))[0]
        page.goto(page.url.partition("#")[0] + advice.replace("TOKEN", service.tokens.read))
        expect(page.locator("p")).to_have_text(re.compile("People in view: 1|Following person 1"))
    clip.rename(tmp_path / "gone")
    for page in plain, avatar:
        expect(page.locator("p")).to_contain_text("Camera failed")
    assert not canvas(plain.locator("canvas")).any() and not avatar.evaluate("avatar.visible")


def test_the_avatars_limbs_point_where_the_persons_do(serve, script, visit):
    person = skeleton(knees=70, turn=40)
    positions, rotations = person.pose.positions, person.pose.rotations
    arm = [INDEX[f"left_{name}"] for name in ("shoulder", "elbow", "wrist", "hand")]
    for joints, swing in ((arm, Rotation.from_rotvec([0.3, -0.5, -1])), (arm[1:], Rotation.from_rotvec([0, -1.2, 0]))):
        positions[joints] = positions[joints[0]] + swing.apply(positions[joints] - positions[joints[0]])
        rotations[joints] = (swing * Rotation.from_quat(rotations[joints])).as_quat()
    script(lambda frames: tracking(person))
    page = visit(f"{serve().url}/examples/avatar/", webgl=True, size=(400, 400))
    expect(page.get_by_role("status")).to_have_text("Following person 1")
    wait_for(lambda: like(screenshot(page.locator("canvas")), SHIRT).sum() > 500)

    limbs = (
        (("Arm", "ForeArm", "Hand"), ("shoulder", "elbow", "wrist")),
        (("UpLeg", "Leg", "Foot"), ("hip", "knee", "ankle")),
    )
    for side in ("Left", "Right"):
        for bones, joints in limbs:
            shown = np.diff([page.evaluate(BONE_POSITION, side + bone) for bone in bones], axis=0)
            real = np.diff([positions[INDEX[f"{side.lower()}_{joint}"]] for joint in joints], axis=0)
            np.testing.assert_allclose(unit(shown), unit(real), atol=0.01)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
