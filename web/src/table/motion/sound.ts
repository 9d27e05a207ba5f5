/** Every sound is synthesised from a few notes, so none is downloaded. */

import { sound } from "../../ui";

/** A note's start and length are in seconds, and its pitch is in hertz. */
type Note = [start: number, length: number, pitch: number];

const run = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, nth) => [nth * gap, length, pitch]);

const SOUNDS = {
  dice: ["square", 0.035, run(0.065, 0.03, 210, 340, 180, 300, 150, 240)],
  hop: ["sine", 0.05, run(0, 0.05, 520)],
  card: ["triangle", 0.09, run(0.06, 0.14, 392, 587)],
  gain: ["sine", 0.1, run(0.07, 0.22, 988, 1319)],
  loss: ["triangle", 0.1, run(0.09, 0.18, 440, 330)],
  knock: ["square", 0.04, run(0.09, 0.04, 170, 130)],
  jail: ["sawtooth", 0.045, run(0.16, 0.24, 196, 147, 110)],
  alert: ["sine", 0.14, run(0.12, 0.4, 659, 880)],
  fanfare: ["triangle", 0.13, run(0.11, 0.45, 523, 659, 784, 1047, 784, 1047)],
} satisfies Record<string, [OscillatorType, volume: number, Note[]]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Call this from a tap or a key, since browsers allow sound only after one. */
export function wakeAudio(): void {
  if (!sound.peek() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // iOS calls a context `interrupted`, not `suspended`, after a call or a locked screen.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function playSound(name: Sound): void {
  // Someone who is only watching may never tap again. This sound is lost, but the next ones are heard.
  if (audio?.state === "interrupted") wakeAudio();
  if (!sound.peek() || audio?.state !== "running") return;
  const [type, volume, notes] = SOUNDS[name];
  for (const [start, length, frequency] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type, frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(volume, from).exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
