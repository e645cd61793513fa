// The sounds of the table, and the phone's vibration. They are made here, so there is no file to fetch.

import { recall, remember } from "./kept.js";

/** A browser stays silent until the first tap or key. @type {AudioContext | null} */
let audio = null;
let hasBeenTouched = false;

export function hasSound() {
  return recall("sound", true);
}

/** @param {boolean} isOn */
export function setSound(isOn) {
  remember("sound", isOn);
  wake();
}

function wake() {
  hasBeenTouched = true;
  if (!hasSound()) return;
  audio ??= new AudioContext();
  // A phone suspends it while it sleeps.
  audio.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

/** A note that dies away. Times are in seconds from now.
 * @param {{ pitch: number, at?: number, length: number, loudness: number, wave?: OscillatorType, fallsTo?: number }} note */
function strike({ pitch, at = 0, length, loudness, wave = "sine", fallsTo }) {
  if (audio?.state !== "running" || !hasSound()) return;
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { type: wave, frequency: pitch });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  if (fallsTo) tone.frequency.exponentialRampToValueAtTime(fallsTo, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number[]} pattern In milliseconds, on and off by turns. */
function vibrate(pattern) {
  if (hasBeenTouched && hasSound()) navigator.vibrate?.(pattern);
}

/** Shells click, and brass dice ring. Each bounces twice. @param {Cast} cast */
export function soundFall({ areShells, scores }) {
  for (let thing = 0; thing < Math.max(1, scores.length); thing += 1) {
    const pitch = (areShells ? 2400 : 1500) * (1 + 0.5 * Math.random());
    const lands = 0.1 + 0.12 * Math.random();
    for (const [bounce, after] of [0, 0.11, 0.17].entries()) {
      const length = areShells ? 0.03 : 0.12;
      strike({ pitch, at: lands + after, length, loudness: 0.14 / (1 + bounce), wave: "triangle" });
    }
  }
}

export function soundCut() {
  strike({ pitch: 1800, length: 0.04, loudness: 0.25, wave: "triangle" });
  strike({ pitch: 520, fallsTo: 110, length: 0.35, loudness: 0.3, wave: "triangle" });
}

export function soundTurn() {
  [659, 880].forEach((pitch, index) => strike({ pitch, at: 0.13 * index, length: 0.4, loudness: 0.13 }));
  vibrate([70]);
}

/** A win climbs the five notes of the raga Mohanam, and a loss comes down them. @param {boolean} isWon */
export function soundEnd(isWon) {
  const notes = isWon ? [523, 587, 659, 784, 880, 1047, 880, 1047] : [659, 587, 523];
  notes.forEach((pitch, index) =>
    strike({ pitch, at: 0.14 * index, length: 0.7, loudness: 0.18, wave: "triangle" }),
  );
  if (isWon) vibrate([90, 60, 90, 60, 220]);
}
