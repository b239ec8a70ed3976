/** @file Mixes the program's tracks with Web Audio, as `src/ui/sound/mixer.rs` does on a desktop. */

/** The seconds in which a loop's gain goes two thirds of the way to its goal. */
const FADE_S = 0.4;

/** @typedef {{ buffer: AudioBuffer, volume?: GainNode, goal: number, restsUntil: number }} Track */

/** @type {Track[]} */
const tracks = [];
/** @type {{ context: AudioContext, input: AudioNode } | undefined} */
let speaker;
let isEnded = false;

/** Browsers allow sound only from a click or a key on. A hidden page is silent. */
function wake() {
  if (!speaker && tracks.length > 0) {
    const context = new AudioContext({ sampleRate: tracks[0].buffer.sampleRate });
    // Bends a rare pile-up over instead of clipping it. A curve takes −1 to 1, so the sum is scaled down for it.
    const RANGE = 4;
    const curve = Float32Array.from({ length: 4097 }, (_, at) => Math.tanh(RANGE * (at / 2048 - 1)));
    speaker = { context, input: new GainNode(context, { gain: 1 / RANGE }) };
    speaker.input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  }
  follow();
}

function follow() {
  if (document.hidden || isEnded) speaker?.context.suspend();
  else speaker?.context.resume();
}

export function endSound() {
  isEnded = true;
  follow();
}

/**
 * @param {Track} track
 * @param {number} gain
 * @param {boolean} loop
 */
function start({ buffer }, gain, loop) {
  if (!speaker) return undefined;
  const source = new AudioBufferSourceNode(speaker.context, { buffer, loop });
  const volume = new GainNode(speaker.context, { gain });
  source.connect(volume).connect(speaker.input);
  source.start();
  return volume;
}

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @returns {import("./bridge.js").Functions}
 */
export function soundFunctions(bridge) {
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);
  document.addEventListener("visibilitychange", follow);
  return {
    sound_load: (number, sampleRate) => {
      const samples = new Float32Array(bridge.next().buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      tracks[number] = { buffer, goal: 0, restsUntil: 0 };
      if (navigator.userActivation?.hasBeenActive) wake();
    },
    sound_aim: (number, goal) => {
      const track = tracks[number];
      if (!speaker || goal === track.goal) return;
      track.goal = goal;
      track.volume ??= start(track, 0, true);
      track.volume?.gain.setTargetAtTime(goal, speaker.context.currentTime, FADE_S);
    },
    sound_play: (number, gain) => {
      const track = tracks[number];
      if (speaker?.context.state !== "running" || speaker.context.currentTime < track.restsUntil) return;
      track.restsUntil = speaker.context.currentTime + track.buffer.duration / 3;
      start(track, gain, false);
    },
  };
}
