import { awaited, nameOf, pilesOf, seatsOf, standings } from "../protocol/read-view.ts";
import type { NoticeView, PartyView, Phase } from "../protocol/view.ts";
import type { Moment } from "../protocol/vocabulary.ts";
import type { PhaseText } from "../locales/en/story.ts";
import { plain } from "../locales/emphasis.ts";
import { text } from "../locales/text.ts";

/** What is happening, for the TV's header, the phone and screen readers alike. */
export interface Story {
  headline: string;
  detail: string;
}

export function joined(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function hintOf({ category }: PartyView): string {
  return category && text.hint(category);
}

export function awaitedNames(view: PartyView): string[] {
  return awaited(view).map((seat) => seat.name);
}

function waitingFor(view: PartyView): string {
  const names = awaitedNames(view);
  return names.length > 0 ? text.story.waitingFor(names) : "";
}

/** The clue of the turn just gone, if it was typed. */
export function lastClue(view: PartyView): string {
  const clue = view.clues[view.clues.length - 1];
  return clue?.text && clue.round === view.round ? text.story.said(nameOf(view, clue.seatId), clue.text) : "";
}

function turnDetail(view: PartyView): string {
  const game = text.games[view.game].name;
  if (view.rules.hasRounds) return joined(game, text.round(view.round), text.story.inPlay(view.order.length));
  return joined(game, view.settings.laps > 1 && text.lap(view.lap), hintOf(view));
}

function revealStory(view: PartyView, moment: Moment): Story {
  const { story } = text;
  const name = nameOf(view, view.accusedId);
  const most = pilesOf(view.ballots)[0]?.voterIds.length ?? 0;
  const tied = story.tiedOn(
    view.tied.map((id) => nameOf(view, id)),
    most,
  );
  const { role = "", side = "" } = view.seats[view.accusedId] ?? {};
  const guess = view.guess.text && text.quoted(view.guess.text);
  switch (moment) {
    case "count":
    case "decider":
      return { headline: story[moment], detail: story.counting(view.ballotsCast) };
    case "tie":
      return { headline: view.revote ? story.secondTie : story.tie, detail: tied };
    case "draw":
      return { headline: story.draw, detail: tied };
    case "accused":
      return {
        headline: story.accused(name),
        detail: view.tied.length > 0 ? story.outByChance : story.outWith(most, view.ballotsCast),
      };
    case "unmask":
      return {
        headline: side === "odd" ? story.caught(name) : story.wronged(name),
        detail: role && story.unmasked(name, role),
      };
    case "guess":
      return { headline: story.guesses(name), detail: guess };
    case "verdict":
      return {
        headline: view.guess.verdict === "right" ? story.rightGuess : guess ? story.wrongGuess : story.noGuess,
        detail: guess,
      };
  }
}

function resultStory(view: PartyView): Story {
  const { story } = text;
  if (view.podium) {
    const best = standings(view).filter((seat) => seat.rank === 1);
    return {
      headline: story.podium,
      detail: story.champions(
        best.map((seat) => seat.name),
        best[0]?.score ?? 0,
      ),
    };
  }
  const isUnguessed = view.ending === "wrong-guess" && !view.guess.text;
  const detail = isUnguessed ? story.unguessed : view.ending && story.endings[view.ending];
  if (view.winner === "void") return { headline: story.void, detail };
  const impostors = seatsOf(view, view.lineup).filter((seat) => seat.side === "odd").length;
  return {
    headline: view.winner === "table" ? text.games[view.game].tableWins : story.impostorsWin(impostors),
    detail,
  };
}

/** What a phase has to say beyond its headline and who is awaited. */
const EXTRAS: Partial<Record<Phase, (view: PartyView) => Partial<Story>>> = {
  lobby: (view) => ({ detail: text.story.seated(view.seatOrder.length) }),
  deal: (view) => ({ detail: joined(hintOf(view), waitingFor(view)) }),
  clues: (view) => ({ detail: turnDetail(view) }),
  vote: (view) => ({
    ...(view.revote && { headline: text.story.revote }),
    detail: joined(text.story.ballotsIn(view.ballotsCast, view.ballotsCast + awaited(view).length), waitingFor(view)),
  }),
  reveal: (view) => revealStory(view, view.moment || "count"),
  guess: (view) => ({ detail: joined(text.story.guessToWin, hintOf(view)) }),
  result: resultStory,
};

export function phaseText({ phase }: PartyView): PhaseText | undefined {
  return phase === "reveal" || phase === "result" ? undefined : text.story.phases[phase];
}

export function storyOf(view: PartyView, isOnlooker = false): Story {
  const sentences = phaseText(view);
  const headline = (isOnlooker && sentences?.toOnlookers) || sentences?.headline(text.listed(awaitedNames(view), 3));
  return { headline: headline ?? "", detail: waitingFor(view), ...EXTRAS[view.phase]?.(view) };
}

/** What is stamped on the accused: their role, and then the verdict on their guess. */
export function stampOf(view: PartyView): string {
  if (view.moment === "verdict") return view.guess.verdict && text[view.guess.verdict];
  const accused = view.seats[view.accusedId];
  if (view.moment === "accused" || !accused?.role) return "";
  return accused.side === "table" ? text.games[view.game].innocent : text.roles[accused.role];
}

/** Whom most of the audience named, or "" if none of them voted. */
export function audienceSuspect(view: PartyView): string {
  const [top] = view.audience.poll;
  const names = view.audience.poll
    .filter(({ count }) => count === top?.count)
    .map(({ suspectId }) => nameOf(view, suspectId));
  return top ? text.audience.share(text.listed(names, 2), top.count, view.audience.voted) : "";
}

export function audienceVerdict(view: PartyView): string {
  const suspect = audienceSuspect(view);
  return suspect && `${text.audience.suspected} ${suspect}`;
}

export function noticeText(notice: NoticeView): string {
  return notice.kind && text.notices[notice.kind]({ ...notice, actor: notice.actor || text.theTv });
}

/** The present moment in sentences, for a screen reader to announce. */
export function narration(view: PartyView, isOnlooker = false): string {
  const { headline, detail } = storyOf(view, isOnlooker);
  const followsAClue = view.phase === "clues" || (view.phase === "vote" && view.ballotsCast === 0 && !view.revote);
  const newest = view.phase === "lobby" && nameOf(view, view.seatOrder[view.seatOrder.length - 1] ?? "");
  const words = view.podium
    ? []
    : [view.word && `${text.wordWas} ${view.word}`, view.twin && `${text.twinWas} ${view.twin}`];
  return joined(followsAClue && lastClue(view), newest ? text.story.joined(newest) : plain(headline), detail, ...words);
}
