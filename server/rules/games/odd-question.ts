import { LIMITS } from "../../../common/protocol/limits.ts";
import { talkSecondsIn } from "../../../common/protocol/settings.ts";
import { wordIn } from "../../words/word.ts";
import { isOdd } from "../match.ts";
import { isQuestionShown } from "../phases/placards.ts";
import { TALK_AND_VOTE } from "../stages.ts";
import type { Game } from "./game.ts";
import { impostor } from "./impostor.ts";

export const oddQuestion: Game = {
  ...impostor,
  maxPlayers: LIMITS.seats,
  insists: (chosen) => ({ talkSeconds: talkSecondsIn(chosen.game, chosen) }),
  dealsTwin: true,
  oddParts: () => [{ side: "odd", card: "twin", role: "impostor" }],
  round: [{ phase: "answers", given: [] }, { phase: "placards" }, ...TALK_AND_VOTE],
  guesses: () => false,
  ending(match) {
    const isCaught = match.players.some((one) => isOdd(one) && match.votes.some((vote) => vote.accusedId === one.id));
    return isCaught ? "impostors-out" : impostor.ending(match);
  },
  view: (match) => ({
    question: isQuestionShown(match) || match.stage.phase === "result" ? match.entry.word.text : "",
  }),
  secret(match, language) {
    const [{ word, twin }, isOver] = [match.entry, match.stage.phase === "result"];
    return {
      answerKind: word.asks?.kind ?? "",
      tableQuestion: isQuestionShown(match) || isOver ? wordIn(word, language).text : "",
      oddQuestion: twin && isOver ? wordIn(twin, language).text : "",
    };
  },
};
