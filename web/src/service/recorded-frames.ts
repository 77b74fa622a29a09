import type { FrameMessage, Recording } from "../messages.gen";
import { WINDOW_SECONDS } from "../people-history";
import type { Api } from "./api";

const PIECE_SECONDS = 2;
const AHEAD_SECONDS = 4;
/** The file's times are rounded to microseconds. */
const ROUNDING = 2e-6;

/** The frames of a recording round one time, fetched as that moves. Times count from its first frame. */
export class RecordedFrames {
  #pieces = new Map<number, FrameMessage[]>();
  /** The most urgent first. */
  #wanted: number[] = [];
  #origin: number | undefined;
  #loading = false;

  constructor(
    private api: Api,
    readonly recording: Recording,
    private onLoad: (error?: Error) => void,
  ) {}

  /** Fetches what is missing there, and lets go of all that is far from it. */
  moveTo(time: number): void {
    const past = this.#piecesOf(time - WINDOW_SECONDS, time).reverse();
    this.#wanted = [...past, ...this.#piecesOf(time, time + AHEAD_SECONDS)];
    for (const piece of this.#pieces.keys()) if (!this.#wanted.includes(piece)) this.#pieces.delete(piece);
    void this.#loadNext();
  }

  holds(start: number, end = start): boolean {
    return this.#piecesOf(start, end).every((piece) => this.#pieces.has(piece));
  }

  /** Those after `start`, up to and with `end`. */
  between(start: number, end: number): FrameMessage[] {
    const frames = this.#piecesOf(start, end).flatMap((piece) => this.#pieces.get(piece) ?? []);
    return frames.filter((frame) => this.timeOf(frame) > start && this.timeOf(frame) <= end);
  }

  timeOf({ elapsed }: FrameMessage): number {
    return elapsed - (this.#origin ?? 0) - ROUNDING;
  }

  #piecesOf(start: number, end: number): number[] {
    const first = Math.floor(Math.max(0, start) / PIECE_SECONDS);
    const last = Math.floor((Math.min(end, this.recording.seconds) + ROUNDING) / PIECE_SECONDS);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }

  /** One request at a time, so that scrubbing leaves no queue behind it. */
  async #loadNext(): Promise<void> {
    const piece = this.#origin === undefined ? 0 : this.#wanted.find((each) => !this.#pieces.has(each));
    if (this.#loading || piece === undefined) return;
    this.#loading = true;
    let failure: Error | undefined;
    try {
      const frames = await this.api.recordedFrames(this.recording.name, piece * PIECE_SECONDS, PIECE_SECONDS);
      this.#origin ??= frames[0]?.elapsed ?? 0;
      this.#pieces.set(piece, frames);
    } catch (error) {
      failure = error as Error;
    }
    this.#loading = false;
    this.onLoad(failure);
  }
}
