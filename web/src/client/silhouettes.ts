import type { Body, FrameMessage } from "../messages.gen";

/** Row by row: 0 where there is no one, and n on `frame.bodies[n - 1]`. */
export interface Silhouettes {
  width: number;
  height: number;
  labels: Uint8Array;
}

/** Null if the frame has none. */
export async function readSilhouettes({ silhouettes }: FrameMessage): Promise<Silhouettes | null> {
  if (!silhouettes) return null;
  const png = new Blob([Uint8Array.from(atob(silhouettes), (letter) => letter.charCodeAt(0))]);
  const image = await createImageBitmap(png, { colorSpaceConversion: "none" });
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  image.close();
  const [pixels, labels] = [context.getImageData(0, 0, width, height).data, new Uint8Array(width * height)];
  for (let index = 0; index < labels.length; index++) labels[index] = pixels[4 * index]!;
  return { width, height, labels };
}

/** An image to draw: clear, with each person in a CSS colour. Null if the frame has no silhouettes. */
export async function paintSilhouettes(
  frame: FrameMessage,
  colorOf: (body: Body) => string,
): Promise<OffscreenCanvas | null> {
  const silhouettes = await readSilhouettes(frame);
  return silhouettes && paintLabels(silhouettes, frame.bodies.map(colorOf));
}

export function paintLabels({ width, height, labels }: Silhouettes, colors: string[]): OffscreenCanvas {
  const swatches = new OffscreenCanvas(colors.length + 1, 1).getContext("2d", { willReadFrequently: true })!;
  colors.forEach((fillStyle, index) => Object.assign(swatches, { fillStyle }).fillRect(index + 1, 0, 1, 1));
  const palette = new Uint32Array(swatches.getImageData(0, 0, colors.length + 1, 1).data.buffer);
  const [image, canvas] = [new ImageData(width, height), new OffscreenCanvas(width, height)];
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < labels.length; index++) pixels[index] = palette[labels[index]!]!;
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}
