import type { PersonColors } from "../colors";
import { find, fromTemplate, Keyed, setText } from "../dom";
import type { Body } from "../messages.gen";
import { showDoing } from "./doing";

/** Figures that change with every frame cannot be read. */
const FIGURES_EVERY_MS = 250;

/** The list of people, from which one is chosen for the plots. */
export class PeopleList {
  #rows = new Keyed(
    (body: Body) => body.id,
    (body) => this.#addRow(body),
  );
  #figuresAt = 0;
  /** No further frame may come, as when a recording is paused. */
  #catchingUp: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private colors: PersonColors,
    private onChoose: (id: number) => void,
  ) {}

  show(bodies: Body[], chosen: number | null): void {
    const due = performance.now() - this.#figuresAt > FIGURES_EVERY_MS;
    clearTimeout(this.#catchingUp);
    if (due) this.#figuresAt = performance.now();
    else this.#catchingUp = setTimeout(() => this.show(bodies, chosen), FIGURES_EVERY_MS);
    this.#rows.sync(bodies, (row, body) => {
      find<HTMLInputElement>("input", row).checked = body.id === chosen;
      showDoing(find(".doing", row), body);
      if (due) showFigures(row, body);
    });
    setText(find("#people-count"), String(bodies.length));
    find("#no-people").hidden = bodies.length > 0;
  }

  #addRow(body: Body): HTMLElement {
    const row = fromTemplate("person-template");
    row.style.setProperty("--person", this.colors.of(body.id));
    setText(find(".name", row), `Person ${body.id}`);
    // Not "change": a click on the row that is highlighted already makes the choice the user's own.
    find("input", row).addEventListener("click", () => this.onChoose(body.id));
    showFigures(row, body);
    return find("#people").appendChild(row);
  }
}

function showFigures(row: HTMLElement, { height, velocity, confidence, joints }: Body): void {
  const all = Object.values(joints);
  const facts = [
    height && `${height.toFixed(2)} m`,
    velocity && `${Math.hypot(...velocity).toFixed(1)} m/s`,
    `${all.filter(({ state }) => state === "tracked").length}/${all.length} joints`,
  ];
  setText(find(".facts", row), facts.filter(Boolean).join(" · "));
  setText(find(".confidence", row), `${Math.round(100 * confidence)}%`);
  row.style.setProperty("--confidence", String(confidence));
}
