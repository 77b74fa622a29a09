// Generated from protocol/ by `python -m posewire.protocol.schema`. Do not edit.

/** Everyone in view at one moment. */
export interface FrameMessage {
  type: "frame";
  version: number;
  /** Counts captured frames from 0; a dropped one leaves a gap. */
  frame: number;
  /** Capture time in Unix seconds, where it is known. */
  time?: number;
  /** Capture time in monotonic seconds since the first frame. */
  elapsed: number;
  /** From images in memory to finished skeletons. */
  compute_ms: number;
  coordinates: "camera" | "image" | "ros" | "unity" | "world";
  simulated: boolean;
  /** Whether it is played from a skeleton file. */
  replay?: boolean;
  /** Whether later frames helped to make it: `track --refine`. */
  refined?: boolean;
  floor?: "assumed" | "found";
  /** Counts the jumps of `world` from 0. Do not compare positions or rotations across a change. */
  world?: number;
  /** From world 0 to this one, once it has jumped. */
  first_world?: Placement;
  layout?: "azure" | "kinect2" | "posewire";
  rotations?: "global" | "parent";
  mirror?: boolean;
  bodies: Body[];
  /** Those that gave an image for this frame. */
  cameras?: CameraView[];
  /** A grey PNG of the first camera's picture: n on `bodies[n - 1]`, and 0 elsewhere. */
  silhouettes?: string;
}

/** Takes a position p to `rotation` p + `position`. */
export interface Placement {
  position: [number, number, number];
  rotation: [number, number, number, number];
}

export interface Body {
  id: number;
  confidence: number;
  joints: Record<string, Joint>;
  /** Of the pelvis, in metres a second. */
  velocity?: [number, number, number];
  /** Standing height in metres. */
  height?: number;
  foot_contact?: FootContact;
  /** Metres. */
  lengths?: Record<string, number>;
  /** Clinical joint angles in degrees. */
  angles?: Record<string, number>;
  /** The `angles` that are guesses. */
  inferred_angles?: string[];
  hands?: Hands;
  posture?: "crouching" | "lying" | "sitting" | "standing" | "unknown";
  /** Those that hold, or were just recognised. */
  gestures?: "clap" | "jump" | "left_hand_raised" | "push" | "right_hand_raised" | "swipe_left" | "swipe_right" | "wave"[];
  /** The named zones that the person is in. */
  zones?: string[];
  /** NAO joint angles in radians, if asked for. */
  nao?: Record<string, number>;
}

export interface Joint {
  /** Metres; in `image`, 0 to 1 across and down, and depth. */
  position: [number, number, number];
  /** xyzw. Turns the bone that starts here from the rest pose. */
  rotation: [number, number, number, number];
  confidence: number;
  state: "inferred" | "tracked";
}

export interface FootContact {
  left: boolean;
  right: boolean;
}

export interface Hands {
  left: Hand;
  right: Hand;
}

export interface Hand {
  state: "closed" | "open" | "unknown";
  /** From 0 to 1; 0 while the state is unknown. */
  confidence: number;
}

/** A camera's lens, in pixels of its depth image as in OpenCV, and where it stood. */
export interface CameraView {
  /** Its number in the rig, from 0. */
  view: number;
  width: number;
  height: number;
  fx: number;
  fy: number;
  cx: number;
  cy: number;
  distortion?: number[];
  /** From the camera (x right, y down, z forward) to the frame's `coordinates`. */
  camera_to_world: [[number, number, number, number], [number, number, number, number], [number, number, number, number], [number, number, number, number]];
}

/** The first message of every subscription. */
export interface Hello {
  type: "hello";
  version: number;
  /** Changes when the service restarts, and with it ids and frame numbers. */
  run: string;
  options: StreamOptions;
  skeleton: RestJoint[];
}

/** What a subscriber chooses in the URL. */
export interface StreamOptions {
  coordinates: "camera" | "image" | "ros" | "unity" | "world";
  layout: "azure" | "kinect2" | "posewire";
  /** Empty for all of the layout's joints. */
  joints: string[];
  rotations: "global" | "parent";
  pose: "raw" | "smoothed";
  max_fps: number | null;
  format: "json" | "msgpack";
  nao: boolean;
  mirror?: boolean;
  person?: "all" | "nearest";
  silhouettes?: boolean;
}

