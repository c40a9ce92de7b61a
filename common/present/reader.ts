import { text } from "../locales/text.ts";
import type { PartyView, Secret } from "../protocol/view.ts";

/**
 * For what is public, but comes in each seat's own language: the secret of one of this screen's seats. A shared phone
 * has several, and takes one in the language that it is speaking.
 */
export function publicWordsFor({
  seats,
}: PartyView): Pick<Secret, "category" | "tableQuestion" | "oddQuestion"> | undefined {
  const own = Object.values(seats).filter(({ secret }) => secret);
  return (own.find(({ language }) => language === text.question.language) ?? own[0])?.secret;
}
