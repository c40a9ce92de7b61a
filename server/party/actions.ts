import type { Action, ActionFields, ActionName } from "../../common/protocol/actions.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { giveClue, goStraightToVote } from "../rules/clues.ts";
import { ready } from "../rules/deal.ts";
import { acceptGuess, makeGuess } from "../rules/guess.ts";
import { abandon } from "../rules/leave.ts";
import type { Match } from "../rules/match.ts";
import { castBallot, closeVoteEarly } from "../rules/vote.ts";
import { skip } from "../rules/waits.ts";
import { setPaused, withMatch } from "./clock.ts";
import { configure, dealAgain, newEvening, showPodium, start } from "./matches.ts";
import { announce } from "./notices.ts";
import { seatIn, type Party, type World } from "./party.ts";
import { orderSeats, pickCharacter, removeSeat, vacateSeat } from "./seats.ts";

export interface Actor {
  /** "" for a screen without a seat. */
  seatId: string;
  hostTv: boolean;
}

type Context = World & Actor;
type Handler<Fields> = (party: Party, fields: Fields, context: Context) => Outcome<Party>;
type Move<Fields> = (match: Match, fields: Fields, context: Context) => Outcome<Match>;

function byHost<Fields>(handle: Handler<Fields>): Handler<Fields> {
  return (party, fields, context) => {
    const isHost = context.hostTv || (context.seatId !== "" && context.seatId === party.hostId);
    return isHost ? handle(party, fields, context) : "not-host";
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

const HANDLERS: { [Name in ActionName]: Handler<ActionFields[Name]> } = {
  ready: byPlayer((match, _, { seatId }) => ready(match, seatId)),
  clue: byPlayer((match, { text = "" }, { seatId }) => giveClue(match, seatId, text)),
  vote: byPlayer((match, suspect, { seatId, chance }) => castBallot(match, seatId, suspect.seatId, chance)),
  guess: byPlayer((match, { text }, { seatId }) => makeGuess(match, seatId, text)),
  pickCharacter: bySeat((party, { character }, { seatId }) => pickCharacter(party, seatId, character)),
  leave: bySeat((party, _, context) => vacateSeat(party, context.seatId, context)),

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
  remove: byHost((party, { seatId }, world) => removeSeat(party, seatId, world)),
  makeHost: byHost((party, { seatId }) => (seatIn(party, seatId) ? { ...party, hostId: seatId } : "no-such-seat")),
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
  const next = HANDLERS[action.name](party, action.fields, { ...world, ...actor });
  return typeof next === "string" ? next : announce(action.name, actor.seatId, party, next, world.now);
}
