import type { CameraImage } from "../service/preview";

/** (x, z) in `world` metres, or (right, down) in the plan's pixels. */
export type Point = [number, number];

/** Pixels. Coarser than the screen, so that far points join up. */
const CELL = 2;
/** Metres. Above this is the ceiling, which would hide the rest. */
const HIGHEST = 2.2;
const COLOR = "#b0cce8";
/** Opacity of the floor, and of what is highest. */
const [FAINTEST, BRIGHTEST] = [45, 255];
const cells = document.createElement("canvas");

/** The cameras' points from above: the higher, the brighter. `origin` is in pixels, and `scale` pixels a metre. */
export function paintPoints(pen: CanvasRenderingContext2D, images: CameraImage[], origin: Point, scale: number): void {
  const [width, height] = [Math.ceil(pen.canvas.clientWidth / CELL), Math.ceil(pen.canvas.clientHeight / CELL)];
  const picture = new ImageData(width, height);
  for (const image of images) addPoints(picture, image, origin, scale);
  Object.assign(cells, { width, height }).getContext("2d")!.putImageData(picture, 0, 0);
  pen.drawImage(cells, 0, 0, CELL * width, CELL * height);
  Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: COLOR }).fillRect(
    0,
    0,
    CELL * width,
    CELL * height,
  );
}

/** Sets opacities only. */
function addPoints({ width, height, data }: ImageData, image: CameraImage, origin: Point, scale: number): void {
  const { camera, depth } = image;
  const matrix = Float64Array.from(camera.camera_to_world);
  const along = (row: number, x: number, y: number, z: number) =>
    matrix[4 * row]! * x + matrix[4 * row + 1]! * y + matrix[4 * row + 2]! * z + matrix[4 * row + 3]!;
  for (let index = 0; index < depth.length; index++) {
    const z = depth[index]! / 1000;
    const x = (((index % camera.width) - camera.cx) * z) / camera.fx;
    const y = ((Math.floor(index / camera.width) - camera.cy) * z) / camera.fy;
    const up = along(1, x, y, z);
    const column = Math.floor((origin[0] + scale * along(0, x, y, z)) / CELL);
    const row = Math.floor((origin[1] + scale * along(2, x, y, z)) / CELL);
    if (!z || up > HIGHEST || column < 0 || column >= width || row < 0 || row >= height) continue;
    const at = 4 * (row * width + column) + 3;
    data[at] = Math.max(data[at]!, FAINTEST + (BRIGHTEST - FAINTEST) * Math.sqrt(Math.max(0, up) / HIGHEST));
  }
}
