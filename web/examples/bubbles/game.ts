/** The rules. Lengths are in heights of the camera's picture, from its top left corner; times are in seconds. */

export interface Point {
  x: number;
  y: number;
}

export interface Bubble extends Point {
  vx: number;
  vy: number;
  radius: number;
  hue: number;
  age: number;
}

/** What is left of a bubble, or a clap's wave, which pops all that it reaches. */
export interface Ring extends Point {
  radius: number;
  hue: number;
  age: number;
  thunder: boolean;
}

export interface Palm extends Point {
  closed: boolean;
}

export const PALM_RADIUS = 0.035;
export const RING_SECONDS = 0.7;
const [BUBBLES_A_SECOND, MOST_BUBBLES] = [2.5, 120];
/** A new bubble cannot be popped yet, or the hand that blew it would. */
const TENDER_SECONDS = 0.7;

const between = (low: number, high: number) => low + (high - low) * Math.random();
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export class Game {
  /** Of the picture. */
  width = 4 / 3;
  bubbles: Bubble[] = [];
  rings: Ring[] = [];

  constructor(private onPop: (bubble: Bubble) => void) {}

  blow(from: Point, count: number): void {
    for (let made = 0; made < count && this.bubbles.length < MOST_BUBBLES; made++) {
      const [vx, vy, radius, hue] = [between(-0.6, 0.6), between(-0.5, 0.3), between(0.02, 0.055), between(0, 360)];
      this.bubbles.push({ x: from.x, y: from.y, vx, vy, radius, hue, age: 0 });
    }
  }

  gust(vx: number, vy: number): void {
    for (const bubble of this.bubbles) {
      bubble.vx += vx * between(0.5, 1.2);
      bubble.vy += vy * between(0.5, 1.2);
    }
  }

  thunder({ x, y }: Point): void {
    this.rings.push({ x, y, radius: 0, hue: 45, age: 0, thunder: true });
  }

  step(seconds: number, palms: Palm[]): void {
    if (Math.random() < BUBBLES_A_SECOND * seconds) this.blow({ x: between(0, this.width), y: -0.05 }, 1);
    for (const ring of this.rings) {
      ring.age += seconds;
      ring.radius += seconds * (ring.thunder ? 1 : 0.12);
    }
    this.rings = this.rings.filter(({ age }) => age < RING_SECONDS);
    this.bubbles = this.bubbles.filter((bubble) => {
      this.#drift(bubble, seconds, palms);
      if (!this.#pops(bubble, palms)) return bubble.y < 1.1;
      this.rings.push({ ...bubble, age: 0, thunder: false });
      this.onPop(bubble);
      return false;
    });
  }

  #drift(bubble: Bubble, seconds: number, palms: Palm[]): void {
    for (const fist of palms.filter((palm) => palm.closed && touches(palm, bubble))) {
      const away = Math.atan2(bubble.y - fist.y, bubble.x - fist.x);
      [bubble.vx, bubble.vy] = [Math.cos(away), Math.sin(away)];
    }
    const drag = 1 - Math.exp(-1.6 * seconds);
    bubble.vx += drag * (0.04 * Math.sin(bubble.age + bubble.hue) - bubble.vx);
    bubble.vy += drag * (0.11 - bubble.vy);
    bubble.x += seconds * bubble.vx;
    bubble.y += seconds * bubble.vy;
    bubble.age += seconds;
    if (bubble.x < 0 || bubble.x > this.width) bubble.vx = Math.abs(bubble.vx) * (bubble.x < 0 ? 1 : -1);
  }

  #pops(bubble: Bubble, palms: Palm[]): boolean {
    return (
      (bubble.age > TENDER_SECONDS && palms.some((palm) => !palm.closed && touches(palm, bubble))) ||
      this.rings.some((ring) => ring.thunder && distance(ring, bubble) < ring.radius)
    );
  }
}

function touches(palm: Palm, bubble: Bubble): boolean {
  return distance(palm, bubble) < PALM_RADIUS + bubble.radius;
}
