import { waitAt, withEvent, type Match } from "../match.ts";
import { done, type At, type Phase, type PhaseView } from "./phase.ts";
import { countedVote, paced } from "./reveal.ts";

const MOMENT_MS = { guess: 2400, verdict: 2200 };

function judge(match: Match): Match {
  const guess = match.guess && { ...match.guess, judged: true };
  const told = withEvent(
    { ...match, guess },
    { kind: guess?.right ? "right-guess" : "wrong-guess", seatId: guess?.seatId },
  );
  return waitAt(told, { phase: "verdict", moment: "verdict" });
}

/** The guess is shown, and then whether it is right. A forfeited one has nothing to show first. */
export const verdict: Phase<At<"verdict">> = {
  ...paced((match) => (match.stage.moment === "guess" ? judge(match) : done(match))),
  open: (match) => (match.guess?.text ? match : judge(match)),
  waitMs: ({ stage }) => MOMENT_MS[stage.moment],
  isBuildUp: ({ stage }) => stage.moment === "guess",
  view: (match): PhaseView => ({
    phase: "reveal",
    moment: match.stage.moment,
    accusedId: match.guess?.seatId ?? "",
    ...countedVote(match),
  }),
};
