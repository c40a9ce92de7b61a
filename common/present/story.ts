import {
  areStandingsShowing,
  awaited,
  heldSeats,
  mediumOf,
  nameOf,
  pilesOf,
  presentClue,
  readyToVote,
  seatsOf,
  standings,
} from "../protocol/read-view.ts";
import type { PartyView, Phase } from "../protocol/view.ts";
import { ALL_OF_US, type Moment } from "../protocol/vocabulary.ts";
import type { PhaseText } from "../locales/en/story.ts";
import { text } from "../locales/text.ts";
import { answeredSoFar } from "./answers.ts";
import { openVoteStage } from "./open-vote.ts";
import { publicWordsFor } from "./reader.ts";
import { wordingOf } from "./wording.ts";

/** What is happening, for the TV's header, the phone and screen readers alike. */
export interface Story {
  headline: string;
  detail: string;
}

export function joined(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A phone has it in its own language, where the pack does. */
export function hintOf(view: PartyView): string {
  return view.category && text.hint(publicWordsFor(view)?.category || view.category);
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
  const game = view.seats[view.speakerId]?.power === "mime" ? text.story.mimeTurn : text.games[view.game].name;
  if (view.rules.hasRounds) return joined(game, text.round(view.round), text.story.inPlay(view.order.length));
  return joined(game, view.settings.laps > 1 && text.lap(view.lap), hintOf(view));
}

/** A ballot names a player, or everyone. */
export function suspectName(view: PartyView, suspectId: string): string {
  return suspectId === ALL_OF_US ? text.allOfUs : nameOf(view, suspectId);
}

function mostBallots({ ballots }: PartyView): number {
  return pilesOf(ballots).find(({ suspectId }) => suspectId !== ALL_OF_US)?.voterIds.length ?? 0;
}

function tiedDetail(view: PartyView): string {
  const names = view.tied.map((id) => nameOf(view, id));
  return view.settings.voting === "open" ? text.ways.tied(names) : text.story.tiedOn(names, mostBallots(view));
}

function outDetail(view: PartyView): string {
  return view.settings.voting === "open" ? text.ways.out : text.story.outWith(mostBallots(view), view.ballotsCast);
}

function fingersStory(view: PartyView, isOnlooker: boolean): Partial<Story> {
  const { ways } = text;
  const stage = openVoteStage(view);
  if (stage === "waiting") return { headline: text.story.revote, detail: joined(tiedDetail(view), ways.hostCounts) };
  if (stage === "counting") return { headline: ways.getReady, detail: ways.onTheWord };
  return { ...(!isOnlooker && { headline: ways.keepPointing }), detail: ways.hostEnters };
}

export function writtenSoFar(view: PartyView): string {
  return text.ways.cluesIn(view.order.length - awaited(view).length, view.order.length);
}

function turningDetail(view: PartyView): string {
  const turned = view.order.filter((id) => presentClue(view, id));
  return text.ways.turned(turned.length, view.order.length);
}

function choiceStory(view: PartyView): Story {
  const [name = ""] = awaitedNames(view);
  return view.twist === "judge"
    ? { headline: text.story.judgeAsked(name), detail: tiedDetail(view) }
    : { headline: text.story.avengerAsked(name), detail: text.story.avengerTakes };
}

function unmaskStory(view: PartyView): Story {
  const { story } = text;
  const { name = "", role = "", side, power = "", outBy = "", jested } = view.seats[view.accusedId] ?? {};
  const byPower = outBy === "lover" ? story.heartbroken : outBy === "avenger" && story.avenged;
  const headline = jested ? story.jested : byPower || (side === "odd" ? story.caught : story.wronged);
  return {
    headline: headline(name),
    detail: joined(role && story.unmasked(name, role), power && text.powers[power].name),
  };
}

function revealStory(view: PartyView, moment: Moment): Story {
  const { story } = text;
  const name = nameOf(view, view.accusedId);
  const settledBy = view.revote ? story.outByChance : story.outByJudge;
  const guess = view.guess.text && text.quoted(view.guess.text);
  switch (moment) {
    case "count":
    case "decider":
      return { headline: story[moment], detail: story.counting(view.ballotsCast) };
    case "tie":
      return { headline: view.revote ? story.secondTie : story.tie, detail: tiedDetail(view) };
    case "draw":
      return { headline: story.draw, detail: tiedDetail(view) };
    case "accused":
      return {
        headline: story.accused(name),
        detail: view.tied.length > 0 ? settledBy : outDetail(view),
      };
    case "unmask":
      return unmaskStory(view);
    case "guess":
      return { headline: story.guesses(name), detail: guess };
    case "verdict":
      return {
        headline: view.guess.verdict === "right" ? story.rightGuess : guess ? story.wrongGuess : story.noGuess,
        detail: guess,
      };
  }
}

/** More are counted, and each is named on the podium. */
export const MOST_WINNERS_NAMED = 3;

function resultStory(view: PartyView): Story {
  const { story } = text;
  if (view.podium) {
    const best = standings(view).filter((seat) => seat.rank === 1);
    const [names, score] = [best.map((seat) => seat.name), best[0]?.score ?? 0];
    const isCounted = score > 0 && names.length > MOST_WINNERS_NAMED;
    return {
      headline: story.podium,
      detail: isCounted ? story.jointWinners(names.length, score) : story.champions(names, score),
    };
  }
  const { number, cases } = view.night;
  if (areStandingsShowing(view)) return { headline: story.standings, detail: text.night.afterCase(number, cases) };
  if (view.ending === "paranoia") {
    const winners = seatsOf(view, view.lineup).flatMap(({ name, gained }) => (gained > 0 ? [name] : []));
    const detail = joined(story.endings.paranoia, winners.length > 0 && story.sawThroughIt(winners));
    return { headline: story.paranoia, detail };
  }
  const isUnguessed = view.ending === "wrong-guess" && !view.guess.text;
  const detail = isUnguessed
    ? story.unguessed
    : view.ending && (wordingOf(view).endings[view.ending] ?? story.endings[view.ending]);
  if (view.winner === "void") return { headline: story.void, detail };
  const impostors = seatsOf(view, view.lineup).filter((seat) => seat.side === "odd").length;
  return {
    headline: view.winner === "table" ? text.games[view.game].tableWins : story.impostorsWin(impostors),
    detail,
  };
}

/** What a phase has to say beyond its headline and who is awaited. */
const EXTRAS: Partial<Record<Phase, (view: PartyView, isOnlooker: boolean) => Partial<Story>>> = {
  lobby: (view) => ({ detail: text.story.seated(view.seatOrder.length) }),
  deal: (view) => ({ detail: joined(hintOf(view), waitingFor(view)) }),
  clues: (view) => ({
    ...(mediumOf(view) === "lines" && { headline: text.story.hasThePen(nameOf(view, view.speakerId)) }),
    detail: turnDetail(view),
  }),
  talk(view) {
    const { ready, people } = readyToVote(view);
    return { detail: people > 0 ? text.story.readyToVote(ready, people) : "" };
  },
  writing: (view) => ({ detail: joined(hintOf(view), writtenSoFar(view), waitingFor(view)) }),
  turning: (view) => ({ detail: turningDetail(view) }),
  answers: (view) => ({ detail: joined(answeredSoFar(view), waitingFor(view)) }),
  placards: ({ question }) =>
    question ? { headline: text.question.real, detail: text.question.askedElse } : { detail: text.question.butWhat },
  fingers: fingersStory,
  choice: choiceStory,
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

function heldStory(view: PartyView): Story | undefined {
  const [first, second] = heldSeats(view);
  const { clueWaits, cluesWait, needsPhone } = text.classroom;
  return (
    first && { headline: second ? cluesWait : clueWaits(first.name), detail: needsPhone(nameOf(view, view.hostId)) }
  );
}

export function storyOf(view: PartyView, isOnlooker = false): Story {
  const held = heldStory(view);
  if (held) return held;
  const sentences = phaseText(view);
  const headline = (isOnlooker && sentences?.toOnlookers) || sentences?.headline(text.listed(awaitedNames(view), 3));
  return { headline: headline ?? "", detail: waitingFor(view), ...EXTRAS[view.phase]?.(view, isOnlooker) };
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

export function noticeText({ notice, game }: PartyView): string {
  const notices = { ...text.notices, ...wordingOf({ game }).notices };
  return notice.kind && notices[notice.kind]({ ...notice, actor: notice.actor || text.theTv });
}
