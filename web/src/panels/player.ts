import { clockText, find, sentence, setText } from "../dom";
import type { Recording } from "../messages.gen";
import { PeopleHistory, WINDOW_SECONDS } from "../people-history";
import type { Api } from "../service/api";
import { RecordedFrames } from "../service/recorded-frames";

/** After this long without a frame the camera was lost, and no one is shown. */
const GAP_SECONDS = 1;
/** A tab that was hidden goes on from where it was. */
const LONGEST_STEP_SECONDS = 1;

/** Plays a recording in this page alone. */
export class Player {
  /** Null while the page shows the live stream. */
  people: PeopleHistory | null = null;
  #frames: RecordedFrames | null = null;
  #time = 0;
  /** The time up to which `people` has every frame; null after a jump. */
  #fedUntil: number | null = null;
  /** The requested animation frame, while it plays. */
  #tick: number | null = null;
  #held = false;
  #element = find("#player");
  #button = find<HTMLButtonElement>("#play");
  #slider = find<HTMLInputElement>("#player-time");

  constructor(
    private api: Api,
    private onChange: () => void,
  ) {
    this.#button.addEventListener("click", () => (this.#tick === null ? this.#play() : this.#pause()));
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
    this.#slider.addEventListener("pointerdown", () => (this.#held = true));
    for (const release of ["pointerup", "pointercancel"]) addEventListener(release, () => (this.#held = false));
    for (const skip of this.#element.querySelectorAll<HTMLButtonElement>(".skip")) {
      skip.addEventListener("click", () => this.#seek(this.#time + Number(skip.value)));
    }
    find("#back-to-live").addEventListener("click", () => this.close());
  }

  get recording(): Recording | null {
    return this.#frames?.recording ?? null;
  }

  open(recording: Recording): void {
    const frames = new RecordedFrames(this.api, recording, (error) => {
      if (frames !== this.#frames) return;
      if (error) this.#pause(sentence(error.message));
      else this.#show();
    });
    [this.#frames, this.people] = [frames, new PeopleHistory()];
    this.#slider.max = String(Math.ceil(10 * recording.seconds) / 10);
    this.#element.hidden = false;
    this.#seek(0);
    this.#play();
    this.#button.focus({ preventScroll: true });
    scrollTo(0, 0);
    this.onChange();
  }

  close(): void {
    this.#pause();
    this.#frames = this.people = null;
    this.#element.hidden = true;
    this.onChange();
  }

  #play(): void {
    const frames = this.#frames!;
    const { seconds } = frames.recording;
    this.#pause();
    if (this.#time >= seconds) this.#seek(0);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const next = Math.min(this.#time + Math.min((now - before) / 1000, LONGEST_STEP_SECONDS), seconds);
      before = now;
      if (!this.#held && frames.holds(this.#time, next)) this.#time = next;
      this.#show();
      if (this.#time < seconds || this.#held) this.#tick = requestAnimationFrame(advance);
      else this.#pause();
    };
    this.#tick = requestAnimationFrame(advance);
    setText(this.#button, "Pause");
  }

  #pause(trouble = ""): void {
    if (this.#tick !== null) cancelAnimationFrame(this.#tick);
    this.#tick = null;
    setText(this.#button, "Play");
    setText(find("#player-message"), trouble);
  }

  #seek(time: number): void {
    this.#time = Math.max(0, Math.min(time, this.#frames!.recording.seconds));
    this.#fedUntil = null;
    this.#show();
  }

  #show(): void {
    const [frames, people, time] = [this.#frames!, this.people!, this.#time];
    const clock = `${clockText(time, true)} / ${clockText(frames.recording.seconds, true)}`;
    setText(find("#player-clock"), (this.#slider.ariaValueText = clock));
    this.#slider.valueAsNumber = time;
    frames.moveTo(time);
    if (!frames.holds(time)) return;

    const [before, jumped] = [people.frame, this.#fedUntil === null];
    if (this.#fedUntil === null) people.restart(frames.between(time - WINDOW_SECONDS, time));
    else for (const frame of frames.between(this.#fedUntil, time)) people.add(frame);
    this.#fedUntil = frames.holds(time - WINDOW_SECONDS, time) ? time : null;
    if (people.frame && frames.timeOf(people.frame) < time - GAP_SECONDS) people.frame = null;
    if (jumped || people.frame !== before) this.onChange();
  }
}
