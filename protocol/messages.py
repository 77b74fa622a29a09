"""The messages of the stream and of skeleton files. `schema.py` turns them into JSON Schema and TypeScript."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from .inferred import inferred_angles

VERSION = 1

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
MatrixRow = tuple[float, float, float, float]
Coordinates = Literal["world", "camera", "ros", "unity", "image"]
WhichPeople = Literal["all", "nearest"]
LayoutName = Literal["posewire", "kinect2", "azure"]
Rotations = Literal["global", "parent"]
Floor = Literal["found", "assumed"]
CameraState = Literal["starting", "running", "missing", "failed"]
HandState = Literal["open", "closed", "unknown"]
Posture = Literal["standing", "sitting", "crouching", "lying", "unknown"]
Gesture = Literal["left_hand_raised", "right_hand_raised", "wave", "swipe_left", "swipe_right", "clap", "push", "jump"]
_WORLD = Meta(description="Counts the jumps of `world` from 0. Do not compare positions or rotations across a change.")
_SILHOUETTES = Meta(description="A grey PNG of the first camera's picture: n on `bodies[n - 1]`, and 0 elsewhere.")
WARNINGS = Meta(description="Why the skeletons may be wrong or incomplete, for a person to read.")


class Joint(Struct, gc=False):
    position: Annotated[Vector, Meta(description="Metres; in `image`, 0 to 1 across and down, and depth.")]
    rotation: Annotated[Quaternion, Meta(description="xyzw. Turns the bone that starts here from the rest pose.")]
    confidence: float
    state: Literal["tracked", "inferred"]


class FootContact(Struct):
    left: bool
    right: bool


class Hand(Struct, frozen=True):
    state: HandState
    confidence: Annotated[float, Meta(description="From 0 to 1; 0 while the state is unknown.")]


class Hands(Struct, frozen=True):
    left: Hand
    right: Hand


UNKNOWN_HAND = Hand("unknown", 0.0)
UNKNOWN_HANDS = Hands(UNKNOWN_HAND, UNKNOWN_HAND)


class Body(Struct, kw_only=True, omit_defaults=True):
    id: int
    confidence: float
    joints: dict[str, Joint]
    velocity: Annotated[Vector | None, Meta(description="Of the pelvis, in metres a second.")] = None
    height: Annotated[float | None, Meta(description="Standing height in metres.")] = None
    foot_contact: FootContact | None = None
    lengths: Annotated[dict[str, float] | None, Meta(description="Metres.")] = None
    angles: Annotated[dict[str, float] | None, Meta(description="Clinical joint angles in degrees.")] = None
    inferred_angles: Annotated[list[str] | None, Meta(description="The `angles` that are guesses.")] = None
    hands: Hands | None = None
    posture: Posture | None = None
    gestures: Annotated[list[Gesture] | None, Meta(description="Those that hold, or were just recognised.")] = None
    zones: Annotated[list[str] | None, Meta(description="The named zones that the person is in.")] = None
    nao: Annotated[dict[str, float] | None, Meta(description="NAO joint angles in radians, if asked for.")] = None

    def tracked_joints(self) -> set[str]:
        return {name for name, joint in self.joints.items() if joint.state == "tracked"}


class Placement(Struct):
    """Takes a position p to `rotation` p + `position`."""

    position: Vector
    rotation: Quaternion


class CameraView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A camera's lens, in pixels of its depth image as in OpenCV, and where it stood."""

    view: Annotated[int, Meta(description="Its number in the rig, from 0.")]
    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()
    camera_to_world: Annotated[
        tuple[MatrixRow, MatrixRow, MatrixRow, MatrixRow],
        Meta(description="From the camera (x right, y down, z forward) to the frame's `coordinates`."),
    ]


class FrameMessage(Struct, tag="frame", kw_only=True, omit_defaults=True):
    """Everyone in view at one moment."""

    version: int
    frame: Annotated[int, Meta(description="Counts captured frames from 0; a dropped one leaves a gap.")]
    time: Annotated[float | None, Meta(description="Capture time in Unix seconds, where it is known.")] = None
    elapsed: Annotated[float, Meta(description="Capture time in monotonic seconds since the first frame.")]
    compute_ms: Annotated[float, Meta(description="From images in memory to finished skeletons.")]
    coordinates: Coordinates
    simulated: bool
    replay: Annotated[bool, Meta(description="Whether it is played from a skeleton file.")] = False
    refined: Annotated[bool, Meta(description="Whether later frames helped to make it: `track --refine`.")] = False
    floor: Floor | None = None
    world: Annotated[int | None, _WORLD] = None
    first_world: Annotated[Placement | None, Meta(description="From world 0 to this one, once it has jumped.")] = None
    layout: LayoutName = "posewire"
    rotations: Rotations = "global"
    mirror: bool = False
    bodies: list[Body]
    cameras: Annotated[list[CameraView] | None, Meta(description="Those that gave an image for this frame.")] = None
    silhouettes: Annotated[bytes | None, _SILHOUETTES] = None

    def __post_init__(self) -> None:
        for body in self.bodies:
            if body.angles is not None and body.inferred_angles is None:  # Older files do not say.
                body.inferred_angles = inferred_angles(body.tracked_joints(), self.floor == "assumed")


