import { find, sentence, setText } from "../dom";
import type { Calibration, CalibrationCamera, Setup, Source } from "../messages.gen";
import { isFixed, type Remote } from "./remote";
import { type Row, Rows, shortName } from "./rows";

/** The guide, the run and its result. It follows the service, so a phone can show a run that a laptop started. */
export class CalibrationTab {
  #form = find<HTMLFormElement>("#calibration-form");
  #run = find("#calibration-run");
  #choices = new Rows(find("#calibration-choices"), "camera-choice-template");
  #cameras = new Rows(find("#calibration-cameras"));
  #rig: string | null = null;

  constructor(
    remote: Remote,
    private onRig: () => void,
  ) {
    const heading = find("h3", this.#run);
    this.#form.onchange = () => this.#allowStart();
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      if (await remote.change("POST", "calibration", { cameras: this.#ticked() })) heading.focus();
    };
    find("#finish-calibration").onclick = () => remote.change("POST", "calibration/finish").then(() => heading.focus());
    find("#use-rig").onclick = () => remote.change("PUT", "source", this.#rig).then(() => heading.focus());
    find("#end-calibration").onclick = () =>
      remote.change("DELETE", "calibration").then(() => find("#calibrate").focus());
    this.#allowStart();
  }

  showChoices(cameras: Source[]): void {
    this.#choices.show(
      cameras.map(({ source, label }) => ({ key: source!, title: label, detail: shortName(source!) })),
    );
    this.#allowStart();
  }

  show(setup: Setup): void {
    const { calibration } = setup;
    this.#form.hidden = Boolean(calibration);
    this.#run.hidden = !calibration;
    if (!calibration) return;
    const { state, seconds, watched, cameras, message, rig } = calibration;
    if (rig && rig !== this.#rig) this.onRig();
    this.#rig = rig;
    const ended = state === "done" || state === "failed";
    setText(find("h3", this.#run), headline(calibration));
    const progress = Object.assign(find<HTMLProgressElement>("progress", this.#run), {
      hidden: ended,
      max: seconds,
      value: watched,
    });
    if (state !== "watching") progress.removeAttribute("value");
    this.#cameras.show(state === "failed" ? [] : cameras.map((camera) => cameraRow(camera, calibration)));
    setText(
      find("#calibration-note"),
      `${state === "failed" ? message : sentence(message)} ${rig ? advice(setup, rig) : ""}`,
    );
    find("#use-rig").hidden = !rig || rig === setup.source || isFixed(setup, "source");
    find("#finish-calibration").hidden = state !== "watching";
    setText(find("#end-calibration"), ended ? "Calibrate again" : "Cancel");
  }

  #ticked(): string[] {
    return [...this.#form.querySelectorAll<HTMLElement>("li:has(:checked)")].map((row) => row.dataset.key!);
  }

  #allowStart(): void {
    find<HTMLButtonElement>("#calibrate").disabled = !this.#ticked().length;
  }
}

function headline({ state, cameras }: Calibration): string {
  const task = cameras.length > 1 ? "Walk about, turn and wave where the views overlap" : "Leave the floor in view";
  const others = { starting: "Getting ready", solving: "Solving", done: "Calibrated", failed: "Not calibrated" };
  return state === "watching" ? task : others[state];
}

function cameraRow(
  { source, problem, people, floor, result }: CalibrationCamera,
  { state, cameras }: Calibration,
): Row {
  const row = { key: source, title: shortName(source) };
  if (problem) return { ...row, detail: problem, tone: "trouble" };
  if (result) return { ...row, detail: sentence(result), tone: "good" };
  if (state !== "watching") return { ...row, detail: "" };
  const detail = `Sees ${["no one", "1 person"][people] ?? `${people} people`}, and ${floor ? "the" : "no"} floor`;
  return { ...row, detail, tone: (cameras.length > 1 ? people : floor) ? "good" : "trouble" };
}

function advice(setup: Setup, rig: string): string {
  if (isFixed(setup, "source")) return `The source is fixed. To use the result, start the service with ${rig}`;
  const zones = setup.zones.length ? " Check the zones: the origin is under the first camera." : "";
  return rig === setup.source ? `This rig is now the source.${zones}` : "It is kept, and listed among the sources.";
}
