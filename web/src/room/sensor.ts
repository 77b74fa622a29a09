import {
  BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from "three";
import type { PreviewView } from "../messages.gen";
import type { CameraImage } from "../service/preview";
import { Cloud } from "./cloud";

/** Metres: how far the outline of the field of view is drawn. */
const REACH = 0.4;
const HOUSING = new CapsuleGeometry(0.032, 0.16, 6, 16).rotateZ(Math.PI / 2);
const LENS = new CircleGeometry(0.014, 16);
const CASE = new MeshLambertMaterial({ color: "#aab6cc" });
const GLASS = new MeshBasicMaterial({ color: "#0b0f17" });
const [STEADY, BUMPED] = [new Color("#8fa3c8"), new Color("#ffb14a")];

export function cameraToWorld(camera: PreviewView): Matrix4 {
  return new Matrix4().fromArray(camera.camera_to_world).transpose();
}

/** A camera in the room: its housing, its field of view, a plumb line to the floor, and its points. */
export class Sensor extends Group {
  readonly cloud = new Cloud();
  #outline = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ transparent: true, opacity: 0.6 }));

  constructor() {
    super();
    this.matrixAutoUpdate = this.#outline.frustumCulled = false;
    const lenses = [-0.05, 0.05].map((x) => new Mesh(LENS, GLASS).translateX(x).translateZ(0.033));
    this.add(new Mesh(HOUSING, CASE), ...lenses, this.#outline, this.cloud);
  }

  update(image: CameraImage, bumped: boolean): void {
    const { width, height, fx, fy, cx, cy } = image.camera;
    this.matrix.copy(cameraToWorld(image.camera));
    const corner = (u: number, v: number) => new Vector3((u - cx) / fx, (v - cy) / fy, 1).multiplyScalar(REACH);
    const corners = [corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)];
    const edges = corners.flatMap((at, index) => [new Vector3(), at, at, corners[(index + 1) % 4]!]);
    const foot = new Vector3().setFromMatrixPosition(this.matrix).setY(0).applyMatrix4(this.matrix.clone().invert());
    this.#outline.geometry.setFromPoints([...edges, new Vector3(), foot]);
    this.#outline.material.color = bumped ? BUMPED : STEADY;
    this.cloud.update(image);
  }

  release(): void {
    this.removeFromParent();
    this.cloud.release();
    this.#outline.geometry.dispose();
    this.#outline.material.dispose();
  }
}
