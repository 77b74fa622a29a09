import { setText } from "../dom";
import type { Body } from "../messages.gen";
import "../styles/doing.css";

/** A swipe is in the frames too briefly to be read. */
const LINGER_MS = 1000;
const fading = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>();

/** Beside a person's name: their posture, the hands that can be read, and their zones. */
export function showDoing(element: HTMLElement, { posture, hands, zones = [] }: Body): void {
  const known = Object.entries(hands ?? {}).filter(([, { state }]) => state !== "unknown");
  const facts = [
    posture !== "unknown" && posture,
    ...known.map(([side, { state }]) => `${side} ${state}`),
    zones.length && `in ${zones.join(", ")}`,
  ];
  setText(element, (element.title = facts.filter(Boolean).join(" · ")));
}

/** On the label over a figure's head. */
export function showGesture(label: HTMLElement, { gestures = [] }: Body): void {
  // The last is the most telling: a waving hand is raised too.
  const gesture = gestures.at(-1);
  if (gesture) {
    clearTimeout(fading.get(label));
    fading.delete(label);
    label.dataset.gesture = gesture.replaceAll("_", " ");
  } else if (label.dataset.gesture && !fading.has(label)) {
    fading.set(
      label,
      setTimeout(() => delete label.dataset.gesture, LINGER_MS),
    );
  }
}
