import { find } from "../dom";
import type { SetupZone } from "../messages.gen";
import { type Plan, shape } from "./plan";
import type { Point } from "./points";

/** Metres: what corners snap to, and what an arrow key moves the view by. */
const [GRID, KEY_PAN] = [0.05, 0.25];
/** Pixels that a tap may slip. */
const SLIP = 6;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export interface Drawing {
  readonly zones: SetupZone[];
  readonly chosen: number | null;
  /** The corners so far of a zone that is being drawn. */
  readonly draft: Point[] | null;
  readonly fixed: boolean;
  choose(index: number | null): void;
  addCorner(corner: Point): void;
  finish(): void;
  /** Of the chosen zone. */
  reshape(corners: Point[]): void;
}

export function effectOf({ exclude, filter }: SetupZone): string {
  return exclude ? "exclude" : filter ? "include" : "report";
}

/** Halfway from a corner to the next. */
export function middle(corners: Point[], index: number): Point {
  const [[x, z], [nextX, nextZ]] = [corners[index]!, corners[(index + 1) % corners.length]!];
  return [rounded((x + nextX) / 2), rounded((z + nextZ) / 2)];
}

/** Draws the zones on the plan, and turns drags, taps and keys there into changes of them or of the view. */
export class Outlines {
  /** The chosen zone's corners, while a drag lasts. */
  #dragged: Point[] | null = null;

  constructor(
    private plan: Plan,
    private drawing: Drawing,
  ) {
    plan.onView = () => this.draw();
    plan.contents = () => drawing.zones.flatMap(({ corners }) => corners);
    plan.canvas.onpointerdown = (event) => event.isPrimary && !event.button && this.#press(event);
    plan.canvas.onkeydown = (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.#key(event)) event.preventDefault();
    };
  }

  draw(): void {
    const { zones, chosen, draft } = this.drawing;
    const dots = (places: Point[], kind: string, r: number) =>
      places.map(this.plan.toPixel).map(([cx, cy]) => shape("circle", { cx, cy, r, class: kind }));
    const groups = zones.map((zone, index) => {
      const corners = (index === chosen && this.#dragged) || zone.corners;
      const pixels = corners.map(this.plan.toPixel);
      const [x, y] = pixels.reduce((best, each) => (each[0] + each[1] < best[0] + best[1] ? each : best));
      const group = shape("g", { class: `${effectOf(zone)} ${index === chosen ? "chosen" : ""}` });
      group.append(shape("polygon", { points: pixels.join(" ") }), shape("text", { x: x + 10, y: y + 16 }, zone.name));
      if (index === chosen && !this.drawing.fixed)
        group.append(...dots(middles(corners), "middle", 4), ...dots(corners, "corner", 7));
      return group;
    });
    if (draft) {
      const cross = {
        d: "M-9 0h18M0-9v18",
        transform: `translate(${this.plan.toPixel(this.plan.centre)})`,
        class: "cross",
      };
      groups.push(shape("polyline", { points: draft.map(this.plan.toPixel).join(" ") }), shape("path", cross));
      groups.push(...dots(draft, "corner", 7));
    }
    find("#plan-zones").replaceChildren(...groups);
  }

  #press(down: PointerEvent): void {
    const { canvas } = this.plan;
    canvas.focus({ preventScroll: true }); // Ends what was being typed, before another zone is chosen.
    const start: Point = [down.offsetX, down.offsetY];
    const reach = down.pointerType === "mouse" ? 10 : 22;
    const [grabbed, shapeAt] = [this.plan.toFloor(start), this.#grip(start, reach)];
    let moved = false;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = ({ offsetX, offsetY, pointerId }) => {
      if (pointerId !== down.pointerId || !(moved ||= distance([offsetX, offsetY], start) > SLIP)) return;
      const [x, z] = this.plan.toFloor([offsetX, offsetY]);
      const by: Point = [x - grabbed[0], z - grabbed[1]];
      if (!shapeAt) return this.plan.moveTo([this.plan.centre[0] - by[0], this.plan.centre[1] - by[1]]);
      this.#dragged = shapeAt(by);
      this.draw();
    };
    canvas.onpointerup = canvas.onpointercancel = ({ type, pointerId }) => {
      if (pointerId !== down.pointerId) return;
      const corners = this.#dragged;
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = this.#dragged = null;
      if (type === "pointercancel") this.draw();
      else if (corners) this.drawing.reshape(corners);
      else if (!moved) this.#tap(start, reach, Boolean(shapeAt));
    };
  }

  /** What becomes of the chosen zone as a drag from this pixel goes on; null where it would move the view. */
  #grip(pixel: Point, reach: number): ((by: Point) => Point[]) | null {
    const corners = this.#editable();
    if (!corners) return null;
    const moving = (all: Point[], index: number) => (by: Point) =>
      all.map((corner, at) => (at === index ? snapped(shifted(corner, by)) : corner));
    const corner = this.#nearest(corners, pixel, reach);
    if (corner >= 0) return moving(corners, corner);
    const edge = this.#nearest(middles(corners), pixel, reach / 1.5);
    if (edge >= 0) return moving(corners.toSpliced(edge + 1, 0, middle(corners, edge)), edge + 1);
    return this.#holds(corners, pixel) ? (by) => corners.map((each) => shifted(each, snapped(by))) : null;
  }

