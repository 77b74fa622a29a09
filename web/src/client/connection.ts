import type { ErrorMessage, Status } from "../messages.gen";

/** `refused` and `closed` are final. */
export type ConnectionState = "connecting" | "open" | "reconnecting" | "refused" | "closed";

export interface ConnectionHandlers {
  onData(data: string | ArrayBuffer): void;
  onState(state: ConnectionState, reason: string): void;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** After this much silence the service is asked how it is, and has as long again to answer. */
const SILENCE_MS = 2500;
const POLICY_VIOLATION = 1008;

/** A WebSocket to the service that comes back by itself, until it is closed or refused. */
export class Connection {
  state: ConnectionState = "connecting";
  #url: URL;
  #handlers: ConnectionHandlers;
  #silenceMs: number;
  /** Aborted to disown the present socket, and any question to the service about it. */
  #attempt = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  /** `url` is the http(s) address of an endpoint under /v1/, with its query. */
  constructor(url: URL, handlers: ConnectionHandlers) {
    this.#url = url;
    this.#handlers = handlers;
    this.#silenceMs = SILENCE_MS + 1000 / (Number(url.searchParams.get("max_fps")) || Infinity);
    this.#connect();
  }

  close(): void {
    if (this.state !== "refused" && this.state !== "closed") this.#leave("closed", "");
  }

  #connect(): void {
    const { signal } = (this.#attempt = new AbortController());
    const socket = new WebSocket(this.#url.href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    signal.addEventListener("abort", () => socket.close());
    let reason = "";
    let heard = 0;

    // A page cannot ping, and a pulled cable closes nothing. Silence is fine only while the service has no frames.
    const watch = () => {
      clearTimeout(this.#timer);
      const before = heard;
      this.#timer = setTimeout(async () => {
        const { status } = await this.#ask();
        if (signal.aborted || heard > before) return;
        if (status?.fps === 0 && socket.readyState === WebSocket.OPEN) watch();
        else this.#retry("the connection has gone silent");
      }, this.#silenceMs);
    };

    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (signal.aborted) return;
      heard += 1;
      watch();
      if (typeof data === "string" && data.startsWith('{"type":"error"')) {
        reason = (JSON.parse(data) as ErrorMessage).message;
        return;
      }
      this.#retryMs = FIRST_RETRY_MS;
      if (this.state !== "open") this.#report("open", "");
      if (!signal.aborted) this.#handlers.onData(data);
    };
    socket.onclose = async ({ code }) => {
      if (signal.aborted) return;
      if (code === POLICY_VIOLATION) return this.#leave("refused", reason);
      if (heard) return this.#retry(reason || "the connection was lost");
      // Browsers hide why a handshake failed; the same request over HTTP tells.
      const { refusal } = await this.#ask();
      if (signal.aborted) return;
      if (refusal) this.#leave("refused", refusal);
      else this.#retry(`no answer from ${this.#url.origin}: it is not running, or does not allow this page's origin`);
    };
    watch();
  }

  async #ask(): Promise<{ status?: Status; refusal?: string }> {
    const url = new URL("status", this.#url);
    const token = this.#url.searchParams.get("token");
    if (token) url.searchParams.set("token", token);
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(SILENCE_MS) });
      if (response.status === 401 || response.status === 403) {
        return { refusal: ((await response.json()) as ErrorMessage).message };
      }
      return response.ok ? { status: (await response.json()) as Status } : {};
    } catch {
      return {};
    }
  }

  #retry(reason: string): void {
    this.#leave("reconnecting", reason);
    if (this.state !== "reconnecting") return; // The handler closed it.
    this.#timer = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #leave(state: ConnectionState, reason: string): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#report(state, reason);
  }

  #report(state: ConnectionState, reason: string): void {
    this.state = state;
    this.#handlers.onState(state, reason);
  }
}
