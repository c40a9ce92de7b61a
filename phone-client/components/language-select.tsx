import type { JSX } from "preact";
import { LANGUAGE_NAMES, text } from "../../common/locales/text.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { language, switchLanguage } from "../language.ts";

export function LanguageSelect(): JSX.Element {
  return (
    <select
      class="button plain"
      aria-label={text.form.language}
      value={language.value ?? "en"}
      onChange={(event) => switchLanguage(event.currentTarget.value)}
    >
      {LANGUAGES.map((choice) => (
        <option value={choice} lang={choice}>
          {LANGUAGE_NAMES[choice]}
        </option>
      ))}
    </select>
  );
}
