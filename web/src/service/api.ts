import type {
  Download,
  DownloadRequest,
  ErrorMessage,
  FrameMessage,
  Recording,
  RecordingRequest,
  Status,
} from "../messages.gen";

const TIMEOUT_MS = 30_000;

/** The service's HTTP endpoints. A failure is an `Error` whose message is fit to show. */
export class Api {
  readonly base = new URL(".", location.href);

  constructor(readonly token: string | null) {}

  /** With the token in it, for WebSockets, which can carry no header. */
  url(path: string, query: Record<string, string> = {}): URL {
    const url = new URL(path, this.base);
    url.search = new URLSearchParams(this.token ? { ...query, token: this.token } : query).toString();
    return url;
  }

  async status(): Promise<Status> {
    return (await this.#request("GET", "v1/status")).json();
  }

  /** `path` is under `v1/setup`. */
  async setup<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return (await this.#request(method, `v1/setup${path}`, body)).json();
  }

  async recordings(): Promise<Recording[]> {
    return (await this.#request("GET", "v1/recordings")).json();
  }

  async startRecording(request: RecordingRequest): Promise<void> {
    await this.#request("POST", "v1/recordings", request);
  }

  async stopRecording(name: string): Promise<void> {
    await this.#request("POST", `v1/recordings/${encodeURIComponent(name)}/stop`);
  }

  async deleteRecording(name: string): Promise<void> {
    await this.#request("DELETE", `v1/recordings/${encodeURIComponent(name)}`);
  }

  async recordedFrames(name: string, start: number, seconds: number): Promise<FrameMessage[]> {
    const path = `v1/recordings/${encodeURIComponent(name)}/frames?start=${start}&seconds=${seconds}`;
    return (await this.#request("GET", path)).json();
  }

  /** Takes as long as the conversion does. The link that it gives holds no token. */
  async prepareDownload(name: string, request: DownloadRequest, signal: AbortSignal): Promise<Download> {
    const path = `v1/recordings/${encodeURIComponent(name)}/downloads`;
    const download = (await (await this.#request("POST", path, request, signal)).json()) as Download;
    return { ...download, url: new URL(`.${download.url}`, this.base).href };
  }

  async #request(
    method: string,
    path: string,
    body?: unknown,
    signal = AbortSignal.timeout(TIMEOUT_MS),
  ): Promise<Response> {
    const response = await fetch(new URL(path, this.base), {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal,
    }).catch(() => {
      throw new Error("The service does not answer.");
    });
    if (response.ok) return response;
    const refusal = (await response.json().catch(() => null)) as ErrorMessage | null;
    throw new Error(refusal?.message ?? `The service answered with status ${response.status}.`);
  }
}
