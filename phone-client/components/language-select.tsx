import type { JSX } from "preact";
import { LANGUAGE_NAMES, languageOf, text } from "../../common/locales/text.ts";
import { LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";
import { language, switchLanguage } from "../language.ts";

interface Props {
  label?: string;
  value?: Language;
  onPick?: (language: Language) => unknown;
}

/** The phone's own language, unless it is given someone else's. */
export function LanguageSelect({
  label = text.form.language,
  value = language.value ?? "en",
  onPick = switchLanguage,
}: Props): JSX.Element {
  return (
    <select
      class="button plain"
      aria-label={label}
      value={value}
      onChange={(event) => onPick(languageOf([event.currentTarget.value]))}
    >
      {LANGUAGES.map((choice) => (
        <option value={choice} lang={choice}>
          {LANGUAGE_NAMES[choice]}
        </option>
      ))}
    </select>
  );
}
