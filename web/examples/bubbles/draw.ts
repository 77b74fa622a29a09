import { type Game, PALM_RADIUS, type Palm, type Point, RING_SECONDS } from "./game";

export interface Player {
  hue: number;
  /** Empty where the silhouette shows the player. */
  bones: [Point, Point][];
  palms: Palm[];
}

/** The picture fits the window's height, in its middle. */
export function draw(canvas: HTMLCanvasElement, game: Game, players: Player[], shadows: CanvasImageSource | null) {
  const [width, height] = [innerWidth, innerHeight].map((length) => Math.floor(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d")!;
  const scale = Math.min(canvas.height, canvas.width / game.width);
  context.reset();
  context.setTransform(scale, 0, 0, scale, (canvas.width - scale * game.width) / 2, (canvas.height - scale) / 2);
  context.lineCap = "round";

  const circle = ({ x, y }: Point, radius: number) => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  const stroke = (color: string, lineWidth: number) =>
    Object.assign(context, { strokeStyle: color, lineWidth }).stroke();
  const fill = (color: string | CanvasGradient) => Object.assign(context, { fillStyle: color }).fill();

  if (shadows) context.drawImage(shadows, 0, 0, game.width, 1);
  for (const { hue, bones, palms } of players) {
    context.beginPath();
    for (const [start, end] of bones) {
      context.moveTo(start.x, start.y);
      context.lineTo(end.x, end.y);
    }
    stroke(`hsl(${hue} 80% 70%)`, 0.022);
    for (const palm of palms) {
      circle(palm, PALM_RADIUS);
      fill(palm.closed ? "#ffd66b" : "#fff3");
      stroke("#ffd66b", 0.005);
    }
  }
  for (const bubble of game.bubbles) {
    const { x, y, hue } = bubble;
    const radius = bubble.radius * Math.min(1, 0.2 + 4 * bubble.age);
    const film = context.createRadialGradient(x, y, 0.5 * radius, x, y, radius);
    film.addColorStop(0, `hsl(${hue} 90% 70% / 0.08)`);
    film.addColorStop(1, `hsl(${hue + 60} 95% 75% / 0.75)`);
    circle(bubble, radius);
    fill(film);
    circle({ x: x - 0.4 * radius, y: y - 0.4 * radius }, 0.14 * radius);
    fill("#fffd");
  }
  for (const ring of game.rings) {
    context.setLineDash(ring.thunder ? [] : [0, ring.radius / 2]);
    circle(ring, ring.radius);
    stroke(`hsl(${ring.hue} 95% 75% / ${1 - ring.age / RING_SECONDS})`, 0.012);
  }
}
