import { Box3, Euler, type Matrix4, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Body } from "../messages.gen";

/** Radians: round from behind the first camera, and up from level. */
const PRESETS = {
  overview: { around: 0.7, up: 0.28 },
  front: { around: 0, up: 0.09 },
  side: { around: Math.PI / 2, up: 0.09 },
  top: { around: 0, up: Math.PI / 2 - 0.01 },
};
export type Preset = keyof typeof PRESETS;

const KEY_TURN = 0.12;
const KEY_ZOOM = 1.15;
/** Metres. The view holds still until its best place is this far off. */
const SLACK = 0.6;
/** The view covers where people have stood for this many seconds, so that it does not chase them. */
const MEMORY = 10;
/** Metres round a person's place, and the height that they may reach. */
const [ELBOW_ROOM, HEADROOM] = [0.45, 2];
/** The share of the view that may be filled; toolbars lie over the rest. */
const FILL = 0.92;
const GLIDE_MS = 250;

/** Where the room is seen from. A preset keeps the people in view; once the user moves the view, it stays put. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(36, 1, 0.05, 100);
  readonly controls: OrbitControls;
  #preset: Preset | null = "overview";
  /** Where people stood at the end of each second, and where they stand now. */
  #places: Vector3[][] = [];
  #notedAt = -Infinity;
  #sensors: Matrix4[] = [];
  #goal: { position: Vector3; target: Vector3 } | undefined;
  #movedAt = -Infinity;
  #arrived = false;

  constructor(element: HTMLElement, onManual: () => void) {
    this.controls = new OrbitControls(this.camera, element);
    Object.assign(this.controls, { minDistance: 0.5, maxDistance: 30, maxPolarAngle: Math.PI / 2 + 0.1 });
    // Only the user's moves go through the controls. A mere click moves nothing.
    this.controls.addEventListener("change", () => {
      this.#preset = null;
      onManual();
    });
    element.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.#press(event.key)) event.preventDefault();
    });
  }

  choose(preset: Preset): void {
    this.#preset = preset;
    this.#goal = undefined;
  }

  forgetPeople(): void {
    this.#places = [];
    this.#goal = undefined;
  }

  notePeople(bodies: Body[]): void {
    if (!bodies.length) return;
    if (performance.now() - this.#notedAt < 1000) this.#places.pop();
    else this.#notedAt = performance.now();
    const places = bodies.map((body) => new Vector3(...body.joints.pelvis!.position).setY(0));
    this.#places = [...this.#places, places].slice(-MEMORY);
  }

  noteSensors(cameraToWorld: Matrix4[]): void {
    if (cameraToWorld.length) this.#sensors = cameraToWorld;
  }

  /** Moves toward the preset's place. True while there is further to go. */
  glide(): boolean {
    if (!this.#preset) return false;
    const now = performance.now();
    const best = this.#frame(this.#preset);
    if (!this.#goal || best.position.distanceTo(this.#goal.position) > SLACK) this.#goal = best;
    const { position, target } = this.#goal;
    if (this.camera.position.distanceTo(position) < 0.005) {
      this.#arrived = true;
      return false;
    }
    const passed = this.#arrived ? 0 : now - this.#movedAt;
    const share = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 1 - Math.exp(-passed / GLIDE_MS);
    [this.#movedAt, this.#arrived] = [now, false];
    this.camera.position.lerp(position, share);
    this.controls.target.lerp(target, share);
    this.camera.lookAt(this.controls.target);
    return true;
  }

  /** The nearest place, in the preset's direction, from which the people and the cameras are all seen. */
  #frame(preset: Preset): { position: Vector3; target: Vector3 } {
    const first = this.#sensors[0];
    const ahead = first ? new Vector3(0, 0, 2.5).applyMatrix4(first).setY(0) : new Vector3(0, 0, -2.5);
    const points = (this.#places.length ? this.#places.flat() : [ahead]).flatMap((place) =>
      [-ELBOW_ROOM, ELBOW_ROOM].flatMap((side) => [0, HEADROOM].map((y) => new Vector3(side, y, side).add(place))),
    );
    // From the front the first camera is in the way, and a narrow screen has room for the people only.
    if (preset !== "front" && this.camera.aspect > 1) {
      points.push(...this.#sensors.map((sensor) => new Vector3().setFromMatrixPosition(sensor)));
    }

    // A camera's x axis stays level even when it looks straight down.
    const heading = first ? Math.atan2(-first.elements[2], first.elements[0]) : 0;
    const { around, up } = PRESETS[preset];
    const viewToWorld = new Quaternion().setFromEuler(new Euler(-up, heading + around, 0, "YXZ"));
    const seen = points.map((point) => point.applyQuaternion(viewToWorld.clone().invert()));
    const centre = new Box3().setFromPoints(seen).getCenter(new Vector3());
    const slope = FILL * Math.tan((this.camera.fov * Math.PI) / 360);
    const reach = ({ x, y, z }: Vector3) => z + Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / slope;
    const distance = Math.max(...seen.map((point) => reach(point.sub(centre))));
    const position = new Vector3(0, 0, distance).add(centre).applyQuaternion(viewToWorld);
    return { position, target: centre.applyQuaternion(viewToWorld) };
  }

  #press(key: string): boolean {
    if (key === "ArrowLeft") this.controls.rotateLeft(KEY_TURN);
    else if (key === "ArrowRight") this.controls.rotateLeft(-KEY_TURN);
    else if (key === "ArrowUp") this.controls.rotateUp(KEY_TURN);
    else if (key === "ArrowDown") this.controls.rotateUp(-KEY_TURN);
    else if (key === "+" || key === "=") this.controls.dollyIn(1 / KEY_ZOOM);
    else if (key === "-") this.controls.dollyOut(1 / KEY_ZOOM);
    else return false;
    return true;
  }
}
