import {
  CircleGeometry,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  PerspectiveCamera,
  Scene,
  ShadowMaterial,
  Vector3,
  WebGLRenderer,
} from "three";
import { subscribe } from "../../src/client/posewire";
import { takeToken } from "../../src/service/token";
import { createCharacter } from "./character";
import { retarget } from "./retarget";

const avatar = createCharacter();
const pose = retarget(avatar);

const renderer = new WebGLRenderer({ canvas: document.querySelector("canvas")!, antialias: true, alpha: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(35);
const sun = Object.assign(new DirectionalLight("#fff", 1.8), { castShadow: true });
Object.assign(sun.shadow.camera, { left: -2, right: 2, top: 2, bottom: -2 });
const ground = new Mesh(new CircleGeometry(4).rotateX(-Math.PI / 2), new ShadowMaterial({ opacity: 0.2 }));
ground.receiveShadow = true;
const scene = new Scene().add(avatar, ground, sun, sun.target, new HemisphereLight("#fff", "#b9a996", 1.8));

const status = document.querySelector("p")!;
let followed: number | undefined;
let changed = true;

subscribe({
  url: new URL("../..", location.href),
  token: takeToken(),
  onState(state, reason) {
    const advice = "This service needs a token. Add #token=TOKEN to this page's address.";
    lose(state === "refused" && reason.includes("token") ? advice : reason || state);
  },
  onMessage(message) {
    if (message.type === "camera" && message.state !== "running") lose(`Camera ${message.state}. ${message.message}`);
  },
  onFrame({ bodies, simulated }) {
    const body = bodies.find(({ id }) => id === followed) ?? bodies[0];
    followed = body?.id;
    if (body) pose(body);
    avatar.visible = Boolean(body);
    const text = (body ? `Following person ${body.id}` : "No one in view") + (simulated ? " (simulated)" : "");
    if (status.textContent !== text) status.textContent = text;
    changed = true;
  },
});

/** No frame will say that the person has gone. */
function lose(cause: string): void {
  status.textContent = cause;
  [followed, avatar.visible, changed] = [undefined, false, true];
}

addEventListener("resize", () => (changed = true));
renderer.setAnimationLoop(() => {
  if (!changed) return;
  changed = false;
  // The view trails the avatar on a short leash.
  const step = avatar.getObjectByName("Hips")!.getWorldPosition(new Vector3()).setY(0).sub(ground.position);
  ground.position.add(step.setLength(Math.max(0, step.length() - 0.3)));
  sun.target.position.copy(ground.position);
  sun.position.set(1.5, 4, 2.5).add(ground.position);
  camera.aspect = innerWidth / innerHeight;
  camera.position.set(0, 1.3, 3.6 / Math.min(1, camera.aspect)).add(ground.position);
  camera.lookAt(ground.position.clone().setY(0.75));
  camera.updateProjectionMatrix();
  const [width, height] = [innerWidth, innerHeight].map((length) => Math.floor(length * devicePixelRatio));
  if (renderer.domElement.width !== width || renderer.domElement.height !== height)
    renderer.setSize(width!, height!, false);
  renderer.render(scene, camera);
});

Object.assign(window, { avatar }); // To look at from the browser's console.
