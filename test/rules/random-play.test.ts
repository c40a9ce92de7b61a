import assert from "node:assert/strict";
import fc from "fast-check";
import { ENDINGS, GAME_IDS } from "../../common/protocol/vocabulary.ts";
import { GAMES } from "../../server/rules/games/index.ts";
import { viewFor } from "../../server/party/view.ts";
import { seededChance } from "../support/chance.ts";
import { Evening } from "../support/evening.ts";
import { anyAction, awaitedAction } from "../support/random-play.ts";

const MOST_STEPS = 4000;

const settings = fc.record({
  clues: fc.constantFrom("spoken", "typed"),
  laps: fc.integer({ min: 1, max: 2 }),
  turnSeconds: fc.constantFrom(0, 30),
  infiltrators: fc.integer({ min: 1, max: 9 }),
  amnesiac: fc.boolean(),
  secondImpostor: fc.boolean(),
  categoryHint: fc.boolean(),
  showVoters: fc.boolean(),
});

function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The same party with everything changed that this seat cannot know, or that the TV cannot if there is no seat. */
function otherwise(party, seatId) {
  const match = structuredClone(party.match);
  const { stage, entry, players } = match;
  const me = players.find((player) => player.id === seatId);
  const sides = players.filter((player) => !player.shown && player !== me);
  const other = (word) => ({ text: `not ${word.text}`, also: [] });

  if (me?.role !== "civilian") entry.word = other(entry.word);
  if (entry.twin && (!me || me.role === "civilian" || me.role === "amnesiac")) entry.twin = other(entry.twin);
  if (!match.settings.categoryHint) entry.category = "Something else";
  // Someone who holds a word of a pair does not know which side it puts them on.
  const opposite =
    me &&
    !me.shown &&
    me.role !== "amnesiac" &&
    entry.twin &&
    sides.find(({ role }) => role !== me.role && role !== "amnesiac");
  if (opposite) [me.role, opposite.role, entry.word, entry.twin] = [opposite.role, me.role, entry.twin, entry.word];
  sides.map(({ role }) => role).forEach((role, index) => (sides[(index + 1) % sides.length].role = role));

  for (const ballot of stage.phase === "vote" ? stage.ballots : []) {
    if (ballot.voterId !== seatId)
      ballot.suspectId =
        stage.candidates.findLast((id) => id !== ballot.voterId && id !== ballot.suspectId) ?? ballot.suspectId;
  }
  const vote = match.votes.at(-1);
  if (["count", "decider", "draw"].includes(stage.moment))
    vote.accusedId = vote.leaders.find((id) => id !== vote.accusedId) ?? "";
  if (stage.moment === "guess") match.guess.right = !match.guess.right;
  if (!match.settings.showVoters)
    for (const ballot of match.votes.flatMap(({ ballots }) => ballots)) ballot.voterId = "someone else";
  return { ...party, match, lastImpostorIds: [] };
}

function playOut(evening, chance) {
  const viewOf = (party, seatId) => viewFor(party, [seatId], { ...evening.world, unsaved: false, hasTv: true });
  for (let steps = 0; evening.party.match.stage.phase !== "result"; steps += 1) {
    assert.ok(steps < MOST_STEPS, "the match does not end");
    // Frozen, so that a step which changed its input, refused or not, would throw.
    const { party, view } = Object.assign(evening, { party: frozen(evening.party) });
    const viewer = [...view.seatOrder, ""][chance(view.seatOrder.length + 1)];
    assert.deepEqual(viewOf(otherwise(party, viewer), viewer), viewOf(party, viewer));

    if (chance(8) === 0) {
      const [name, fields] = anyAction(view, chance);
      const outcome = evening.try(evening.nameOf(viewer) || "TV", name, fields);
      if (typeof outcome === "string") assert.deepEqual(evening.view, view);
      else evening.keep(outcome);
    } else if (chance(60) === 0 && view.seatOrder.length < 20) {
      evening.joins(`Late ${steps}`);
    } else if (view.deadline > 0 && (view.phase === "reveal" || chance(8) === 0)) {
      evening.waitsOut();
    } else {
      const [seatId, name, fields] = awaitedAction(view, chance);
      const knowsWord = name === "guess" && chance(2) === 0;
      evening.does(evening.nameOf(seatId) || "TV", name, knowsWord ? { text: party.match.entry.word.text } : fields);
    }
  }
}

describe("random play", () => {
  const endings = new Set();

  for (const game of GAME_IDS) {
    for (let players = GAMES[game].minPlayers; players <= GAMES[game].maxPlayers; players += 1) {
      it(`${game} with ${players}: the match ends, a refusal changes nothing, and no view depends on what it cannot know`, () => {
        const property = fc.property(settings, fc.nat(), (chosen, seed) => {
          const evening = new Evening(players, { seed }).host("configure", { game, ...chosen }).host("start");
          playOut(evening, seededChance(seed + 1));

          const { winner, ending, seats, lineup } = evening.view;
          endings.add(ending);
          for (const [id, seat] of Object.entries(seats)) {
            const side = seat.role === "civilian" ? "table" : "impostors";
            assert.equal(seat.score, Number(lineup.includes(id) && !seat.left && side === winner));
          }
        });
        fc.assert(property, { seed: players, numRuns: players <= 8 ? 25 : players <= 12 ? 8 : 4 });
      });
    }
  }

  it("came to every kind of ending on the way", () => assert.deepEqual(endings, new Set(ENDINGS)));
});