class StreamOptions(Struct, frozen=True, kw_only=True):
    """What a subscriber chooses in the URL."""

    coordinates: Coordinates = "world"
    layout: LayoutName = "posewire"
    joints: Annotated[tuple[str, ...], Meta(description="Empty for all of the layout's joints.")] = ()
    rotations: Rotations = "global"
    pose: Literal["smoothed", "raw"] = "smoothed"
    max_fps: Annotated[float, Meta(gt=0, le=1000)] | None = None
    format: Literal["json", "msgpack"] = "json"
    nao: bool = False
    mirror: bool = False
    person: WhichPeople = "all"
    silhouettes: bool = False


LATER_OPTIONS = ("mirror", "person", "silhouettes")
"""A hello has these only where they are set: the first Python client fails on an option that it does not know."""


class RestJoint(Struct):
    """A joint of a typical adult in the rest pose, in the subscriber's coordinates."""

    name: str
    parent: str | None
    position: Vector
    rotation: Annotated[Quaternion, Meta(description="Global. The identity, except in the `azure` layout.")]


class Hello(Struct, tag="hello", kw_only=True):
    """The first message of every subscription."""

    version: int
    run: Annotated[str, Meta(description="Changes when the service restarts, and with it ids and frame numbers.")]
    options: StreamOptions
    skeleton: list[RestJoint]


class PersonEvent(Struct, tag="person", kw_only=True):
    """Sent before the first frame that has the person, or lacks them."""

    event: Literal["entered", "left"]
    id: int
    frame: int


class HandEvent(Struct, tag="hand", kw_only=True):
    side: Literal["left", "right"]
    state: HandState
    id: int
    frame: int
    elapsed: float


class PostureEvent(Struct, tag="posture", kw_only=True):
    posture: Posture
    id: int
    frame: int
    elapsed: float


class GestureEvent(Struct, tag="gesture", kw_only=True):
    event: Literal["started", "ended"]
    gesture: Gesture
    id: int
    frame: int
    elapsed: float


class ZoneEvent(Struct, tag="zone", kw_only=True):
    event: Literal["entered", "left"]
    zone: str
    id: int
    frame: int
    elapsed: float


class MissedEvents(Struct, tag="missed"):
    """The subscriber fell so far behind that its oldest events were dropped."""

    count: Annotated[int, Meta(description="Roughly how many.")]


class CameraEvent(Struct, tag="camera", kw_only=True):
    """Sent after the hello, and whenever the source or its state changes."""

    state: CameraState
    source: str
    message: Annotated[str, Meta(description="The cause, for a person to read; empty when all is well.")] = ""


class SceneEvent(Struct, tag="scene", kw_only=True):
    """Sent before the first frame, and whenever a field changes."""

    floor: Floor
    bumped: Annotated[list[int], Meta(description="Cameras that no longer stand where the rig file says.")]
    world: Annotated[int, _WORLD] = 0
    warnings: Annotated[list[str], WARNINGS] = []


class RecordingEvent(Struct, tag="recording", kw_only=True):
    """A recording started or stopped."""

    name: str
    state: Literal["recording", "stopped", "failed"]
    images: bool
    message: Annotated[str, Meta(description="Why it failed, or what it lost.")] = ""


class ErrorMessage(Struct, tag="error"):
    """Why a subscription or request is refused."""

    message: str


class RecordingHeader(Struct, tag="header", kw_only=True):
    """The first line of a skeleton file recorded by the service."""

    version: int
    posewire: Annotated[str, Meta(description="The release that wrote it.")]
    name: str
    started: Annotated[float, Meta(description="Unix seconds.")]
    source: str
    settings: dict[str, Any]


BodyEvent = PersonEvent | HandEvent | PostureEvent | GestureEvent | ZoneEvent
StreamMessage = (
    FrameMessage | Hello | BodyEvent | MissedEvents | CameraEvent | SceneEvent | RecordingEvent | ErrorMessage
)
