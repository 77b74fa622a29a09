import { clockText, find, sentence, setText } from "../dom";
import type { RecordingEvent, Status } from "../messages.gen";
import type { Api } from "../service/api";
import type { Player } from "./player";
import { RecordingList } from "./recording-list";

/** The button rests this long after a press, or the second half of a double click would undo the first. */
const REST_MS = 600;

/** The record button. It follows the service, so another client's recording shows too. */
export class RecordingsPanel {
  #form = find<HTMLFormElement>("#record-form");
  #name = find<HTMLInputElement>("#record-name");
  #images = find<HTMLInputElement>("#record-images");
  #button = find<HTMLButtonElement>("#record");
  #list: RecordingList;
  #status: Status | null = null;
  #active: RecordingEvent | null = null;
  /** When the active one began, in `performance.now()` milliseconds: the viewer's date may be wrong. */
  #began: number | null = null;
  /** The user's own tick, which another client's recording must not leave changed. */
  #wantsImages = false;
  #refreshes = 0;

  constructor(
    private api: Api,
    player: Player,
  ) {
    this.#list = new RecordingList(api, player, () => this.#refresh());
    this.#images.addEventListener("change", () => (this.#wantsImages = this.#images.checked));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#button.ariaDisabled) void this.#press();
    });
  }

  /** Null while the service is out of reach. */
  showStatus(status: Status | null): void {
    const before = this.#status;
    this.#status = status;
    if (!status) this.#setActive(null);
    else if (!before) void this.#refresh();
    this.#show();
  }

  showEvent(event: RecordingEvent): void {
    const { name, state, message } = event;
    const outcome = state === "failed" ? `“${name}” stopped early. ` : this.#active ? `Saved “${name}”. ` : "";
    this.#say(state === "recording" ? "" : outcome + sentence(message), Boolean(message));
    this.#setActive(state === "recording" ? event : null);
    this.#show();
    void this.#refresh();
  }

  async #press(): Promise<void> {
    const request = { name: this.#name.value.trim() || undefined, images: this.#images.matches(":checked:enabled") };
    const asked = this.#active ? this.api.stopRecording(this.#active.name) : this.api.startRecording(request);
    this.#button.ariaDisabled = "true"; // `disabled` would take the focus away.
    this.#say("");
    await Promise.all([
      asked.catch((error: Error) => this.#say(sentence(error.message))),
      new Promise((resolve) => setTimeout(resolve, REST_MS)),
    ]);
    this.#button.ariaDisabled = null;
  }

  async #refresh(): Promise<void> {
    if (this.#status?.access !== "full") return;
    const turn = ++this.#refreshes;
    const recordings = await this.api.recordings().catch((error: Error) => this.#list.say(sentence(error.message)));
    if (!recordings || turn !== this.#refreshes) return;
    const running = recordings.find(({ name, active }) => active && name === this.#active?.name);
    this.#began = running ? performance.now() - 1000 * running.seconds : null;
    this.#list.show(recordings.filter(({ active }) => !active));
    this.#show();
  }

  #setActive(active: RecordingEvent | null): void {
    if (active || this.#active) this.#name.value = active?.name ?? "";
    this.#images.checked = active?.images ?? this.#wantsImages;
    [this.#active, this.#began] = [active, null];
  }

  #show(): void {
    const [status, active] = [this.#status, Boolean(this.#active)];
    const idle = !active && status?.health.healthy === false;
    this.#button.disabled = !status || idle;
    this.#button.classList.toggle("active", active);
    setText(this.#button, active ? "Stop" : "Record");
    this.#name.readOnly = active;
    this.#images.disabled = !status?.images || active;
    this.#form.hidden = find("#open-recordings").hidden = status?.access === "read";
    find("#record-denied").hidden = !this.#form.hidden;
    find("#record-idle").hidden = !idle || this.#form.hidden;
    find("#recording-light").hidden = !active;
    setText(find("#record-clock"), this.#began === null ? "" : clockText((performance.now() - this.#began) / 1000));
  }

  #say(text: string, trouble = true): void {
    setText(find("#record-message"), text);
    find("#record-message").classList.toggle("trouble", trouble);
  }
}
