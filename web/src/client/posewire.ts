import type {
  FrameMessage,
  GestureEvent,
  HandEvent,
  PersonEvent,
  PostureEvent,
  StreamMessage,
  StreamOptions,
  ZoneEvent,
} from "../messages.gen";
import { Connection, type ConnectionState } from "./connection";

export type { ConnectionState };
export { paintSilhouettes, readSilhouettes, type Silhouettes } from "./silhouettes";

export interface SubscribeOptions extends Partial<Omit<StreamOptions, "format">> {
  /** The service, such as `http://192.168.1.20:8000`. The default is the one that served this module. */
  url?: string | URL;
  token?: string | null;
  onFrame?(frame: FrameMessage): void;
  onPerson?(event: PersonEvent): void;
  onHand?(event: HandEvent): void;
  onPosture?(event: PostureEvent): void;
  onGesture?(event: GestureEvent): void;
  onZone?(event: ZoneEvent): void;
  /** Every message: frames, the `hello` of each connection, and events. */
  onMessage?(message: StreamMessage): void;
  /** The default writes refusals and lost connections to the console. */
  onState?(state: ConnectionState, reason: string): void;
}

export interface Subscription {
  readonly state: ConnectionState;
  close(): void;
}

/** Subscribes to the skeleton stream, and reconnects until it is closed or refused. */
export function subscribe(options: SubscribeOptions = {}): Subscription {
  const { url, onMessage, onState = logTrouble, ...rest } = options;
  const { onFrame, onPerson, onHand, onPosture, onGesture, onZone, ...query } = rest;
  return new Connection(streamUrl(url ?? import.meta.url.replace(/[^/]*$/, ""), query), {
    onState,
    onData(data) {
      const message = JSON.parse(data as string) as StreamMessage;
      onMessage?.(message);
      if (message.type === "frame") onFrame?.(message);
      else if (message.type === "person") onPerson?.(message);
      else if (message.type === "hand") onHand?.(message);
      else if (message.type === "posture") onPosture?.(message);
      else if (message.type === "gesture") onGesture?.(message);
      else if (message.type === "zone") onZone?.(message);
    },
  });
}

/** Takes the service's address or the stream's, with http, ws or no scheme. */
export function streamUrl(service: string | URL, query: object = {}): URL {
  const text = String(service).trim();
  const url = new URL(text.includes("://") ? text.replace(/^ws/, "http") : `http://${text}`);
  url.pathname = url.pathname.replace(/(\/v1\/skeletons)?\/?$/, "/v1/skeletons");
  const token = new URLSearchParams(url.hash.slice(1)).get("token");
  if (token) url.searchParams.set("token", token);
  url.hash = "";
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== "") url.searchParams.set(name, String(value));
  }
  if (url.searchParams.get("format") === "msgpack") {
    throw new TypeError("option format: this module reads JSON only; open a WebSocket yourself for MessagePack");
  }
  return url;
}

function logTrouble(state: ConnectionState, reason: string): void {
  if (reason) console[state === "refused" ? "error" : "warn"](`Posewire: ${state}: ${reason}`);
}
