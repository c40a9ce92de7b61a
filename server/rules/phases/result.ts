import type { SeatView } from "../../../common/protocol/view.ts";
import { WINNER_BY_ENDING } from "../../../common/protocol/vocabulary.ts";
import { lastTipOf, playerIn, withEvent } from "../match.ts";
import type { At, Phase, PhaseView } from "./phase.ts";
import { numberedBallots } from "./reveal.ts";

/** The match is over, and nothing is secret any more. */
export const result: Phase<At<"result">> = {
  open: (match) => withEvent({ ...match, pending: [] }, { kind: "ended" }),
  moves: {},
  view: (match): PhaseView => ({
    phase: "result",
    winner: WINNER_BY_ENDING[match.stage.ending],
    ending: match.stage.ending,
    word: match.entry.word.text,
    ...(match.paranoia && { twist: "paranoia" }),
    twin: match.entry.twin?.text ?? "",
    pastBallots: numberedBallots(match, match.votes),
  }),
  seatView(match, seatId): Partial<SeatView> {
    const card = playerIn(match, seatId)?.card;
    return { shownWord: card && "word" in card ? card.word.text : "", tip: lastTipOf(match, seatId)?.suspectId ?? "" };
  },
};
