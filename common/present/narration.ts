import { plain } from "../locales/emphasis.ts";
import { text } from "../locales/text.ts";
import {
  areStandingsShowing,
  mediumOf,
  nameOf,
  presentClue,
  readyToVote,
  seatsOf,
  standings,
} from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { answersAloud, tableQuestion } from "./answers.ts";
import { titleOf } from "./night.ts";
import { openVoteStage } from "./open-vote.ts";
import { raceHeadline } from "./race.ts";
import { joined, lastClue, MOST_WINNERS_NAMED, storyOf } from "./story.ts";
import { wordingOf } from "./wording.ts";
import { resultWord } from "./words.ts";

function winnersUnnamed(view: PartyView): string {
  const names = standings(view).flatMap(({ name, rank, score }) => (rank === 1 && score > 0 ? [name] : []));
  return names.length > MOST_WINNERS_NAMED ? text.listed(names, names.length) : "";
}

/** What became of the turn just gone, in a drawing. */
function lastLine(view: PartyView): string {
  const turn = view.clues[view.clues.length - 1];
  if (!turn || mediumOf(view) !== "lines") return "";
  const name = nameOf(view, turn.seatId);
  if (turn.struck) return `${name}: ${text.classroom.struck}`;
  return turn.passed ? `${name}: ${text.passed}` : text.story.drew(name);
}

/** The present moment in sentences, for a screen reader to announce. */
export function narration(view: PartyView, isOnlooker = false): string {
  // Each clue is up for only a moment, which leaves no time for a headline.
  if (view.phase === "turning" && view.speakerId)
    return (
      lastClue(view) ||
      `${nameOf(view, view.speakerId)}: ${presentClue(view, view.speakerId)?.struck ? text.classroom.struck : text.passed}`
    );
  const { headline, detail } = storyOf(view, isOnlooker);
  const isVoteFresh = view.phase === "vote" ? view.ballotsCast === 0 : openVoteStage(view) === "counting";
  const opensVote = isVoteFresh && !view.revote && view.settings.talkSeconds === 0;
  const followsAClue = view.phase === "clues" || opensVote || (view.phase === "talk" && readyToVote(view).ready === 0);
  const isTitled = view.titleAt > 0 && !seatsOf(view, view.lineup).some((seat) => seat.ready);
  const title = isTitled ? Object.values(titleOf(view)) : [];
  const newest = view.phase === "lobby" && nameOf(view, view.seatOrder[view.seatOrder.length - 1] ?? "");
  const { wordWas, twinWas } = wordingOf(view);
  const words =
    view.podium || areStandingsShowing(view) || view.ending === "paranoia"
      ? []
      : [
          view.word && `${wordWas} ${resultWord(view, "word").text}`,
          view.twin && `${twinWas} ${resultWord(view, "twin").text}`,
        ];
  return joined(
    ...title,
    followsAClue && (tableQuestion(view) || lastClue(view) || lastLine(view)),
    newest ? text.story.joined(newest) : plain(headline),
    ...(view.phase !== "placards" ? [] : view.question ? [tableQuestion(view)] : answersAloud(view)),
    detail,
    areStandingsShowing(view) && plain(raceHeadline(view)),
    view.podium && winnersUnnamed(view),
    ...words,
  );
}