  #tap(pixel: Point, reach: number, onChosen: boolean): void {
    const { zones, chosen, draft } = this.drawing;
    if (draft) return this.#place(this.plan.toFloor(pixel), reach);
    // Further taps go through the zones that overlap here.
    const under = [...zones.keys()].filter((index) => this.#holds(zones[index]!.corners, pixel));
    this.drawing.choose(under.find((index) => index > (chosen ?? -1)) ?? under[0] ?? (onChosen ? chosen : null));
  }

  /** The first corner, or the last one again, closes the outline. */
  #place(place: Point, reach: number): void {
    const draft = this.drawing.draft!;
    const ends = draft.length ? [draft[0]!, draft.at(-1)!] : [];
    if (this.#nearest(ends, this.plan.toPixel(place), reach) < 0) this.drawing.addCorner(snapped(place));
    else if (draft.length > 2) this.drawing.finish();
  }

  #key({ key, shiftKey }: KeyboardEvent): boolean {
    const [arrow, corners] = [ARROWS[key], this.#editable()];
    const by = (metres: number) => arrow!.map((sign) => sign * metres * (shiftKey ? 4 : 1)) as Point;
    if (arrow && corners) this.drawing.reshape(corners.map((corner) => shifted(corner, by(GRID))));
    else if (arrow) this.plan.moveTo(snapped(shifted(this.plan.centre, by(KEY_PAN)), KEY_PAN));
    else if (key === "Enter" && this.drawing.draft) this.#place(this.plan.centre, 2);
    else if ("+=-".includes(key)) this.plan.zoom(key === "-" ? -1 : 1);
    else return false;
    return true;
  }

  #editable(): Point[] | undefined {
    const { zones, chosen, fixed } = this.drawing;
    return chosen === null || fixed ? undefined : zones[chosen]?.corners;
  }

  /** The index of a place within `reach` pixels, or -1. */
  #nearest(places: Point[], pixel: Point, reach: number): number {
    const gaps = places.map((place) => distance(this.plan.toPixel(place), pixel));
    return Math.min(...gaps) <= reach ? gaps.indexOf(Math.min(...gaps)) : -1;
  }

  #holds(corners: Point[], pixel: Point): boolean {
    const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
    return pen.isPointInPath(new Path2D(`M${corners.map(this.plan.toPixel).join(" ")}z`), ...pixel);
  }
}

const middles = (corners: Point[]) => corners.map((_, index) => middle(corners, index));
const rounded = (metres: number) => +metres.toFixed(4) + 0;
const snapped = (point: Point, grid = GRID) => point.map((each) => rounded(Math.round(each / grid) * grid)) as Point;
const shifted = ([x, z]: Point, by: Point): Point => [rounded(x + by[0]), rounded(z + by[1])];
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
