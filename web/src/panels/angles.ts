import type { PersonColors } from "../colors";
import { find, fromTemplate, setText } from "../dom";
import type { Body, FrameMessage } from "../messages.gen";
import { drawPlot, type Trace, WINDOW_SECONDS } from "./plot";

const FIRST_CHOICES = ["knee_flexion", "hip_flexion", "elbow_flexion", "shoulder_elevation"];
const RIGHT_COLOR = "#dfe6f3";

interface Sample {
  elapsed: number;
  bodies: Body[];
}

/** Plots of the chosen person's joint angles. Everyone's past is kept, so a new choice shows a full plot at once. */
export class AnglePlots {
  #history: Sample[] = [];
  #charts = FIRST_CHOICES.map((angle) => {
    const chart = find("#charts").appendChild(fromTemplate("chart-template"));
    find<HTMLSelectElement>("select", chart).add(option(angle));
    return chart;
  });
  #offered = false;
  #chosen: number | null = null;

  constructor(private colors: PersonColors) {
    const redraw = () => this.show(this.#chosen);
    find("#charts").addEventListener("change", redraw);
    new ResizeObserver(redraw).observe(find("#charts"));
  }

  add({ elapsed, bodies }: FrameMessage): void {
    this.#history = this.#history.filter((past) => past.elapsed < elapsed && past.elapsed > elapsed - WINDOW_SECONDS);
    this.#history.push({ elapsed, bodies });
    if (!this.#offered && bodies[0]?.angles) this.#offer(Object.keys(bodies[0].angles));
  }

  clear(): void {
    this.#history = [];
  }

  show(id: number | null): void {
    this.#chosen = id;
    const color = id === null ? RIGHT_COLOR : this.colors.of(id);
    find("#angles").style.setProperty("--person", color);
    setText(find("#angles-of"), id === null ? "" : `Person ${id}`);
    for (const chart of this.#charts) {
      const angle = find<HTMLSelectElement>("select", chart).value;
      const sides = /^(trunk|neck)_/.test(angle) ? [""] : ["left_", "right_"];
      const traces = sides.map((side, index) => this.#trace(id, side, angle, index ? RIGHT_COLOR : color));
      drawPlot(find<HTMLCanvasElement>("canvas", chart), traces);
      chart.classList.toggle("paired", sides.length === 2);
      chart.querySelectorAll("b").forEach((readout, index) => {
        const last = traces[index]?.points.at(-1);
        const guessed = last?.age === 0 && last.inferred;
        const figure = last?.age === 0 ? `${Math.round(last.degrees)}°` : "–";
        setText(readout, guessed ? `(${figure})` : figure);
        readout.classList.toggle("inferred", guessed);
        readout.title = guessed ? "Inferred: a guess, since the camera does not show it" : "";
      });
    }
  }

  #trace(id: number | null, side: string, angle: string, color: string): Trace {
    const now = this.#history.at(-1)?.elapsed ?? 0;
    const points = this.#history.flatMap(({ elapsed, bodies }) => {
      const body = bodies.find((each) => each.id === id);
      const degrees = body?.angles?.[side + angle];
      if (!body || degrees === undefined) return [];
      return { age: now - elapsed, degrees, inferred: Boolean(body.inferred_angles?.includes(side + angle)) };
    });
    return { color, points };
  }

  #offer(names: string[]): void {
    this.#offered = true;
    const angles = [...new Set(names.map((name) => name.replace(/^(left|right)_/, "")))];
    for (const chart of this.#charts) {
      const select = find<HTMLSelectElement>("select", chart);
      const chosen = select.value;
      select.replaceChildren(...angles.map(option));
      select.value = chosen;
    }
  }
}

function option(angle: string): HTMLOptionElement {
  return new Option(angle[0]!.toUpperCase() + angle.slice(1).replaceAll("_", " "), angle);
}