/** A joint of a typical adult in the rest pose, in the subscriber's coordinates. */
export interface RestJoint {
  name: string;
  parent: string | null;
  position: [number, number, number];
  /** Global. The identity, except in the `azure` layout. */
  rotation: [number, number, number, number];
}

/** Sent before the first frame that has the person, or lacks them. */
export interface PersonEvent {
  type: "person";
  event: "entered" | "left";
  id: number;
  frame: number;
}

export interface HandEvent {
  type: "hand";
  side: "left" | "right";
  state: "closed" | "open" | "unknown";
  id: number;
  frame: number;
  elapsed: number;
}

export interface PostureEvent {
  type: "posture";
  posture: "crouching" | "lying" | "sitting" | "standing" | "unknown";
  id: number;
  frame: number;
  elapsed: number;
}

export interface GestureEvent {
  type: "gesture";
  event: "ended" | "started";
  gesture: "clap" | "jump" | "left_hand_raised" | "push" | "right_hand_raised" | "swipe_left" | "swipe_right" | "wave";
  id: number;
  frame: number;
  elapsed: number;
}

export interface ZoneEvent {
  type: "zone";
  event: "entered" | "left";
  zone: string;
  id: number;
  frame: number;
  elapsed: number;
}

/** The subscriber fell so far behind that its oldest events were dropped. */
export interface MissedEvents {
  type: "missed";
  /** Roughly how many. */
  count: number;
}

/** Sent after the hello, and whenever the source or its state changes. */
export interface CameraEvent {
  type: "camera";
  state: "failed" | "missing" | "running" | "starting";
  source: string;
  /** The cause, for a person to read; empty when all is well. */
  message: string;
}

/** Sent before the first frame, and whenever a field changes. */
export interface SceneEvent {
  type: "scene";
  floor: "assumed" | "found";
  /** Cameras that no longer stand where the rig file says. */
  bumped: number[];
  /** Counts the jumps of `world` from 0. Do not compare positions or rotations across a change. */
  world: number;
  /** Why the skeletons may be wrong or incomplete, for a person to read. */
  warnings: string[];
}

/** A recording started or stopped. */
export interface RecordingEvent {
  type: "recording";
  name: string;
  state: "failed" | "recording" | "stopped";
  images: boolean;
  /** Why it failed, or what it lost. */
  message: string;
}

/** Why a subscription or request is refused. */
export interface ErrorMessage {
  type: "error";
  message: string;
}

/** The first line of a skeleton file recorded by the service. */
export interface RecordingHeader {
  type: "header";
  version: number;
  /** The release that wrote it. */
  posewire: string;
  name: string;
  /** Unix seconds. */
  started: number;
  source: string;
  settings: Record<string, unknown>;
}

export interface Status {
  version: number;
  /** The release. */
  posewire: string;
  run: string;
  /** Seconds. */
  uptime: number;
  health: Health;
  camera: CameraEvent;
  simulated: boolean;
  /** Whether the source is a skeleton file. */
  replay: boolean;
  /** Whether the source is a camera, not a recording or the demo. */
  live: boolean;
  /** Whether the latest frame came with colour. */
  color: boolean;
  /** Whether zones limit where people are tracked. */
  zoned: boolean;
  tracker: string;
  /** False while the tracker loads or compiles. */
  ready: boolean;
  /** Which of `color` and `depth` are loaded. */
  detectors: string[];
  /** Null before the first frame. */
  floor: "assumed" | "found" | null;
  bumped: number[];
  /** Why the skeletons may be wrong or incomplete, for a person to read. */
  warnings: string[];
  people: number;
  /** Frames tracked a second, over the last two seconds. */
  fps: number;
  /** Median over the last two seconds. */
  compute_ms: number | null;
  /** Capture to send; median over the last two seconds. */
  latency_ms: number | null;
  /** Tracked since the start. */
  frames: number;
  /** Captured but skipped, because a newer frame had come. */
  dropped: number;
  /** Frames on which the tracker failed. */
  errors: number;
  subscribers: number;
  /** What the caller may do. */
  access: "full" | "read";
  /** Whether the caller may see and record images. */
  images: boolean;
  /** The present or latest recording of this run. */
  recording: RecordingEvent | null;
}

