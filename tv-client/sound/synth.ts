// The instruments. Every cue and tune is made from these two, so there are no audio files to ship.

export interface Take {
  out: AudioNode;
  /** When the cue begins, on its context's clock. */
  at: number;
}

interface Envelope {
  /** Seconds after the cue begins. */
  start?: number;
  length: number;
  level: number;
  attack?: number;
}

interface Tone extends Envelope {
  wave: OscillatorType;
  /** In MIDI numbers: 69 is the A at 440 Hz. */
  note: number;
  slideTo?: number;
  /** A low-pass, in hertz. */
  muffle?: number;
}

export const hertz = (note: number): number => 440 * 2 ** ((note - 69) / 12);

function sound(
  { out, at }: Take,
  source: AudioScheduledSourceNode,
  filter: BiquadFilterType,
  frequency: number,
  envelope: Envelope,
): void {
  const { start = 0, length, level, attack = 0.005 } = envelope;
  const [band, volume] = [out.context.createBiquadFilter(), out.context.createGain()];
  band.type = filter;
  band.frequency.value = frequency;
  volume.gain.setValueAtTime(0, at + start);
  volume.gain.linearRampToValueAtTime(level, at + start + attack);
  volume.gain.exponentialRampToValueAtTime(level / 100, at + start + length);
  source.connect(band).connect(volume).connect(out);
  source.addEventListener("ended", () => volume.disconnect());
  source.start(at + start);
  source.stop(at + start + length);
}

export function tone(take: Take, voice: Tone): void {
  const { wave, note, slideTo = note, muffle = 6000, start = 0, length } = voice;
  const source = take.out.context.createOscillator();
  source.type = wave;
  source.frequency.setValueAtTime(hertz(note), take.at + start);
  source.frequency.exponentialRampToValueAtTime(hertz(slideTo), take.at + start + length);
  sound(take, source, "lowpass", muffle, voice);
}

let hiss: AudioBuffer | undefined;

/** A drum, a slap or a brush: noise around `pitch` hertz. */
export function noise(take: Take, voice: Envelope & { pitch: number }): void {
  const { context } = take.out;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  const source = context.createBufferSource();
  source.buffer = hiss;
  source.loop = true;
  sound(take, source, "bandpass", voice.pitch, voice);
}
