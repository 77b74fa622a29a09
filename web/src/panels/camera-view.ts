import { Vector3 } from "three";
import { paintLabels } from "../client/silhouettes";
import type { PersonColors } from "../colors";
import { find, freshContext, sentence, setText } from "../dom";
import type { Body, Joint, PreviewView, RestJoint } from "../messages.gen";
import { cameraToWorld } from "../room/sensor";
import type { ImageKind, DecodedPreview } from "../service/preview";

const LACKING = { depth: "", color: "This source has no colour.", silhouettes: "This tracker gives no silhouettes." };

/** One camera's depth or colour image, with the skeletons of the same moment drawn on it. */
export class CameraView {
  skeleton: RestJoint[] = [];
  #canvas = find<HTMLCanvasElement>("#camera-canvas");
  #kinds = find<HTMLFieldSetElement>("#image-kinds");
  #choice = find<HTMLSelectElement>("#camera-choice");
  #message = find("#camera-message");
  #obstacle = "";
  #refusal = "";
  #wanted = 0;

  constructor(
    private colors: PersonColors,
    onKind: () => void,
  ) {
    this.#kinds.addEventListener("change", onKind);
    this.#choice.addEventListener("change", () => (this.#wanted = Number(this.#choice.value)));
  }

  /** Null when the user has switched the images off. */
  get kind(): ImageKind | null {
    return (find<HTMLInputElement>(":checked", this.#kinds).value as ImageKind) || null;
  }

  /** Why this user can have no images; empty if they can. */
  set obstacle(text: string) {
    this.#obstacle = text;
    this.#kinds.hidden = Boolean(text);
    if (this.#canvas.hidden) this.show(null);
  }

  /** Why the service sends no images just now; empty if it does. */
  set refusal(reason: string) {
    this.#refusal = sentence(reason);
    if (this.#canvas.hidden) this.show(null);
  }

  show(preview: DecodedPreview | null): void {
    const images = preview?.images ?? [];
    this.#offer(images.map(({ camera }) => camera.view));
    const image = images.find(({ camera }) => String(camera.view) === this.#choice.value);
    if (!preview || !image) {
      this.#canvas.hidden = true;
      const idle = this.kind
        ? `No picture${this.#refusal && `. ${this.#refusal}`}`
        : "Images are off: none are sent to this page.";
      return setText(this.#message, this.#obstacle || idle);
    }
    this.#canvas.hidden = false;
    setText(this.#message, image.kind === "depth" && this.kind ? LACKING[this.kind] : "");

    const { camera, picture } = image;
    const context = freshContext(this.#canvas);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const scale = Math.min(width / camera.width, height / camera.height);
    context.translate((width - scale * camera.width) / 2, (height - scale * camera.height) / 2);
    context.rect(0, 0, scale * camera.width, scale * camera.height);
    context.clip();
    context.globalAlpha = camera.silhouettes ? 0.25 : 1;
    context.drawImage(picture, 0, 0, scale * camera.width, scale * camera.height);
    if (camera.silhouettes) {
      const colors = preview.bodies.map(({ id }) => this.colors.of(id));
      const painted = paintLabels({ ...camera, labels: camera.silhouettes }, colors);
      return Object.assign(context, { globalAlpha: 1 }).drawImage(
        painted,
        0,
        0,
        scale * camera.width,
        scale * camera.height,
      );
    }
    for (const body of preview.bodies) this.#drawSkeleton(context, body, projection(camera, scale));
  }

  /** A rig's cameras come and go. The first is shown unless the one that the user chose is there. */
  #offer(views: number[]): void {
    if (String(views) === String([...this.#choice.options].map(({ value }) => value))) return;
    const option = (view: number) => new Option(`Camera ${view + 1}`, String(view), false, view === this.#wanted);
    this.#choice.replaceChildren(...views.map(option));
    this.#choice.hidden = this.#choice.length < 2;
    find("#camera-title").classList.toggle("unseen", !this.#choice.hidden);
  }

  #drawSkeleton(context: CanvasRenderingContext2D, body: Body, project: Projection): void {
    const [tracked, inferred, dots] = [new Path2D(), new Path2D(), new Path2D()];
    for (const { name, parent } of this.skeleton) {
      const [joint, above] = [body.joints[name]!, body.joints[parent ?? name]!];
      const [end, start] = [project(joint), project(above)];
      if (!end || !start) continue;
      const bones = joint.state === "tracked" && above.state === "tracked" ? tracked : inferred;
      bones.moveTo(...start);
      bones.lineTo(...end);
      if (joint.state === "inferred") continue;
      dots.moveTo(...end);
      dots.arc(...end, 1.6, 0, 2 * Math.PI);
    }
    const stroke = (path: Path2D, color: string, width: number) => {
      Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke(path);
    };
    context.setLineDash([]);
    stroke(tracked, "#0009", 4.5);
    stroke(tracked, this.colors.of(body.id), 2.5);
    context.setLineDash([2, 4]);
    stroke(inferred, "#0007", 3);
    stroke(inferred, this.colors.of(body.id), 1.5);
    context.fillStyle = "#fff";
    context.fill(dots);
  }
}

/** Null for a joint behind the camera. */
type Projection = (joint: Joint) => [number, number] | null;

function projection(camera: PreviewView, scale: number): Projection {
  const worldToCamera = cameraToWorld(camera).invert();
  return ({ position }) => {
    const { x, y, z } = new Vector3(...position).applyMatrix4(worldToCamera);
    if (z < 0.05) return null;
    return [scale * ((camera.fx * x) / z + camera.cx + 0.5), scale * ((camera.fy * y) / z + camera.cy + 0.5)];
  };
}
