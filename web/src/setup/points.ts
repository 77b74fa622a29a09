import type { CameraImage } from "../service/preview";

/** Pixels. Coarser than the screen, so that far points join up. */
const CELL = 2;
/** Metres. Above this is the ceiling, which would hide the rest. */
const HIGHEST = 2.2;
const [RED, GREEN, BLUE] = [176, 204, 232];
/** Opacity of the floor, and of what is highest. */
const [FAINTEST, BRIGHTEST] = [45, 255];
const cells = document.createElement("canvas");

/** The cameras' points from above: the higher, the brighter. `origin` is in pixels, and `scale` pixels a metre. */
export function paintPoints(
  pen: CanvasRenderingContext2D,
  images: CameraImage[],
  origin: number[],
  scale: number,
): void {
  const [width, height] = [Math.ceil(pen.canvas.clientWidth / CELL), Math.ceil(pen.canvas.clientHeight / CELL)];
  const picture = new ImageData(width, height);
  const pixels = picture.data;
  for (const { camera, depth } of images) {
    const along = (row: number, x: number, y: number, z: number, matrix = camera.camera_to_world) =>
      matrix[4 * row]! * x + matrix[4 * row + 1]! * y + matrix[4 * row + 2]! * z + matrix[4 * row + 3]!;
    for (let index = 0; index < depth.length; index++) {
      const z = depth[index]! / 1000;
      const x = (((index % camera.width) - camera.cx) * z) / camera.fx;
      const y = ((Math.floor(index / camera.width) - camera.cy) * z) / camera.fy;
      const up = along(1, x, y, z);
      const column = Math.floor((origin[0]! + scale * along(0, x, y, z)) / CELL);
      const row = Math.floor((origin[1]! + scale * along(2, x, y, z)) / CELL);
      if (!z || up > HIGHEST || column < 0 || column >= width || row < 0 || row >= height) continue;
      const at = 4 * (row * width + column);
      [pixels[at], pixels[at + 1], pixels[at + 2]] = [RED, GREEN, BLUE];
      pixels[at + 3] = Math.max(
        pixels[at + 3]!,
        FAINTEST + (BRIGHTEST - FAINTEST) * Math.sqrt(Math.max(0, up) / HIGHEST),
      );
    }
  }
  Object.assign(cells, { width, height }).getContext("2d")!.putImageData(picture, 0, 0);
  pen.drawImage(cells, 0, 0, CELL * width, CELL * height);
}
