import type { Plugin } from "vite";
import { loadLocale } from "../../common/locales/text.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";

/** The paths at which `locale` lacks a sentence that `pattern` has. */
export function missingSentences(pattern: unknown, locale: unknown, path: string): string[] {
  if (typeof pattern !== typeof locale || !locale) return [path];
  if (typeof pattern !== "object" || !pattern) return [];
  return Object.entries(pattern).flatMap(([key, part]) =>
    missingSentences(part, Reflect.get(Object(locale), key), `${path}.${key}`),
  );
}

/** Fails the build, which checks no types, on a missing sentence. */
export function completeLocales(): Plugin {
  return {
    name: "complete-locales",
    apply: "build",
    async buildStart() {
      const english = await loadLocale("en");
      for (const language of LANGUAGES) {
        const missing = missingSentences(english, await loadLocale(language), language);
        if (missing.length > 0) this.error(`These sentences are missing: ${missing.join(", ")}`);
      }
    },
  };
}
