import { BLANK_VIEW } from "../../../common/protocol/blank.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { LANGUAGES } from "../../../common/protocol/vocabulary.ts";
import { isOver } from "../../rules/flow.ts";
import { wordIn } from "../../words/word.ts";
import { languageOf } from "../languages.ts";
import { present, type Party } from "../party.ts";

/** At a result: the pictures, and their words in the match's language and then in each other that someone reads. */
export function picturesView(party: Party): PartyView["pictures"] {
  const { match } = party;
  if (!match || !isOver(match)) return BLANK_VIEW.pictures;
  const { word, twin } = match.entry;
  if (!word.picture) return BLANK_VIEW.pictures;
  const read = present(party).map((seat) => languageOf(party, seat));
  const languages = new Set([match.settings.language, ...LANGUAGES.filter((language) => read.includes(language))]);
  return {
    word: word.picture,
    twin: twin?.picture ?? "",
    names: Array.from(languages, (language) => ({
      language,
      word: wordIn(word, language).text,
      twin: twin ? wordIn(twin, language).text : "",
    })),
  };
}

/** Those of the two questions that the view already shows, in every language. */
export function questionsView(
  { match }: Party,
  shown: Pick<PartyView, "question" | "twin">,
): PartyView["audience"]["questions"] {
  if (!match || !shown.question) return [];
  const { word, twin } = match.entry;
  return LANGUAGES.map((language) => ({
    language,
    word: wordIn(word, language).text,
    twin: twin && shown.twin ? wordIn(twin, language).text : "",
  }));
}
