import "./setup.css";
import "./zones.css";
import { subscribe, type Subscription } from "../client/posewire";
import { find, fromTemplate, sentence, setText } from "../dom";
import type { Setup } from "../messages.gen";
import type { Api } from "../service/api";
import { PreviewFeed } from "../service/preview";
import { CalibrationTab } from "./calibration";
import { DestinationsTab } from "./destinations";
import markup from "./dialog.html?raw";
import { Plan } from "./plan";
import { isFixed, type Part, Remote } from "./remote";
import { SourceTab } from "./source";
import { ZonesTab } from "./zones";

const REFRESH_MS = 500;
const ORIGINS = {
  default: "",
  file: "From the settings file.",
  dashboard: "Changed here.",
  environment: "Fixed by the environment.",
  flag: "Fixed by the command line.",
};

/** The set-up. It asks the service for nothing while it is closed. */
export class SetupDialog {
  #dialog = document.body.appendChild(find<HTMLDialogElement>("dialog", parse(markup)));
  #remote: Remote;
  #plan = new Plan();
  #source: SourceTab;
  #calibration: CalibrationTab;
  #tabs: { show(setup: Setup): void }[];
  #preview: PreviewFeed;
  #stream: Subscription | null = null;
  #images = false;
  #openings = 0;
  #looking = false;

  constructor(private api: Api) {
    this.#remote = new Remote(api, (setup) => this.#show(setup), say);
    this.#source = new SourceTab(this.#remote);
    this.#calibration = new CalibrationTab(this.#remote, () => void this.#lookForCameras());
    const others = [new ZonesTab(this.#remote, this.#plan), new DestinationsTab(this.#remote)];
    this.#tabs = [this.#source, this.#calibration, ...others];
    this.#preview = new PreviewFeed(api, (preview) => this.#plan.showImages(preview?.images ?? []), explainPoints);

    for (const line of this.#all(".origin")) {
      find("button", line.appendChild(fromTemplate("origin-template"))).onclick = () => {
        if (confirm("Discard what was changed here, and go back to the settings file or the default?"))
          void this.#remote.change("DELETE", line.dataset.part!);
      };
    }
    for (const button of this.#all(".look")) button.onclick = () => void this.#lookForCameras();
    find("#setup-tabs").onchange = () => {
      this.#showTab();
      if (this.#dialog.dataset.shown === "calibration") void this.#lookForCameras();
    };
    find("#open-setup").onclick = () => void this.#open();
    find("#close-setup").onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => {
      this.#stream?.close();
      this.#showTab();
    };
  }

  async #open(): Promise<void> {
    const opening = ++this.#openings;
    this.#dialog.showModal();
    this.#showTab();
    this.#listen();
    void this.#lookForCameras();
    while (this.#dialog.open && opening === this.#openings) {
      if (!document.hidden) await this.#remote.refresh();
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
  }

  /** A stream of its own, since the room may be showing a recording. */
  #listen(): void {
    this.#stream = subscribe({
      url: this.api.base,
      token: this.api.token,
      joints: ["pelvis"],
      max_fps: 15,
      onState: () => this.#plan.showPeople([]),
      onFrame: ({ bodies }) => this.#plan.showPeople(bodies),
      onMessage: async (message) => {
        if (message.type !== "camera") return;
        this.#source.showCamera(message);
        this.#plan.showPeople([]);
        const status = await this.api.status().catch(() => null);
        this.#images = Boolean(status?.images && status.camera.state === "running");
        const trouble = message.state === "running" ? "" : message.message;
        explainPoints(status && !status.images ? "this service shows no images, and so no points" : trouble);
        this.#watch();
      },
    });
  }

  async #lookForCameras(): Promise<void> {
    const report = (text: string) => this.#all(".found").forEach((line) => setText(line, text));
    if (this.#looking) return;
    this.#looking = true;
    report("Looking for cameras…");
    try {
      const sources = await this.#remote.sources();
      this.#source.showChoices(sources.choices);
      this.#calibration.showChoices(sources.cameras);
      report(sources.problems.map(sentence).join(" ") || (sources.cameras.length ? "" : "No camera was found."));
    } catch (error) {
      report(sentence((error as Error).message));
    }
    this.#looking = false;
  }

  #showTab(): void {
    const tab = (this.#dialog.dataset.shown = find<HTMLInputElement>("#setup-tabs :checked").value);
    for (const section of this.#all("[data-tab]")) section.hidden = section.dataset.tab !== tab;
    say("");
    this.#watch();
  }

  #watch(): void {
    this.#preview.watch(this.#images && this.#dialog.open && this.#dialog.dataset.shown === "zones" ? "depth" : null);
  }

  #show(setup: Setup): void {
    setText(find("#setup-file"), setup.file);
    for (const line of this.#all(".origin")) {
      const origin = (line.dataset.origin = setup.origins[line.dataset.part!]!);
      setText(find("span span", line), ORIGINS[origin]);
    }
    for (const controls of this.#all<HTMLFieldSetElement>("[data-needs]")) {
      controls.disabled = isFixed(setup, controls.dataset.needs as Part);
    }
    for (const tab of this.#tabs) tab.show(setup);
  }

  #all<Kind extends HTMLElement>(selector: string): NodeListOf<Kind> {
    return this.#dialog.querySelectorAll(selector);
  }
}

function parse(html: string): DocumentFragment {
  return document.createRange().createContextualFragment(html);
}

function explainPoints(reason: string): void {
  setText(find("#plan-note"), sentence(reason));
}

function say(text: string): void {
  setText(find("#setup-message"), /^(osc|vmc|vrchat) /.test(text) ? `${text}.` : sentence(text));
}
