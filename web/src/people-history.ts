import type { Body, FrameMessage } from "./messages.gen";

export const WINDOW_SECONDS = 10;

export type Sample = Pick<FrameMessage, "elapsed"> & Pick<Body, "angles" | "inferred_angles">;

/** Who is in view, who is chosen, and everyone's last seconds, of one run of the service or of one recording. */
export class PeopleHistory {
  /** Null while no frames come. */
  frame: FrameMessage | null = null;
  /** Stays when the person leaves. Until the user picks someone, it then passes to the next who enters. */
  chosen: number | null = null;
  /** By id, oldest first. Everyone's are kept, so that a new choice shows a full plot at once. */
  readonly samples = new Map<number, Sample[]>();
  #picked = false;

  get bodies(): Body[] {
    return this.frame?.bodies ?? [];
  }

  pick(id: number): void {
    this.chosen = id;
    this.#picked = true;
  }

  add(frame: FrameMessage): void {
    const { elapsed, bodies } = (this.frame = frame);
    const entering = bodies.map(({ id }) => id).filter((id) => !this.samples.has(id));
    if (!this.#picked && entering.length && !bodies.some(({ id }) => id === this.chosen)) {
      this.chosen = Math.min(...entering);
    }
    const isOld = (sample: Sample) => sample.elapsed < elapsed - WINDOW_SECONDS;
    for (const { id, angles, inferred_angles } of bodies) {
      const samples = this.samples.get(id) ?? [];
      samples.push({ elapsed, angles, inferred_angles });
      while (isOld(samples[0]!)) samples.shift();
      this.samples.set(id, samples);
    }
    for (const [id, samples] of this.samples) if (id !== this.chosen && isOld(samples.at(-1)!)) this.samples.delete(id);
  }

  /** After a jump in time: `frames` are all the past that there is. */
  restart(frames: FrameMessage[]): void {
    const before = this.chosen;
    this.frame = null;
    this.samples.clear();
    for (const frame of frames) this.add(frame);
    if (before !== null && this.samples.has(before)) this.chosen = before;
  }
}
