import { computed, effect, signal } from "@preact/signals";
import { loadPhoneLocale, useLocale, type Locale } from "../../common/locales/text.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { language } from "../language.ts";
import { player } from "../session.ts";
import { openSheet } from "../sheets/sheet.tsx";

// A shared phone speaks the language of whoever it is with, and its own when it is with nobody.

/** Whom the hand-over that is on show names. */
export const calledId = signal("");
export const holderId = signal("");

const loaded = signal<Partial<Record<Language, Partial<Locale>>>>({});
const asked = new Set<Language>();

function fetchOnce(wanted: Language): void {
  if (asked.has(wanted)) return;
  asked.add(wanted);
  // If it fails, the page reloads once the server can be reached.
  loadPhoneLocale(wanted).then(
    (sentences) => (loaded.value = { ...loaded.peek(), [wanted]: sentences }),
    () => undefined,
  );
}

/** The language on the page. A sheet that is opened over a hand-over is the table's, and not that guest's. */
export const reading = computed((): Language => {
  const own = language.value ?? "en";
  const readerId = holderId.value || (openSheet.value ? "" : calledId.value);
  const theirs = player.value?.people.slice(1).find(({ id }) => id === readerId)?.language;
  return theirs && loaded.value[theirs] && loaded.value[own] ? theirs : own;
});

effect(() => {
  for (const wanted of [language.value, ...(player.value?.people ?? []).map((seat) => seat.language)])
    if (wanted) fetchOnce(wanted);
});

effect(() => {
  useLocale(loaded.peek()[reading.value] ?? {});
  document.documentElement.lang = reading.value;
});
