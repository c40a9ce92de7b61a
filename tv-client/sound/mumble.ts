import { lengthOf, type Syllable, type Vowel } from "./syllables.ts";
import { hertz, type Take } from "./synth.ts";

/** A baritone. */
const USUAL_NOTE = 48;
const LEVEL = 0.7;
/** The two resonances, in hertz, that make a buzz sound like each vowel. */
const FORMANTS: Record<Vowel, [number, number]> = {
  a: [700, 1150],
  e: [480, 1750],
  i: [320, 2100],
  o: [470, 850],
  u: [330, 750],
};

/** The Inspector's voice, `lift` semitones above the usual. Gives the source, for whoever has to cut him short. */
export function mumble({ out, at }: Take, syllables: Syllable[], lift = 0): AudioScheduledSourceNode {
  const { context } = out;
  const [throat, beak] = [context.createOscillator(), context.createGain()];
  throat.type = "sawtooth";
  beak.gain.value = 0;
  const resonances = [4, 7].map((sharpness) => {
    const band = context.createBiquadFilter();
    band.type = "bandpass";
    band.Q.value = sharpness;
    throat.connect(band).connect(beak);
    return band.frequency;
  });
  for (const { start, length, vowel, from, to } of syllables) {
    const begins = at + start;
    throat.frequency.setValueAtTime(hertz(USUAL_NOTE + lift + from), begins);
    throat.frequency.exponentialRampToValueAtTime(hertz(USUAL_NOTE + lift + to), begins + length * 0.95);
    resonances.forEach((frequency, index) => {
      // Each opens from a shut mouth, which is what makes it "wah" rather than a beep.
      const formant = FORMANTS[vowel][index] ?? 0;
      frequency.setValueAtTime(formant * 0.6, begins);
      frequency.linearRampToValueAtTime(formant, begins + length * 0.35);
    });
    beak.gain.setValueAtTime(0, begins);
    beak.gain.linearRampToValueAtTime(LEVEL, begins + length * 0.2);
    beak.gain.linearRampToValueAtTime(LEVEL * 0.7, begins + length * 0.7);
    beak.gain.linearRampToValueAtTime(0, begins + length * 0.95);
  }
  beak.connect(out);
  throat.addEventListener("ended", () => beak.disconnect());
  throat.start(at);
  throat.stop(at + lengthOf(syllables));
  return throat;
}
