import type { Action, ActionFields, ActionName } from "../../common/protocol/actions.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { giveClue, goStraightToVote } from "../rules/clues.ts";
import { ready } from "../rules/deal.ts";
import { acceptGuess, makeGuess } from "../rules/guess.ts";
import { abandon } from "../rules/leave.ts";
import type { Match } from "../rules/match.ts";
import { castBallot, closeVoteEarly } from "../rules/vote.ts";
import { skip } from "../rules/waits.ts";
import { isRude } from "../words/filter.ts";
import { setPaused, withMatch } from "./clock.ts";
import { configure, dealAgain, newEvening, showPodium, start } from "./matches.ts";
import { addBot, answerRequest } from "./joining.ts";
import { announce } from "./notices.ts";
import { dropOwnPack } from "./own-packs.ts";
import { given, seatIn, type Party, type World } from "./party.ts";
import { freeEmptySeats, makeHost, orderSeats, pickCharacter, removeSeat, takeHost, vacateSeat } from "./seats.ts";

export interface Actor {
  /** "" for a screen without a seat. */
  seatId: string;
  hostTv: boolean;
}

type Context = World & Actor;
type Handler<Fields> = (party: Party, fields: Fields, context: Context) => Outcome<Party>;
type Move<Fields> = (match: Match, fields: Fields, context: Context) => Outcome<Match>;

export function isHost(party: Party, { hostTv, seatId }: Actor): boolean {
  return hostTv || (seatId !== "" && seatId === party.hostId);
}

function byHost<Fields>(handle: Handler<Fields>): Handler<Fields> {
  return (party, fields, context) => {
    return isHost(party, context) ? handle(party, fields, context) : "not-host";
  };
}

function bySeat<Fields>(handle: Handler<Fields>): Handler<Fields> {
  return (party, fields, context) => (seatIn(party, context.seatId) ? handle(party, fields, context) : "not-seated");
}

function inMatch<Fields>(move: Move<Fields>): Handler<Fields> {
  return (party, fields, context) => {
    const match = party.match ? move(party.match, fields, context) : "wrong-phase";
    return typeof match === "string" ? match : withMatch(party, match, context.now);
  };
}

/** Players wait out a pause. The host can still put things right during one. */
function byPlayer<Fields>(move: Move<Fields>): Handler<Fields> {
  return bySeat((party, fields, context) => (party.clock.paused ? "paused" : inMatch(move)(party, fields, context)));
}

function filtered<Fields extends { text?: string }>(handle: Handler<Fields>): Handler<Fields> {
  return (party, fields, context) => {
    const outcome = handle(party, fields, context);
    const isUnfit =
      typeof outcome !== "string" && party.guards.familyFilter && isRude(fields.text ?? "", party.settings.language);
    // Whatever the pack, a right guess must be possible.
    return isUnfit && !outcome.match?.guess?.right ? "not-for-family" : outcome;
  };
}

const HANDLERS: { [Name in ActionName]: Handler<ActionFields[Name]> } = {
  ready: byPlayer((match, _, { seatId }) => ready(match, seatId)),
  clue: filtered(byPlayer((match, { text = "" }, { seatId }) => giveClue(match, seatId, text))),
  vote: byPlayer((match, suspect, { seatId, chance }) => castBallot(match, seatId, suspect.seatId, chance)),
  guess: filtered(byPlayer((match, { text }, { seatId }) => makeGuess(match, seatId, text))),
  pickCharacter: bySeat((party, { character }, { seatId }) => pickCharacter(party, seatId, character)),
  leave: bySeat((party, _, context) => vacateSeat(party, context.seatId, context)),
  takeHost: bySeat((party, _, context) => takeHost(party, context.seatId, context)),
  // The audience's own action, which audience.ts answers.
  react: () => "not-in-audience",

  configure: byHost(configure),
  orderSeats: byHost((party, { seatIds }) => orderSeats(party, seatIds)),
  start: byHost((party, _, world) => start(party, world)),
  dealAgain: byHost((party, _, world) => dealAgain(party, world)),
  skipHowTo: byHost((party) => ({ ...party, howTo: false })),
  skip: byHost(inMatch(skip)),
  openVote: byHost(inMatch(goStraightToVote)),
  reveal: byHost(inMatch((match, _, { chance }) => closeVoteEarly(match, chance))),
  acceptGuess: byHost(inMatch(acceptGuess)),
  pause: byHost((party, { paused }, { now }) => setPaused(party, paused, now)),
  abandon: byHost(inMatch(abandon)),
  guard: byHost((party, guards) => ({ ...party, guards: { ...party.guards, ...given(guards) } })),
  addBot: byHost(addBot),
  remove: byHost((party, { seatId, mayReturn = false }, world) => removeSeat(party, seatId, mayReturn, world)),
  freeEmptySeats: byHost((party, _, world) => freeEmptySeats(party, world)),
  answerRequest: byHost((party, { requestId, approved }) => answerRequest(party, requestId, approved)),
  removePack: byHost((party, { packId }, { packs }) => dropOwnPack(party, packId, packs)),
  makeHost: byHost((party, { seatId }) => makeHost(party, seatId)),
  podium: byHost((party, { shown }) => showPodium(party, shown)),
  newEvening: byHost(newEvening),
};

export function act<Name extends ActionName>(
  party: Party,
  actor: Actor,
  action: Action<Name>,
  world: World,
): Outcome<Party> {
  if (action.step !== party.step) return "stale";
  // The spread goes last: an object that begins with one and then grows is many times slower to build.
  const next = HANDLERS[action.name](party, action.fields, { seatId: actor.seatId, hostTv: actor.hostTv, ...world });
  return typeof next === "string" ? next : announce(action.name, actor.seatId, party, next, world.now);
}
