import { recall, remember } from "../../common/link/storage.ts";
import { sortedBy } from "../../common/protocol/read-view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { mumble } from "./mumble.ts";
import { speaker } from "./speaker.ts";
import { lengthOf, syllablesOf } from "./syllables.ts";

/** He has risen by then, and the music has dropped. */
export const LEAD_SECONDS = 0.3;
/** A browser may never say that it has finished reading. */
const LONGEST_READING_SECONDS = 8;
const ACCENTS: Record<Language, string> = { en: "en-gb", fr: "fr-fr", es: "es-es", de: "de-de" };

const hasSpeech = (): boolean => "speechSynthesis" in window;

/** Only a voice on this computer: any other would send the players' names to the internet. */
export function localVoice(language: Language): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.toLowerCase().replace("_", "-");
  const voices = hasSpeech() ? speechSynthesis.getVoices() : [];
  const fitting = voices.filter((one) => one.localService && tagOf(one).split("-")[0] === language);
  return sortedBy(fitting, (one) => 2 * Number(one.default) + Number(tagOf(one) === ACCENTS[language]))[0];
}

/** How the Inspector is heard: as a mumble, or read aloud by the browser. */
class Voice {
  readsAloud = recall("read-aloud") !== "";
  /** Kept while it is read, since a browser may drop the events of one that nothing holds. */
  private reading: SpeechSynthesisUtterance | null = null;
  private mumbling: AudioScheduledSourceNode | null = null;

  constructor() {
    // Voices load late, and only once they have been asked for.
    if (!hasSpeech()) return;
    speechSynthesis.addEventListener?.("voiceschanged", () => speaker.onChange());
    speechSynthesis.getVoices();
  }

  get isReading(): boolean {
    return this.reading !== null;
  }

  setReadsAloud(readsAloud: boolean): void {
    this.readsAloud = readsAloud;
    remember("read-aloud", readsAloud ? "yes" : "");
    this.hush();
    speaker.onChange();
  }

  say(line: string, language: Language, lift: number): void {
    this.hush();
    if (speaker.isMuted) return;
    const reader = this.readsAloud && localVoice(language);
    if (reader) this.read(line, reader, () => this.mutter(line, language, lift));
    else this.mutter(line, language, lift);
  }

  hush(): void {
    const { reading, mumbling } = this;
    if (!reading && !mumbling) return;
    this.reading = this.mumbling = null;
    if (reading) speechSynthesis.cancel();
    mumbling?.stop();
    speaker.duck(0);
  }

  private mutter(line: string, language: Language, lift: number): void {
    const [{ out }, syllables] = [speaker, syllablesOf(line, language)];
    if (!out) return;
    speaker.duck(LEAD_SECONDS + lengthOf(syllables));
    this.mumbling = mumble({ out, at: out.context.currentTime + LEAD_SECONDS }, syllables, lift);
  }

  private read(line: string, reader: SpeechSynthesisVoice, instead: () => void): void {
    const reading = new SpeechSynthesisUtterance(line);
    Object.assign(reading, { voice: reader, lang: reader.lang, pitch: 0.8, volume: speaker.volume / 100 });
    const end = (hasFailed: boolean): void => {
      if (this.reading !== reading) return;
      this.reading = null;
      speaker.duck(0);
      if (hasFailed) instead();
    };
    reading.addEventListener("end", () => end(false));
    reading.addEventListener("error", () => end(true));
    this.reading = reading;
    speaker.duck(LONGEST_READING_SECONDS);
    speechSynthesis.speak(reading);
  }
}

export const voice = new Voice();