export interface Health {
  healthy: boolean;
  /** What has stopped; `ok` when nothing has. */
  message: string;
}

export interface RecordingRequest {
  /** The date and time, if left out. */
  name?: string;
  images?: boolean;
}

export interface Recording {
  name: string;
  active: boolean;
  /** Unix seconds. */
  started: number;
  /** From its first frame to its last; while it runs, from its start. */
  seconds: number;
  files: RecordingFile[];
  /** As in the `recording` event; kept for this run's latest only. */
  message: string;
}

export interface RecordingFile {
  /** Download it from /v1/recordings/files/NAME. */
  name: string;
  /** Bytes. */
  size: number;
}

export interface DownloadRequest {
  format: "bvh" | "c3d" | "csv" | "glb" | "jsonl" | "mcap" | "trc";
}

export interface Download {
  /** A path on this service that gives the file for 10 minutes, with no token. */
  url: string;
  /** Ends in `.zip` where the format gives each person a file. */
  name: string;
  /** Bytes. */
  size: number;
  /** The export's warnings, for a person to read. */
  message: string;
}

/** The images of one moment with its skeletons in `world`, so that an overlay is in step. */
export interface Preview {
  type: "preview";
  frame: FrameMessage;
  views: PreviewView[];
}

/** One camera's images, free of lens distortion. The intrinsics are those of `depth`. */
export interface PreviewView {
  view: number;
  width: number;
  height: number;
  fx: number;
  fy: number;
  cx: number;
  cy: number;
  /** 4x4, row by row. Camera: x right, y down, z forward. */
  camera_to_world: number[];
  /** Little-endian uint16 millimetres, row by row; 0 is unknown. */
  depth: Uint8Array | null;
  /** JPEG of the same field of view, possibly larger. */
  color: Uint8Array | null;
  /** A byte a pixel: n on the frame's nth body. */
  silhouettes: Uint8Array | null;
}

export interface Setup {
  /** Where changes are kept. */
  file: string;
  /** What `environment` or `flag` sets cannot be changed. */
  origins: Record<string, "dashboard" | "default" | "environment" | "file" | "flag">;
  source: string | null;
  zones: SetupZone[];
  destinations: DestinationStatus[];
  /** The present or latest one of this run. */
  calibration: Calibration | null;
}

/** As in the settings' `tracker.zones`. */
export interface SetupZone {
  /** (x, z) in `world` metres. */
  corners: [number, number][];
  name: string;
  exclude: boolean;
  filter: boolean;
}

export interface DestinationStatus {
  protocol: "osc" | "vmc" | "vrchat";
  /** As it was written. */
  address: string;
  /** Datagrams. */
  sent: number;
  /** The ids that it is being sent. */
  people: number[];
  /** Empty when none is known. UDP does not confirm what arrives. */
  problem: string;
}

export interface Calibration {
  state: "done" | "failed" | "solving" | "starting" | "watching";
  seconds: number;
  /** Seconds so far. */
  watched: number;
  cameras: CalibrationCamera[];
  /** Why it failed, or what is unsure about the result. */
  message: string;
  /** The rig file that it wrote: a choice for the source. */
  rig: string | null;
}

export interface CalibrationCamera {
  source: string;
  /** Why it gives no frames. */
  problem: string;
  /** In its newest frame. */
  people: number;
  floor: boolean;
  /** Where it stands and how surely, for a person to read. */
  result: string;
}

export interface Sources {
  /** All that the source may be set to. */
  choices: Source[];
  /** All that may be calibrated. */
  cameras: Source[];
  /** Why cameras on the USB bus are not among them. */
  problems: string[];
}

export interface Source {
  /** Null for a camera, else the demo. */
  source: string | null;
  label: string;
  warning: string;
}

export interface CalibrationRequest {
  /** The first sets `world`. */
  cameras: string[];
  seconds?: number;
}

export type StreamMessage = FrameMessage | Hello | PersonEvent | HandEvent | PostureEvent | GestureEvent | ZoneEvent | MissedEvents | CameraEvent | SceneEvent | RecordingEvent | ErrorMessage;
