import { find, fromTemplate, Keyed, sentence, setText } from "../dom";
import type { Status } from "../messages.gen";
import type { Situation } from "./notice";

/** The source and its figures in the header, and standing remarks in a corner of the room. */
export class StatusBar {
  #remarks = new Keyed(
    (text: string) => text,
    () => find("#remarks").appendChild(fromTemplate("remark-template")),
  );

  show(situation: Situation, simulated: boolean): void {
    const { camera, status, playing } = situation;
    const source = find("#source");
    const state = sourceState(situation);
    source.dataset.state = state;
    source.title = camera?.source ?? "";
    setText(find("#source-name"), camera?.source.replace(/[\\/]+$/, "").replace(/.*[\\/]/, "") ?? "");
    setText(find("#source-state"), state);
    find("#simulated").hidden = !simulated;
    find("#replay").hidden = playing === null && !status?.replay;
    setText(find("#replay span"), playing === null ? "Skeletons from a file, not a camera" : `“${playing}”, not live`);

    if (status) find("#open-setup").hidden = status.access !== "full";

    const figure = (value: number | null | undefined) => value?.toFixed(1) ?? "–";
    setText(find("#rate"), figure(status?.fps));
    setText(find("#latency"), figure(status?.latency_ms));
    setText(find("#compute"), figure(status?.compute_ms));
    setText(find("#subscribers"), String(status?.subscribers ?? "–"));
    this.#remarks.sync(status && playing === null ? remarks(status) : [], setText);
  }
}

function sourceState({ connection, camera, status, hung }: Situation): string {
  if (hung) return "Stalled";
  if (!camera) return connection === "connecting" || connection === "open" ? "Connecting" : "Offline";
  if (camera.state === "running" && status?.frames && !status.health.healthy) return "Stalled";
  return { starting: "Starting", running: "Running", missing: "Missing", failed: "Failed" }[camera.state];
}

function remarks({ floor, warnings, health, detectors, color, simulated, replay, camera }: Status): string[] {
  const found = warnings.map(sentence);
  if (camera.state === "running" && camera.message) found.push(sentence(camera.message));
  if (floor === "assumed") found.push("No floor in view: its height is assumed");
  const withColor = color && detectors.includes("color");
  if (health.healthy && !simulated && !replay && !withColor) found.push("Tracking on depth alone");
  return found;
}
