import { paintSilhouettes, subscribe } from "../../src/client/posewire";
import type { Body, FrameMessage, GestureEvent, RestJoint } from "../../src/messages.gen";
import { takeToken } from "../../src/service/token";
import { chime } from "./chime";
import { draw, type Player } from "./draw";
import { Game, type Point } from "./game";

const [status, score] = [document.querySelector("p")!, document.querySelector("output")!];
const game = new Game(({ y }) => {
  score.value = String(Number(score.value) + 1);
  chime(1 - y);
});
let skeleton: RestJoint[] = [];
let bodies: Body[] = [];
let painting = false;
let shadows: CanvasImageSource | null = null;

const hueOf = ({ id }: Body) => (137 * id) % 360;

function placeOf(body: Body, joint: string): Point {
  const [u, v] = body.joints[joint]!.position;
  return { x: u * game.width, y: v };
}

/** Silhouettes need the access that the camera's images need. Without it, players are stick figures. */
function connect(silhouettes: boolean): void {
  subscribe({
    url: new URL("../..", location.href),
    token: takeToken(),
    coordinates: "image",
    mirror: true,
    silhouettes,
    onFrame,
    onGesture,
    onMessage(message) {
      if (message.type === "hello") skeleton = message.skeleton;
      if (message.type === "camera" && message.state !== "running") lose(`Camera ${message.state}. ${message.message}`);
    },
    onState(state, reason) {
      if (state === "refused" && silhouettes) return connect(false);
      const advice = "This service needs a token. Add #token=TOKEN to this page's address.";
      lose(state === "refused" && reason.includes("token") ? advice : reason || state);
    },
  });
}

async function onFrame(frame: FrameMessage): Promise<void> {
  const camera = frame.cameras?.[0];
  if (camera) game.width = camera.width / camera.height;
  bodies = frame.bodies;
  if (!bodies.length) shadows = null;
  const text = (bodies.length ? "" : "Step in front of the camera. ") + (frame.simulated ? "Simulated players." : "");
  if (status.textContent !== text) status.textContent = text;
  if (painting) return;
  painting = true;
  const painted = await paintSilhouettes(frame, (body) => `hsl(${hueOf(body)} 80% 70% / 0.8)`);
  painting = false;
  // A rig's frame can lack the first camera's image: the last one stands in.
  if (painted && bodies.length) shadows = painted;
}

/** In a mirror, the player's left is the screen's left. */
function onGesture({ event, gesture, id }: GestureEvent): void {
  const body = bodies.find((each) => each.id === id);
  if (!body || event !== "started") return;
  if (gesture === "swipe_left") game.gust(-1.5, 0);
  if (gesture === "swipe_right") game.gust(1.5, 0);
  if (gesture === "jump") game.gust(0, -0.9);
  if (gesture === "clap") game.thunder(placeOf(body, "left_hand"));
  if (gesture === "push") game.blow(placeOf(body, "chest"), 25);
}

function lose(cause: string): void {
  status.textContent = cause;
  [bodies, shadows] = [[], null];
}

function playerOf(body: Body): Player {
  const bones = shadows ? [] : skeleton.filter(({ parent }) => parent);
  return {
    hue: hueOf(body),
    bones: bones.map(({ name, parent }) => [placeOf(body, name), placeOf(body, parent!)]),
    palms: (["left", "right"] as const).map((side) => ({
      ...placeOf(body, `${side}_hand`),
      closed: body.hands?.[side].state === "closed",
    })),
  };
}

let drawn = 0;
function animate(now: number): void {
  const seconds = Math.min((now - drawn) / 1000, 0.1);
  drawn = now;
  const players = bodies.map(playerOf);
  for (const [index, { palms }] of players.entries()) {
    const higher = palms.toSorted((a, b) => a.y - b.y)[0]!;
    if (bodies[index]!.gestures?.includes("wave") && Math.random() < 15 * seconds) game.blow(higher, 1);
  }
  game.step(
    seconds,
    players.flatMap(({ palms }) => palms),
  );
  draw(document.querySelector("canvas")!, game, players, shadows);
  requestAnimationFrame(animate);
}

connect(true);
requestAnimationFrame(animate);
Object.assign(window, { game }); // To play with from the browser's console.
