import type { Language } from "../../common/protocol/vocabulary.ts";
import { de } from "./languages/de.ts";
import { en } from "./languages/en.ts";
import { es } from "./languages/es.ts";
import { fr } from "./languages/fr.ts";
import type { LanguageRules } from "./languages/language.ts";

export const LANGUAGE_RULES: Record<Language, LanguageRules> = { en, fr, es, de };
