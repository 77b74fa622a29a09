import { find, fromTemplate, Keyed } from "../dom";
import type { SetupZone } from "../messages.gen";
import { effectOf, middle } from "./outlines";
import type { Point } from "./points";

/** The chosen zone's name, effect and corners, to be typed. */
export class ZoneForm {
  #name = find<HTMLInputElement>("#zone-name");
  #effect = find<HTMLSelectElement>("#zone-effect");
  #corners: Point[] = [];
  #rows = new Keyed(
    (index: number) => index,
    (index) => this.#addRow(index),
  );

  constructor(private edit: (change: Partial<SetupZone>) => void) {
    this.#name.onchange = () => edit({ name: this.#name.value.trim().normalize() });
    this.#effect.onchange = () =>
      edit({ exclude: this.#effect.value === "exclude", filter: this.#effect.value !== "report" });
  }

  show(zone: SetupZone | undefined): void {
    find("#zone-form").hidden = !zone;
    if (!zone) return;
    [this.#name.value, this.#effect.value, this.#corners] = [zone.name, effectOf(zone), zone.corners];
    this.#rows.sync([...zone.corners.keys()], (row, index) => {
      row.querySelectorAll("input").forEach((input, axis) => (input.valueAsNumber = zone.corners[index]![axis]!));
      find<HTMLButtonElement>(".close", row).disabled = zone.corners.length <= 3;
    });
  }

  #addRow(index: number): HTMLElement {
    const row = find("#corners").appendChild(fromTemplate("corner-template"));
    const splice = (at: number, count: number, ...added: Point[]) =>
      this.edit({ corners: this.#corners.toSpliced(at, count, ...added) });
    row.querySelectorAll("input").forEach((input, axis) => {
      input.ariaLabel = `Corner ${index + 1}, ${"xz"[axis]}`;
      input.onchange = () => {
        const corner = this.#corners[index]!;
        splice(index, 1, input.value ? (corner.with(axis, input.valueAsNumber) as Point) : corner);
      };
    });
    const add = () => splice(index + 1, 0, middle(this.#corners, index));
    Object.assign(find(".add", row), { ariaLabel: `Add a corner after corner ${index + 1}`, onclick: add });
    Object.assign(find(".close", row), { ariaLabel: `Remove corner ${index + 1}`, onclick: () => splice(index, 1) });
    return row;
  }
}
