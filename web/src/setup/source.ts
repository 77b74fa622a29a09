import { find, sentence, setText } from "../dom";
import type { CameraEvent, Setup, Source } from "../messages.gen";
import { isFixed, type Remote } from "./remote";
import { Rows, shortName } from "./rows";

const STATES = { starting: "Starting", running: "Running", missing: "Missing", failed: "Failed" };

/** The sources to choose from, and how the present one does. */
export class SourceTab {
  #rows = new Rows(find("#source-choices"));
  #choices: Source[] = [];
  #setup: Setup | undefined;

  constructor(private remote: Remote) {}

  showChoices(choices: Source[]): void {
    this.#choices = choices;
    if (this.#setup) this.show(this.#setup);
  }

  showCamera({ state, source, message }: CameraEvent): void {
    setText(find("#setup-camera"), `${STATES[state]}: ${shortName(source)}. ${sentence(message)}`);
  }

  show(setup: Setup): void {
    this.#setup = setup;
    this.#rows.show(
      this.#choices.map(({ source, label, warning }) => {
        const inUse = source === setup.source;
        return {
          key: source ?? "",
          title: label,
          detail: [shortName(source ?? ""), warning].filter(Boolean).join(" · "),
          tone: inUse ? "good" : undefined,
          action: inUse ? "In use" : "Use",
          act: inUse || isFixed(setup, "source") ? undefined : () => void this.remote.change("PUT", "source", source),
        };
      }),
    );
  }
}
