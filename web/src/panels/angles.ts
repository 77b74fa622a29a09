import type { PersonColors } from "../colors";
import { find, fromTemplate, setText } from "../dom";
import { type PeopleHistory, type Sample, WINDOW_SECONDS } from "../people-history";
import { ageAt, drawPlot, type Point, pointAt, type Trace } from "./plot";

const FIRST_CHOICES = ["knee_flexion", "hip_flexion", "elbow_flexion", "shoulder_elevation"];
const RIGHT_COLOR = "#dfe6f3";
const KEY_SECONDS = 0.1;

/** Plots of the chosen person's joint angles. They end at the last moment at which the person was in view. */
export class AnglePlots {
  #charts = FIRST_CHOICES.map(addChart);
  #pauseButton = find("#pause-plots");
  #offered = false;
  #people: PeopleHistory | null = null;
  /** Everyone's samples as they were, while the plots are paused. */
  #paused: Map<number, Sample[]> | null = null;
  /** The age under the pointer, in seconds. */
  #cursor: number | null = null;

  constructor(private colors: PersonColors) {
    const charts = find("#charts");
    const point = (age: number | null) => {
      this.#cursor = age === null ? null : Math.max(0, Math.min(age, WINDOW_SECONDS));
      this.#draw();
    };
    const follow = ({ target, offsetX }: PointerEvent) =>
      point(target instanceof HTMLCanvasElement ? ageAt(target, offsetX) : null);
    charts.addEventListener("pointerdown", follow);
    charts.addEventListener("pointermove", follow);
    // A finger hides what it points at, so on paused plots its cursor stays when it lifts.
    charts.addEventListener(
      "pointerleave",
      ({ pointerType }) => (pointerType === "touch" && this.#paused) || point(null),
    );
    charts.addEventListener("blur", () => point(null));
    charts.addEventListener("keydown", ({ target, key }) => {
      const step = { ArrowLeft: KEY_SECONDS, ArrowRight: -KEY_SECONDS }[key];
      if (step && target === charts) point((this.#cursor ?? 0) + step);
    });
    charts.addEventListener("change", () => this.#draw());
    this.#pauseButton.addEventListener("click", () => this.#pause(!this.#paused));
    new ResizeObserver(() => this.#draw()).observe(charts);
  }

  show(people: PeopleHistory): void {
    const other = people !== this.#people;
    this.#people = people;
    const angles = people.bodies[0]?.angles;
    if (angles && !this.#offered) this.#offer(Object.keys(angles));
    if (other) this.#pause(false);
    else this.#draw();
  }

  #pause(paused: boolean): void {
    const samples = [...(this.#people?.samples ?? [])];
    this.#paused = paused ? new Map(samples.map(([id, each]) => [id, [...each]])) : null;
    this.#cursor = null;
    setText(this.#pauseButton, paused ? "Resume" : "Pause");
    this.#draw();
  }

  #draw(): void {
    if (!this.#people) return;
    const { chosen, bodies } = this.#people;
    const samples = (chosen !== null && (this.#paused ?? this.#people.samples).get(chosen)) || [];
    const away = chosen !== null && !this.#paused && !bodies.some(({ id }) => id === chosen);
    const color = chosen === null ? RIGHT_COLOR : this.colors.of(chosen);
    find("#angles").style.setProperty("--person", color);
    setText(find("#angles-of"), chosen === null ? "" : `Person ${chosen}`);
    find("#angles-away").hidden = !away;

    const age = this.#cursor ?? (away ? null : 0);
    for (const chart of this.#charts) {
      const angle = find<HTMLSelectElement>("select", chart).value;
      const sides = /^(trunk|neck)_/.test(angle) ? [""] : ["left_", "right_"];
      const traces = sides.map((side, index) => trace(samples, side + angle, index ? RIGHT_COLOR : color));
      drawPlot(find("canvas", chart), traces, this.#paused ? "paused" : away ? "last seen" : "now", this.#cursor);
      chart.classList.toggle("paired", sides.length === 2);
      traces.forEach(({ points }, index) => showFigures(find(index ? ".right" : ".left", chart), points, age));
    }
  }

  #offer(names: string[]): void {
    this.#offered = true;
    const angles = [...new Set(names.map((name) => name.replace(/^(left|right)_/, "")))];
    this.#charts.forEach((chart, place) => {
      const select = find<HTMLSelectElement>("select", chart);
      const chosen = select.value;
      select.replaceChildren(...angles.map(option));
      select.value = angles.includes(chosen) ? chosen : FIRST_CHOICES[place]!;
    });
  }
}

/** The browser remembers the choice of angle. */
function addChart(usual: string, place: number): HTMLElement {
  const chart = find("#charts").appendChild(fromTemplate("chart-template"));
  const [select, key] = [find<HTMLSelectElement>("select", chart), `posewire-angle-${place}`];
  select.add(option(localStorage.getItem(key) || usual));
  select.addEventListener("change", () => localStorage.setItem(key, select.value));
  return chart;
}

function option(angle: string): HTMLOptionElement {
  return new Option(angle[0]!.toUpperCase() + angle.slice(1).replaceAll("_", " "), angle);
}

function trace(samples: Sample[], angle: string, color: string): Trace {
  const now = samples.at(-1)?.elapsed ?? 0;
  const points = samples.flatMap(({ elapsed, angles, inferred_angles }) => {
    const degrees = angles?.[angle];
    if (degrees === undefined) return [];
    return { age: now - elapsed, degrees, inferred: Boolean(inferred_angles?.includes(angle)) };
  });
  return { color, points };
}

/** The value at one age, and the least and greatest. A guess is in brackets, and is never the least or greatest. */
function showFigures(side: HTMLElement, points: Point[], age: number | null): void {
  const figure = (degrees: number) => `${Math.round(degrees)}°`.replace("-", "−");
  const [readout, point] = [find("b", side), age === null ? undefined : pointAt(points, age)];
  setText(readout, !point ? "–" : point.inferred ? `(${figure(point.degrees)})` : figure(point.degrees));
  readout.classList.toggle("inferred", Boolean(point?.inferred));
  readout.title = point?.inferred ? "Inferred: a guess, since the camera does not show it" : "";
  const measured = points.filter(({ inferred }) => !inferred).map(({ degrees }) => degrees);
  const range = `${figure(Math.min(...measured))} to ${figure(Math.max(...measured))}`;
  setText(find("small", side), measured.length ? range : points.length ? "not measured" : "");
}
