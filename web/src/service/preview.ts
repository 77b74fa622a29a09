import { decode } from "@msgpack/msgpack";
import { Connection } from "../client/connection";
import { DepthPainter } from "../depth-picture";
import type { Body, Preview, PreviewView } from "../messages.gen";
import type { Api } from "./api";

export type ImageKind = "depth" | "color" | "silhouettes";

/** A rig's moment may lack a camera. Its last image stands in for this long. */
const STAND_IN_MS = 1000;

export interface CameraImage {
  camera: PreviewView;
  /** Millimetres. */
  depth: Uint16Array;
  /** Colour where it was asked for and the camera has it; else the depth, painted. */
  picture: ImageBitmap;
  kind: ImageKind;
  /** In `performance.now()` milliseconds. */
  arrived: number;
}

/** What every camera saw at one moment, and who was found in it. */
export interface DecodedPreview {
  images: CameraImage[];
  bodies: Body[];
}

/** The cameras' images. The service prepares them only while this is connected. */
export class PreviewFeed {
  #kind: ImageKind | null = null;
  #connection: Connection | null = null;
  #shown: DecodedPreview | null = null;
  #decoding = false;
  #painters: DepthPainter[] = [];

  constructor(
    private api: Api,
    private onPreview: (preview: DecodedPreview | null) => void,
    /** Why no images come; empty when they do. */
    private onObstacle: (reason: string) => void,
  ) {}

  watch(kind: ImageKind | null): void {
    if (kind === this.#kind) return;
    this.#kind = kind;
    this.#connection?.close();
    this.#connection = null;
    if (!kind) return this.#show(null);
    const wanted = { color: String(kind === "color"), silhouettes: String(kind === "silhouettes") };
    this.#connection = new Connection(this.api.url("v1/preview", wanted), {
      onData: (data) => void this.#receive(data as ArrayBuffer),
      onState: (state, reason) => {
        this.onObstacle(reason);
        if (state === "reconnecting") this.#show(null);
      },
    });
  }

  async #receive(data: ArrayBuffer): Promise<void> {
    if (this.#decoding) return;
    this.#decoding = true;
    try {
      const connection = this.#connection;
      const { views, frame } = decode(data) as Preview;
      const images = await Promise.all(views.map((view) => this.#decodeView(view)));
      if (connection?.state !== "open") return;
      for (const old of this.#shown?.images ?? []) {
        const replaced = views.some(({ view }) => view === old.camera.view);
        if (!replaced && performance.now() - old.arrived < STAND_IN_MS) images.push(old);
      }
      this.#show({ images: images.sort((a, b) => a.camera.view - b.camera.view), bodies: frame.bodies });
    } finally {
      this.#decoding = false;
    }
  }

  async #decodeView(camera: PreviewView): Promise<CameraImage> {
    const depth = new Uint16Array(camera.depth!.slice().buffer); // A copy: the message's own bytes may be unaligned.
    const picture = await createImageBitmap(
      camera.color
        ? new Blob([camera.color.slice()], { type: "image/jpeg" })
        : (this.#painters[camera.view] ??= new DepthPainter()).paint(depth, camera),
    );
    const kind = camera.color ? "color" : camera.silhouettes ? "silhouettes" : "depth";
    return { camera, depth, picture, kind, arrived: performance.now() };
  }

  #show(preview: DecodedPreview | null): void {
    this.onPreview(preview);
    for (const image of this.#shown?.images ?? []) if (!preview?.images.includes(image)) image.picture.close();
    this.#shown = preview;
  }
}
