import { PersonColors } from "../colors";
import { find, freshContext } from "../dom";
import type { Body } from "../messages.gen";
import type { CameraImage } from "../service/preview";
import { paintPoints, type Point } from "./points";

/** The floor that a camera at the origin usually covers. */
const USUAL_AREA: Point[] = [
  [-3, -5.5],
  [3, 0.3],
];
const ZOOM = 1.4;
/** Pixels a metre. */
const [LEAST_SCALE, MOST_SCALE] = [0.2, 600];
/** Pixels: round what is fitted, and at least between two numbers of an axis. */
const [MARGIN, TICK_ROOM] = [34, 40];

/** The floor from above, with x to the right and z down: the points, numbered axes, the cameras and the people. */
export class Plan {
  readonly canvas = find<HTMLCanvasElement>("#plan canvas");
  /** What `fit` keeps in view besides the cameras. */
  contents: () => Point[] = () => [];
  onView = () => {};
  centre: Point = [0, 0];
  #scale = 1;
  #moved = false;
  #images: CameraImage[] = [];
  #mostCameras = 0;
  #bodies: Body[] = [];
  #colors = new PersonColors();

  constructor() {
    new ResizeObserver(() => (this.#moved ? this.#draw() : this.fit())).observe(this.canvas);
    find("#zoom-in").onclick = () => this.zoom(1);
    find("#zoom-out").onclick = () => this.zoom(-1);
    find("#zoom-fit").onclick = () => this.fit();
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(-Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / 100));
    };
  }

  toPixel = ([x, z]: Point): Point => [
    this.canvas.clientWidth / 2 + (x - this.centre[0]) * this.#scale,
    this.canvas.clientHeight / 2 + (z - this.centre[1]) * this.#scale,
  ];

  toFloor([right, down]: Point): Point {
    const [left, top] = this.toPixel([0, 0]);
    return [(right - left) / this.#scale, (down - top) / this.#scale];
  }

  fit(): void {
    const all = [...USUAL_AREA, ...this.contents(), ...this.#images.map(cameraPlace)];
    const [xs, zs] = [all.map(([x]) => x), all.map(([, z]) => z)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
    const [width, height] = [this.canvas.clientWidth - 2 * MARGIN, this.canvas.clientHeight - 2 * MARGIN];
    this.#look([(left + right) / 2, (top + bottom) / 2], Math.min(width / (right - left), height / (bottom - top)));
    this.#moved = false;
  }

  zoom(steps: number): void {
    this.#look(this.centre, this.#scale * ZOOM ** steps);
  }

  moveTo(centre: Point): void {
    this.#look(centre, this.#scale);
  }

  showImages(images: CameraImage[]): void {
    const newcomer = images.length > this.#mostCameras;
    [this.#images, this.#mostCameras] = [images, Math.max(this.#mostCameras, images.length)];
    if (newcomer && !this.#moved) return this.fit();
    this.#drawPoints();
    this.#drawMarks();
  }

  showPeople(bodies: Body[]): void {
    this.#bodies = bodies;
    this.#colors.assign(bodies.map(({ id }) => id));
    this.#drawMarks();
  }

  #look(centre: Point, scale: number): void {
    [this.centre, this.#scale, this.#moved] = [centre, Math.min(Math.max(scale, LEAST_SCALE), MOST_SCALE), true];
    this.#draw();
  }

  #draw(): void {
    this.#drawPoints();
    this.#drawAxes();
    this.#drawMarks();
    this.onView();
  }

  #drawPoints(): void {
    if (this.canvas.clientWidth)
      paintPoints(freshContext(this.canvas), this.#images, this.toPixel([0, 0]), this.#scale);
  }

  #drawAxes(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const step = [0.1, 0.5, 1, 2, 5, 10, 50, 200].find((metres) => metres * this.#scale >= TICK_ROOM) ?? 500;
    const [first, last] = [this.toFloor([MARGIN, 24]), this.toFloor([width - 44, height - 24])];
    const ticks = (axis: 0 | 1) => {
      const [from, to] = [Math.ceil(first[axis] / step), Math.floor(last[axis] / step)];
      return Array.from({ length: Math.max(0, to - from + 1) }, (_, count) => +((from + count) * step).toFixed(1));
    };
    const number = (metres: number) => String(metres).replace("-", "−");
    const across = ticks(0).flatMap((metres) => {
      const [x] = this.toPixel([metres, 0]);
      const line = shape("line", { x1: x, x2: x, y2: height - 22, class: metres ? "" : "zero" });
      return [line, shape("text", { x, y: height - 11, class: "x" }, number(metres))];
    });
    const down = ticks(1).flatMap((metres) => {
      const [, y] = this.toPixel([0, metres]);
      const line = shape("line", { x1: 32, x2: width, y1: y, y2: y, class: metres ? "" : "zero" });
      return [line, shape("text", { x: 16, y, class: "z" }, number(metres))];
    });
    const names = [shape("text", { x: width - 20, y: height - 11 }, "x, m"), shape("text", { x: 18, y: 11 }, "z, m")];
    find("#plan-axes").replaceChildren(...across, ...down, ...names);
  }

  #drawMarks(): void {
    const cameras = this.#images.map((image) => {
      const matrix = image.camera.camera_to_world;
      // A camera's x axis stays level even when it looks straight down.
      const turn = (Math.atan2(matrix[8]!, matrix[0]!) * 180) / Math.PI;
      const transform = `translate(${this.toPixel(cameraPlace(image))}) rotate(${turn})`;
      return shape("path", { d: "M-8 0h16v7h-16zM0 0l-7-10h14z", transform, class: "camera" });
    });
    const people = this.#bodies.flatMap(({ id, joints }) => {
      const [x, y] = this.toPixel([joints.pelvis!.position[0], joints.pelvis!.position[2]]);
      return [shape("circle", { cx: x, cy: y, r: 10, fill: this.#colors.of(id) }), shape("text", { x, y }, String(id))];
    });
    find("#plan-marks").replaceChildren(...cameras, ...people);
  }
}

export function shape(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return Object.assign(element, { textContent: text });
}

function cameraPlace({ camera }: CameraImage): Point {
  return [camera.camera_to_world[3]!, camera.camera_to_world[11]!];
}
