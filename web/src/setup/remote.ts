import type { Setup, Sources } from "../messages.gen";
import type { Api } from "../service/api";

export type Part = "source" | "zones" | "osc" | "vmc" | "vrchat";

export function isFixed(setup: Setup, part: Part): boolean {
  return setup.origins[part] === "flag" || setup.origins[part] === "environment";
}

/** The service's set-up. Requests go one at a time, so that no answer overtakes a later one. */
export class Remote {
  #queue: Promise<unknown> = Promise.resolve();
  #unreachable = false;

  constructor(
    private api: Api,
    private onSetup: (setup: Setup) => void,
    private say: (text: string) => void,
  ) {}

  async refresh(): Promise<void> {
    const failure = await this.#send("GET", "");
    if (failure || this.#unreachable) this.say(failure);
    this.#unreachable = Boolean(failure);
  }

  /** False if it was refused; the user has then been told why. */
  async change(method: "PUT" | "POST" | "DELETE", path: string, body?: unknown): Promise<boolean> {
    const failure = await this.#send(method, `/${path}`, body);
    this.say(failure.replace(/^zones: | - at `.*`$/g, ""));
    return !failure;
  }

  sources(): Promise<Sources> {
    return this.api.setup("GET", "/sources");
  }

  #send(method: string, path: string, body?: unknown): Promise<string> {
    const send = async () => this.onSetup(await this.api.setup(method, path, body));
    return (this.#queue = this.#queue.then(send).then(
      () => "",
      (error: Error) => error.message,
    ));
  }
}
