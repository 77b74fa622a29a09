import { closeOnBackdrop, find, fromTemplate, Keyed, sentence, setText } from "../dom";
import type { DownloadRequest, Recording } from "../messages.gen";
import type { Api } from "../service/api";
import type { Player } from "./player";

/** The dialog in which finished recordings are played, downloaded and deleted. */
export class RecordingList {
  #dialog = find<HTMLDialogElement>("#recording-list");
  #rows = new Keyed(
    ({ name, started, seconds }: Recording) => `${name} ${started} ${seconds}`,
    (recording) => this.#addRow(recording),
  );

  /** `refresh` leads to `show`. */
  constructor(
    private api: Api,
    private player: Player,
    private refresh: () => Promise<void>,
  ) {
    closeOnBackdrop(this.#dialog);
    find("#open-recordings").addEventListener("click", () => {
      this.say("");
      this.#dialog.showModal();
      void refresh();
    });
  }

  /** Newest first. */
  show(recordings: Recording[]): void {
    const list = find("#recordings");
    this.#rows.sync(recordings, () => {});
    recordings.forEach((recording, place) => {
      const row = this.#rows.viewOf(recording);
      if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
    });
    setText(find("#recordings-count"), String(recordings.length));
    find("#no-recordings").hidden = recordings.length > 0;
  }

  say(text: string): void {
    setText(find("#list-message"), text);
  }

  #addRow(recording: Recording): HTMLElement {
    const { name, started, seconds, files } = recording;
    const row = fromTemplate("recording-template");
    const images = files.some((file) => file.name.endsWith(".mcap"));
    const facts = [
      new Date(1000 * started).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
      seconds ? lengthText(seconds) : "empty",
      sizeText(files.reduce((sum, { size }) => sum + size, 0)) + (images ? " with images" : ""),
    ];
    setText(find(".name", row), name);
    setText(find(".facts", row), facts.join(" · "));
    find("[value=mcap]", row).hidden = !images;
    find<HTMLButtonElement>(".play", row).disabled = !seconds;

    const action = (selector: string, verb: string, act: (button: HTMLElement) => void) => {
      const button = Object.assign(find(selector, row), { ariaLabel: `${verb} ${name}` });
      button.addEventListener("click", () => act(button));
    };
    action(".play", "Play", () => {
      this.#dialog.close();
      this.player.open(recording);
    });
    action(".download", "Download", (button) => {
      button.ariaExpanded = String(!find(".formats", row).toggleAttribute("hidden"));
    });
    action(".delete", "Delete", () => void this.#delete(name));
    find(".formats", row).addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) void this.#download(name, target.value as Format, row);
    });
    return row;
  }

  async #download(name: string, format: Format, row: HTMLElement): Promise<void> {
    const [formats, note, cancel] = [
      find<HTMLFieldSetElement>(".formats", row),
      find("output", row),
      find(".cancel", row),
    ];
    const waiting = new AbortController();
    cancel.onclick = () => waiting.abort();
    [formats.disabled, cancel.hidden] = [true, false];
    setText(note, "Preparing the file. A long recording takes a while.");
    try {
      const file = await this.api.prepareDownload(name, { format }, waiting.signal);
      Object.assign(document.createElement("a"), { href: file.url, download: file.name }).click();
      setText(note, `Downloading ${file.name}, ${sizeText(file.size)}. ${sentence(file.message)}`);
    } catch (error) {
      setText(note, "");
      if (!waiting.signal.aborted) await this.#fail(error as Error, row);
    }
    [formats.disabled, cancel.hidden] = [false, true];
  }

  async #delete(name: string): Promise<void> {
    if (!confirm(`Delete “${name}” from the service's disk?`)) return;
    if (this.player.recording?.name === name) this.player.close();
    await this.api.deleteRecording(name).then(this.refresh, (error: Error) => this.#fail(error));
  }

  /** The cause may be that the recording has gone, and its row with it. */
  async #fail(error: Error, row?: HTMLElement): Promise<void> {
    await this.refresh();
    setText(row?.isConnected ? find("output", row) : find("#list-message"), sentence(error.message));
  }
}

type Format = DownloadRequest["format"];

/** In words, since 1:05 beside a time of day would read like another. */
function lengthText(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  const [minutes, rest] = [Math.floor(Math.round(seconds) / 60), Math.round(seconds) % 60];
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes ? `${minutes} min ${rest} s` : `${rest} s`;
}

function sizeText(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
