import { find, fromTemplate, Keyed, setText } from "../dom";
import type { Setup, SetupZone } from "../messages.gen";
import { type Drawing, effectOf, Outlines } from "./outlines";
import type { Plan } from "./plan";
import type { Point } from "./points";
import { isFixed, type Remote } from "./remote";
import { ZoneForm } from "./zone-form";

const HINTS = {
  drawing: "Click or tap each corner, then the first again. Or move the cross with the arrow keys, and press Enter.",
  chosen: "Drag it or a corner, or move it with the arrow keys. Drag a small dot to add a corner.",
  idle: "The floor from above. Drag or use the arrow keys to look around.",
};

/** Holds the zones as the user has them. Each edit shows at once, and is taken back if the service refuses it. */
export class ZonesTab implements Drawing {
  zones: SetupZone[] = [];
  chosen: number | null = null;
  draft: Point[] | null = null;
  fixed = false;
  #kept: SetupZone[] | null = null;
  /** Before each of this page's edits. */
  #earlier: SetupZone[][] = [];
  #saving = false;
  #outlines: Outlines;
  #form = new ZoneForm((change) => this.#editChosen(change));
  #buttons = new Keyed(
    (index: number) => index,
    (index) => {
      const button = find("#zone-list").appendChild(fromTemplate("zone-template"));
      return Object.assign(button, { onclick: () => this.choose(index === this.chosen ? null : index) });
    },
  );

  constructor(
    private remote: Remote,
    private plan: Plan,
  ) {
    this.#outlines = new Outlines(plan, this);
    find("#draw-zone").onclick = () => (this.draft ? this.finish() : this.#setDraft([]));
    find("#cancel-zone").onclick = () => this.#setDraft(null);
    find("#undo-zone").onclick = () => (this.draft ? this.#setDraft(this.draft.slice(0, -1)) : this.#undo());
    find("#delete-zone").onclick = () => {
      const rest = this.zones.filter((_, index) => index !== this.chosen);
      this.chosen = null;
      this.#edit(rest);
      find("#undo-zone").focus();
    };
    find("#zones-tab").onkeydown = (event) => {
      if (event.key !== "Escape" || !this.draft) return;
      event.preventDefault(); // Or the dialog would close.
      this.#setDraft(null);
    };
  }

  show(setup: Setup): void {
    const first = !this.#kept;
    this.#kept = setup.zones;
    const fixed = isFixed(setup, "zones");
    if (this.#saving || (!first && fixed === this.fixed && same(setup.zones, this.zones))) return;
    // Someone else has changed them, and undoing an edit from before that would undo theirs too.
    [this.zones, this.fixed, this.#earlier] = [setup.zones, fixed, []];
    this.choose(null);
    if (first) this.plan.fit();
  }

  choose(index: number | null): void {
    [this.chosen, this.draft] = [index, null];
    this.#draw();
  }

  addCorner(corner: Point): void {
    this.#setDraft([...this.draft!, corner]);
  }

  /** A new zone only reports, so that no one vanishes from the stream unasked. */
  finish(): void {
    let number = 1;
    while (this.zones.some(({ name }) => name === `zone${number}`)) number += 1;
    const zone = { corners: this.draft!, name: `zone${number}`, exclude: false, filter: false };
    [this.chosen, this.draft] = [this.zones.length, null];
    this.#edit([...this.zones, zone]);
  }

  reshape(corners: Point[]): void {
    this.#editChosen({ corners });
  }

  #setDraft(draft: Point[] | null): void {
    [this.chosen, this.draft] = [null, draft];
    this.#draw();
    this.plan.canvas.focus();
  }

  #editChosen(change: Partial<SetupZone>): void {
    this.#edit(this.zones.map((zone, index) => (index === this.chosen ? { ...zone, ...change } : zone)));
  }

  #edit(zones: SetupZone[]): void {
    if (!same(zones, this.zones)) this.#earlier.push(this.zones);
    void this.#save(zones);
  }

  #undo(): void {
    void this.#save(this.#earlier.pop()!);
  }

  /** Edits that come while one is on its way go together in the next. */
  async #save(zones: SetupZone[]): Promise<void> {
    this.zones = zones;
    this.#draw();
    if (this.#saving) return;
    this.#saving = true;
    const accepted = await this.remote.change("PUT", "zones", zones);
    this.#saving = false;
    if (zones !== this.zones) return this.#save(this.zones);
    if (accepted) return;
    this.zones = this.#kept!;
    this.#earlier = this.#earlier.slice(
      0,
      Math.max(
        0,
        this.#earlier.findLastIndex((each) => same(each, this.zones)),
      ),
    );
    this.#draw();
  }

  #draw(): void {
    const zone = this.zones[this.chosen ?? -1];
    if (!zone) this.chosen = null;
    this.#outlines.draw();
    this.#form.show(zone);
    this.#buttons.sync([...this.zones.keys()], (button, index) => {
      setText(button, this.zones[index]!.name || `Unnamed ${index + 1}`);
      Object.assign(button, { ariaPressed: String(index === this.chosen), className: effectOf(this.zones[index]!) });
    });
    setText(find("#plan-hint"), HINTS[this.draft ? "drawing" : zone && !this.fixed ? "chosen" : "idle"]);
    setText(find("#draw-zone"), this.draft ? "Finish" : "Draw a zone");
    find<HTMLButtonElement>("#draw-zone").disabled = this.draft !== null && this.draft.length < 3;
    find<HTMLButtonElement>("#undo-zone").disabled = !(this.draft ?? this.#earlier).length;
    find("#cancel-zone").hidden = !this.draft;
    this.plan.canvas.classList.toggle("drawing", this.draft !== null);
  }
}

function same(a: SetupZone[], b: SetupZone[]): boolean {
  const text = (zones: SetupZone[]) => JSON.stringify(zones, ["corners", "name", "exclude", "filter"]);
  return text(a) === text(b);
}
