import {
  CircleGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Quaternion,
  type Ray,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import type { Body, Joint } from "../messages.gen";
import { BALLS, PARTS } from "./body-parts";

/** Metres: the height at which the parts have their stated widths. */
const ADULT_HEIGHT = 1.7;
const BALL = new SphereGeometry(1, 14, 10);
const HEAD = new SphereGeometry(1, 20, 14).scale(0.082, 0.112, 0.098);
const VISOR = new SphereGeometry(1.03, 14, 4, Math.PI / 2 - 0.95, 1.9, 1.25, 0.42).scale(0.082, 0.112, 0.098);
const VISOR_GLASS = new MeshPhongMaterial({ color: "#10151f", shininess: 90 });
const RING = new RingGeometry(0.4, 0.42, 48).rotateX(-Math.PI / 2);
const DISC = new CircleGeometry(0.4, 48).rotateX(-Math.PI / 2);

const [x, y, z, start, turn] = [new Vector3(), new Vector3(), new Vector3(), new Vector3(), new Quaternion()];

/** A mannequin that stands on a ring. Parts with an inferred joint are ghostly. */
export class Figure extends Group {
  /** Just above the head. */
  readonly top = new Vector3();
  #solid: MeshPhongMaterial;
  #ghost: MeshPhongMaterial;
  #parts = PARTS.map((part) => ({ ...part, mesh: new Mesh(part.geometry) }));
  #balls = BALLS.map((ball) => ({ ...ball, mesh: new Mesh(BALL) }));
  #head = new Mesh(HEAD).add(new Mesh(VISOR, VISOR_GLASS));
  #ring: Mesh<RingGeometry, MeshBasicMaterial>;
  #disc: Mesh<CircleGeometry, MeshBasicMaterial>;

  constructor(color: string) {
    super();
    this.#solid = new MeshPhongMaterial({ color, shininess: 35, specular: "#333" });
    this.#ghost = new MeshPhongMaterial({ color, transparent: true, opacity: 0.33, depthWrite: false });
    const mark = () => new MeshBasicMaterial({ color, transparent: true, depthWrite: false });
    this.#disc = new Mesh(DISC, mark());
    this.#ring = new Mesh(RING, mark()).add(this.#disc);
    for (const { mesh } of this.#parts) mesh.matrixAutoUpdate = false;
    this.add(...[...this.#parts, ...this.#balls].map(({ mesh }) => mesh), this.#head, this.#ring);
  }

  update(body: Body, chosen: boolean): void {
    const joint = (name: string) => body.joints[name]!;
    const skin = (...joints: Joint[]) => (joints.some(({ state }) => state === "inferred") ? this.#ghost : this.#solid);
    const size = (body.height ?? ADULT_HEIGHT) / ADULT_HEIGHT;

    for (const { from, to, turnsWith, front, mesh } of this.#parts) {
      y.fromArray(joint(to).position).sub(start.fromArray(joint(from).position));
      z.copy(front).applyQuaternion(turn.fromArray(joint(turnsWith).rotation));
      x.crossVectors(y, z).setLength(size);
      z.crossVectors(x, y).setLength(size);
      mesh.matrix.makeBasis(x, y, z).setPosition(start);
      mesh.material = skin(joint(from), joint(to));
    }
    for (const { joint: name, radius, mesh } of this.#balls) {
      mesh.position.fromArray(joint(name).position);
      mesh.scale.setScalar(radius * size);
      mesh.material = skin(joint(name));
    }
    this.#head.position.fromArray(joint("head").position);
    this.#head.quaternion.fromArray(joint("head").rotation);
    this.#head.scale.setScalar(Math.sqrt(size)); // Children's heads are large for their height.
    this.#head.material = skin(joint("head"));
    this.top.copy(this.#head.position).y += 0.2;

    this.#ring.position.fromArray(joint("pelvis").position).setY(0);
    this.#ring.material.opacity = chosen ? 1 : 0.35;
    this.#disc.material.opacity = chosen ? 0.16 : 0.06;
  }

  /** Metres from the ray to the nearest joint. */
  distanceTo(ray: Ray): number {
    const meshes = [this.#head, ...[...this.#parts, ...this.#balls].map(({ mesh }) => mesh)];
    return Math.min(...meshes.map(({ matrix }) => ray.distanceToPoint(start.setFromMatrixPosition(matrix))));
  }

  release(): void {
    this.removeFromParent();
    for (const material of [this.#solid, this.#ghost, this.#ring.material, this.#disc.material]) material.dispose();
  }
}
