import { DirectionalLight, HemisphereLight, Raycaster, Scene, Vector2, WebGLRenderer } from "three";
import type { PersonColors } from "../colors";
import { find, fromTemplate, Keyed } from "../dom";
import type { Body } from "../messages.gen";
import { showGesture } from "../panels/doing";
import type { CameraImage, DecodedPreview } from "../service/preview";
import { DrawPace } from "./draw-pace";
import { Figure } from "./figure";
import { createFloor } from "./floor";
import { cameraToWorld, Sensor } from "./sensor";
import { type Preset, Viewpoint } from "./viewpoint";

/** A click this near to a joint, in metres, is on the figure. A longer move of the pointer, in pixels, is a drag. */
const [CLICK_REACH, CLICK_SLIP] = [0.3, 5];

/** The 3D view. It draws only when something has changed. Creating it throws where the browser has no WebGL. */
export class Room {
  #canvas = find<HTMLCanvasElement>("#room-canvas");
  #renderer = new WebGLRenderer({ canvas: this.#canvas, antialias: true, alpha: true });
  #viewpoint = new Viewpoint(this.#canvas, () => this.#showManual());
  /** The last one chosen, to which the view is reset. */
  #preset = find<HTMLInputElement>("#viewpoints :checked");
  #floor = createFloor();
  #surroundings = litScene().add(this.#floor);
  #people = litScene();
  #cloudSwitch = find<HTMLInputElement>("#show-cloud");
  #pace = new DrawPace(this.#renderer.getContext() as WebGL2RenderingContext, () => this.#draw());

  #figures = new Keyed(
    (body: Body) => body.id,
    ({ id }) => this.#addPerson(id),
  );
  #sensors = new Keyed(
    (image: CameraImage) => image.camera.view,
    () => {
      const sensor = new Sensor();
      this.#surroundings.add(sensor);
      return { sensor, remove: () => sensor.release() };
    },
  );

  constructor(
    private colors: PersonColors,
    private onChoose: (id: number) => void,
  ) {
    this.#renderer.autoClear = false;
    this.#viewpoint.controls.addEventListener("change", () => this.#pace.request());
    this.#cloudSwitch.addEventListener("change", () => this.#pace.request());
    find("#viewpoints").addEventListener("change", ({ target }) => this.#usePreset(target as HTMLInputElement));
    find("#reset-view").addEventListener("click", () => {
      this.#usePreset(this.#preset);
      this.#preset.focus();
    });
    const pressed = new Vector2();
    this.#canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => pressed.set(offsetX, offsetY));
    this.#canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      // With the controls off, the canvas is being drawn on.
      const slip = pressed.distanceTo(new Vector2(offsetX, offsetY));
      if (slip <= CLICK_SLIP && this.#viewpoint.controls.enabled) this.#chooseAt(offsetX, offsetY);
    });
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
  }

  showPeople(bodies: Body[], chosen: number | null): void {
    if (!bodies.length && !this.#figures.views.size) return;
    this.#figures.sync(bodies, ({ figure, label }, body) => {
      figure.update(body, body.id === chosen);
      showGesture(label, body);
    });
    this.#viewpoint.notePeople(bodies);
    this.#pace.request();
  }

  /** The view no longer keeps in sight where people have been. */
  forgetPeople(): void {
    this.#viewpoint.forgetPeople();
  }

  showPreview(preview: DecodedPreview | null, bumped: number[]): void {
    const images = preview?.images ?? [];
    this.#sensors.sync(images, ({ sensor }, image) => sensor.update(image, bumped.includes(image.camera.view)));
    this.#viewpoint.noteSensors(images.map(({ camera }) => cameraToWorld(camera)));
    this.#pace.request();
  }

  #addPerson(id: number) {
    const figure = new Figure(this.colors.of(id));
    const label = fromTemplate("label-template");
    label.textContent = String(id);
    label.style.setProperty("--person", this.colors.of(id));
    label.addEventListener("click", () => this.onChoose(id));
    this.#people.add(figure);
    find("#labels").append(label);
    const remove = () => {
      figure.release();
      label.remove();
    };
    return { figure, label, remove };
  }

  #chooseAt(x: number, y: number): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.#viewpoint.camera);
    const hits = [...this.#figures.views].map(([id, { figure }]) => ({ id, miss: figure.distanceTo(caster.ray) }));
    const [nearest] = hits.sort((a, b) => a.miss - b.miss);
    if (nearest && nearest.miss < CLICK_REACH) this.onChoose(Number(nearest.id));
  }

  #usePreset(input: HTMLInputElement): void {
    (this.#preset = input).checked = find("#reset-view").hidden = true;
    this.#viewpoint.choose(input.value as Preset);
    this.#pace.request();
  }

  #showManual(): void {
    this.#preset.checked = find("#reset-view").hidden = false;
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#viewpoint.camera.aspect = width / height;
    this.#viewpoint.camera.updateProjectionMatrix();
    this.#draw();
  }

  #draw(): void {
    const { camera, controls } = this.#viewpoint;
    if (this.#viewpoint.glide()) this.#pace.request();
    this.#floor.position.copy(controls.target).setY(0);
    for (const { sensor } of this.#sensors.views.values()) sensor.cloud.visible = this.#cloudSwitch.checked;

    // People are drawn over the points, which lie on their skin and would otherwise hide them.
    this.#renderer.clear();
    this.#renderer.render(this.#surroundings, camera);
    this.#renderer.clearDepth();
    this.#renderer.render(this.#people, camera);

    const { clientWidth: width, clientHeight: height } = this.#canvas;
    for (const { figure, label } of this.#figures.views.values()) {
      const { x, y, z } = figure.top.clone().project(camera);
      label.hidden = Math.abs(z) > 1;
      label.style.translate = `${((1 + x) * width) / 2}px ${((1 - y) * height) / 2}px`;
    }
  }
}

function litScene(): Scene {
  const key = new DirectionalLight("#fff", 1.9);
  const rim = new DirectionalLight("#bcd0ff", 1.1);
  key.position.set(-1, 3, 3);
  rim.position.set(3, 1, -2);
  return new Scene().add(new HemisphereLight("#dfe8ff", "#39415a", 1.3), key, rim);
}
