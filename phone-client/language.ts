import { signal } from "@preact/signals";
import { recall, remember } from "../common/link/storage.ts";
import { languageOf, loadFormLocale, loadPhoneLocale, useLocale } from "../common/locales/text.ts";
import type { Language } from "../common/protocol/vocabulary.ts";

/** This phone's language, which need not be the party's. Null until its sentences have loaded. */
export const language = signal<Language | null>(null);

export const preferred = (): Language => languageOf([recall("language"), ...navigator.languages]);

async function speak(load: typeof loadFormLocale): Promise<void> {
  const wanted = preferred();
  const sentences = await load(wanted);
  // Another language was chosen meanwhile.
  if (wanted !== preferred()) return speak(load);
  useLocale(sentences);
  document.documentElement.lang = language.value = wanted;
}

export const speakForForm = (): Promise<void> => speak(loadFormLocale);
export const speakForParty = (): Promise<void> => speak(loadPhoneLocale);

export function switchLanguage(tag: string): void {
  remember("language", tag);
  // Without a signal the page stays as it is, and switches at the next load.
  speakForParty().catch(() => undefined);
}
