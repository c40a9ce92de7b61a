import type { ActionFields, ActionName, MoveName } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { letIn, sitOut, whyNoSitOut } from "./bench.ts";
import { setPaused, showPodium, showStandings } from "./clock.ts";
import { addGuest, offerSeat, whyNoGuest, whyNoOffer } from "./guests.ts";
import { makeHost, takeHost, whyNoTakeover } from "./hosting.ts";
import { addBot, whyNoBot } from "./joining.ts";
import { setLanguage } from "./languages.ts";
import { dealAgain, newEvening, start, unknownWord, whyNoDealAgain, whyNoStart, whyNoUnknownWord } from "./matches.ts";
import { mended } from "./mending.ts";
import { rename } from "./names.ts";
import { hasStandings } from "./night.ts";
import { announce } from "./notices.ts";
import { removeOwnPack } from "./own-packs.ts";
import { liveMatch, type Party } from "./party.ts";
import { answerRequest } from "./requests.ts";
import { freeEmptySeats, leaveSeat, orderSeats, pickCharacter, removeSeat } from "./seats.ts";
import { configure, setGuards, whyNoConfigure } from "./settings.ts";
import type { Context } from "./world.ts";

export interface Handler<Fields> {
  /** All that can be told without the fields. The view's `may` and `hostMay` come from this too. */
  whyNot?(party: Party, context: Context): ActionRefusal | null;
  run(party: Party, fields: Fields, context: Context): Outcome<Party>;
}

const betweenMatches = (party: Party): ActionRefusal | null => (liveMatch(party) ? "wrong-phase" : null);

function pause(party: Party, { paused }: ActionFields["pause"], context: Context): Party {
  if (paused === party.clock.paused) return party;
  return announce(setPaused(party, paused, context.now), { kind: paused ? "paused" : "resumed" }, context);
}

/** Every action but the moves of a match, which its phases handle. */
export const HANDLERS: { [Name in Exclude<ActionName, MoveName>]: Handler<ActionFields[Name]> } = {
  pickCharacter: {
    whyNot: betweenMatches,
    run: (party, { character }, { seatId }) => pickCharacter(party, seatId, character),
  },
  addGuest: { whyNot: whyNoGuest, run: addGuest },
  offerSeat: { whyNot: whyNoOffer, run: (party, _, context) => offerSeat(party, context) },
  sitOut: { whyNot: whyNoSitOut, run: (party, { out }, { seatId }) => sitOut(party, seatId, out) },
  unknownWord: { whyNot: whyNoUnknownWord, run: (party, _, context) => unknownWord(party, context) },
  setLanguage: { run: (party, { language }, { seatId }) => setLanguage(party, seatId, language) },
  leave: { run: (party, { everyone = false }, context) => leaveSeat(party, everyone, context) },
  takeHost: { whyNot: whyNoTakeover, run: (party, _, context) => takeHost(party, context) },
  // The room answers these two, for every connection that may send them.
  react: { run: () => "not-in-audience" },
  withdrawRequest: { run: () => "no-such-request" },

  configure: { whyNot: whyNoConfigure, run: configure },
  guard: { run: setGuards },
  start: { whyNot: (party, { deck }) => whyNoStart(party, deck), run: (party, _, world) => start(party, world) },
  dealAgain: {
    whyNot: (party, { deck }) => whyNoDealAgain(party, deck),
    run: (party, _, context) => dealAgain(party, context),
  },
  skipTitle: { run: (party) => ({ ...party, titleAt: 0 }) },
  skipHowTo: { run: (party) => ({ ...party, howTo: false }) },
  pause: { run: pause },
  standings: {
    whyNot: (party) => (hasStandings(party) && !party.podium ? null : "wrong-phase"),
    run: (party, { shown }, { now }) => showStandings(party, shown, now),
  },
  podium: {
    whyNot: (party) => (party.match ? betweenMatches(party) : "wrong-phase"),
    run: (party, { shown }) => showPodium(party, shown),
  },
  newEvening: {
    whyNot: betweenMatches,
    run: (party, { keepScores = false }, { deck }) => newEvening(party, keepScores, deck),
  },
  mend: {
    whyNot: (party, context) => (mended(party, context).steps.length > 0 ? null : "wrong-phase"),
    run: (party, _, context) => mended(party, context, true).party,
  },
  letIn: { run: (party, { seatId }) => letIn(party, seatId) },
  rename: { run: rename },
  addBot: { whyNot: whyNoBot, run: addBot },
  orderSeats: { whyNot: betweenMatches, run: (party, { seatIds }) => orderSeats(party, seatIds) },
  remove: { run: (party, { seatId, mayReturn = false }, context) => removeSeat(party, seatId, mayReturn, context) },
  freeEmptySeats: { whyNot: betweenMatches, run: (party, _, context) => freeEmptySeats(party, context) },
  answerRequest: {
    run: (party, { requestId, approved }, context) => answerRequest(party, requestId, approved, context),
  },
  makeHost: { run: (party, { seatId }, context) => makeHost(party, seatId, context) },
  removePack: { whyNot: betweenMatches, run: (party, { packId }) => removeOwnPack(party, packId) },
};
