import { freshContext } from "../dom";
import { WINDOW_SECONDS } from "../people-history";

/** A longer pause between samples is drawn as a gap. */
const GAP_SECONDS = 1;
const MARGIN = { left: 32, right: 6, top: 8, bottom: 18 };

export interface Point {
  /** Seconds before the plot's end. */
  age: number;
  degrees: number;
  inferred: boolean;
}

export interface Trace {
  color: string;
  /** Oldest first. */
  points: Point[];
}

/** The age that is drawn `x` pixels from the canvas's left edge. */
export function ageAt(canvas: HTMLCanvasElement, x: number): number {
  const right = canvas.clientWidth - MARGIN.right;
  return (WINDOW_SECONDS * (right - x)) / (right - MARGIN.left);
}

/** The nearest point, unless the age lies in a gap. */
export function pointAt(points: Point[], age: number): Point | undefined {
  const distance = (point: Point) => Math.abs(point.age - age);
  return points.filter((point) => distance(point) <= GAP_SECONDS / 2).sort((a, b) => distance(a) - distance(b))[0];
}

/** Degrees against time, which ends at the right in `end`. Inferred stretches are faint. `cursor` is an age. */
export function drawPlot(canvas: HTMLCanvasElement, traces: Trace[], end: string, cursor: number | null): void {
  const context = freshContext(canvas);
  const [right, bottom] = [canvas.clientWidth - MARGIN.right, canvas.clientHeight - MARGIN.bottom];
  const { low, high, step } = axis(traces.flatMap(({ points }) => points.map(({ degrees }) => degrees)));
  const x = (age: number) => right - (age / WINDOW_SECONDS) * (right - MARGIN.left);
  const y = (degrees: number) => bottom - ((degrees - low) / (high - low)) * (bottom - MARGIN.top);

  context.font = '10px "Inter Variable", sans-serif';
  context.textAlign = "right";
  for (let degrees = low; degrees <= high; degrees += step) {
    context.fillStyle = degrees ? "#ffffff10" : "#ffffff2c";
    context.fillRect(MARGIN.left, Math.round(y(degrees)), right - MARGIN.left, 1);
    context.fillStyle = "#8794ab";
    context.fillText(`${degrees}°`, MARGIN.left - 5, y(degrees) + 4);
  }
  if (cursor === null) {
    context.fillText(end, right, bottom + 15);
    context.textAlign = "left";
    context.fillText(`−${WINDOW_SECONDS} s`, MARGIN.left, bottom + 15);
  } else {
    context.fillRect(Math.round(x(cursor)), MARGIN.top, 1, bottom - MARGIN.top);
    context.textAlign = "center";
    context.fillText(`−${cursor.toFixed(1)} s`, Math.min(x(cursor), right - 12), bottom + 15);
  }

  context.lineWidth = 1.75;
  for (const { color, points } of traces.toReversed()) {
    const [seen, guessed] = [new Path2D(), new Path2D()];
    let pen: Path2D | undefined;
    points.forEach(({ age, degrees, inferred }, index) => {
      const before = points[index - 1];
      // An angle that wraps round at 180 degrees has not swept the whole plot.
      if (!before || before.age - age > GAP_SECONDS || Math.abs(degrees - before.degrees) > 180) {
        pen = undefined;
        return;
      }
      const path = inferred ? guessed : seen;
      if (path !== pen) path.moveTo(x(before.age), y(before.degrees));
      (pen = path).lineTo(x(age), y(degrees));
    });
    context.strokeStyle = color;
    context.stroke(seen);
    context.strokeStyle = `${color}50`;
    context.stroke(guessed);
    const marked = cursor !== null && pointAt(points, cursor);
    if (!marked) continue;
    context.beginPath();
    context.arc(x(marked.age), y(marked.degrees), 3, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  }
}

/** Round limits that hold 0 and every value, in at most about four steps. */
function axis(values: number[]): { low: number; high: number; step: number } {
  const [least, most] = [Math.min(0, ...values), Math.max(30, ...values)];
  const step = [15, 30, 45].find((each) => most - least <= 4 * each) ?? 90;
  return { low: step * Math.floor(least / step), high: step * Math.ceil(most / step), step };
}
