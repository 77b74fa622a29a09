const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/** Browsers allow sound only after a click. */
let audio: AudioContext | undefined;
addEventListener("click", () => (audio ??= new AudioContext()));

/** `height` is from 0 for the lowest note to 1. */
export function chime(height: number): void {
  if (!audio) return;
  const step = PENTATONIC[Math.round((PENTATONIC.length - 1) * Math.min(Math.max(height, 0), 1))]!;
  const tone = new OscillatorNode(audio, { frequency: 330 * 2 ** (step / 12) });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.12);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1);
}
