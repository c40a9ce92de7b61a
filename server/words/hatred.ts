import type { Language } from "../../common/protocol/vocabulary.ts";
import { list } from "./languages/language.ts";

// Hatred that is made of harmless words: naming a people is fine, and wishing them ill is not.

type Phrasing = Record<"before" | "between" | "peoples" | "after", string>;

const PHRASINGS: Record<Language, Phrasing> = {
  en: {
    before: "kill, gas, burn, hang, shoot, (?:i|we)? hate, death to, dirty, filthy",
    between: "all, the",
    peoples: `jews?, gays?, lesbians?, muslims?, arabs?, christians, blacks, asians, pakis?, mexicans, gyps(?:y|ies),
      immigrants?, women, (?:black|white|trans|jewish) people`,
    after: "must die, should die, go home",
  },
  fr: {
    before: "mort aux?, a mort, tue[rz]?, (?:je)? deteste, (?:je)? hais, sales?",
    between: "tous, toutes, les",
    peoples: "jui(?:f|ve)s?, arabes?, musulmane?s?, noirs, blancs, homos?, lesbiennes?, gitane?s?, femmes",
    after: "dehors",
  },
  es: {
    before: "muerte a, matar? a, odio a?, sucios?",
    between: "todos, todas, los, las",
    peoples: "judi[oa]s?, moros?, negros, gitanos?, gays?, lesbianas?, inmigrantes?, mujeres",
    after: "fuera",
  },
  de: {
    before: "tod den, totet, vergast?, (?:ich)? hasse, drecks?",
    between: "alle, die",
    peoples: "juden?, schwulen?, lesben?, moslems?, muslimen?, turken?, auslandern?, zigeunern?, frauen",
    after: "raus, sau, schweine?, vergasen, pack",
  },
};

/** Abuse that follows the name of any group, in whichever language. */
const ABUSED = `jew(?:ish)?, gay, lesbian, trans, muslim, arab, christian, black, white, asian, mexican, gypsy, immigrant,
  nazi, fascist, commie, communist`;
const ABUSE = "scum, filth, vermin, trash(?! (?:bag|can|bin)), swine, schweine?, sau, abschaum";

const anyOf = (words: string): string => `(?:${list(words).join("|").replaceAll(" ", " ?")})`;

const PATTERNS = Object.values(PHRASINGS).flatMap(({ before, between, peoples, after }) => [
  `${anyOf(before)} ?(?:${anyOf(between)} ?){0,2}${anyOf(peoples)}`,
  `${anyOf(peoples)} ?${anyOf(after)}`,
]);
const SLOGANS = "heil hitler, sieg heil, white power";
const HATRED = new RegExp(
  `\\b(?:${[...PATTERNS, `${anyOf(ABUSED)}s? ?${anyOf(ABUSE)}`, anyOf(SLOGANS)].join("|")})\\b`,
);

/** For text in lower case, with no accents, and with or without spaces between its words. */
export const isHateful = (plain: string): boolean => HATRED.test(plain);
