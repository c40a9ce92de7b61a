import { lit } from "../locales/emphasis.ts";
import { REMARK_MS, type Lines } from "../protocol/remarks.ts";
import type { PartyView, RemarkView } from "../protocol/view.ts";
import type { Language } from "../protocol/vocabulary.ts";

const LOADERS: Record<Language, () => Promise<{ lines: Lines }>> = {
  en: () => import("../locales/en/remarks.ts"),
  fr: () => import("../locales/fr/remarks.ts"),
  es: () => import("../locales/es/remarks.ts"),
  de: () => import("../locales/de/remarks.ts"),
};

/** The Inspector's lines are fetched apart, and only by a screen that shows him. */
export async function loadLines(language: Language): Promise<Lines> {
  return (await LOADERS[language]()).lines;
}

/** What he is saying, by the server's clock, so that a page which loads later does not replay it. */
export function remarkAt({ inspector }: PartyView, now: number): RemarkView | undefined {
  return inspector.find(({ at }) => at <= now && now < at + REMARK_MS);
}

/** With the names lit. It is "" for a line that this page is too old to have. */
export function lineOf({ topic, variant, name, other, count }: RemarkView, lines: Partial<Lines>): string {
  const parts: Record<string, string> = { "{name}": lit(name), "{other}": lit(other), "{count}": String(count) };
  return (lines[topic]?.[variant] ?? "").replace(/\{\w+\}/g, (gap) => parts[gap] ?? gap);
}
