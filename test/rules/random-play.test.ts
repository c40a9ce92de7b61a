import assert from "node:assert/strict";
import fc from "fast-check";
import { mapFields } from "../../common/protocol/records.ts";
import { SETTINGS } from "../../common/protocol/settings.ts";
import { ENDINGS, TWIST_IDS, WORD_GAMES } from "../../common/protocol/vocabulary.ts";
import { HOST_ACTIONS, HOST_MOVES } from "../../common/protocol/actions.ts";
import { act } from "../../server/party/actions.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { GAMES } from "../../server/rules/games/index.ts";
import { TWISTS } from "../../server/rules/twists/index.ts";
import { seededChance } from "../support/chance.ts";
import { Evening } from "../support/evening.ts";
import { otherwise } from "../support/otherwise.ts";
import { FULL_PACK, fullEntry, MARKED_PACK, WORDLESS_PACKS } from "../support/packs.ts";
import { anyAction, awaitedAction } from "../support/random-play.ts";

const MOST_STEPS = 4000;
const OTHER_ENTRY = fullEntry("other");
/** Refusals that only an action's fields can earn. With any other, the view must not have offered it. */
const ABOUT_FIELDS =
  /^(clue|guess)-(missing|too-long)$|^(self-vote|not-a-candidate|no-such-seat|character-taken|bad-points|off-the-sheet|(number|player)-needed)$/;

const ANY_VALUE = {
  flag: () => fc.boolean(),
  count: ({ min, max, steps }) => (steps ? fc.constantFrom(...steps) : fc.integer({ min: Math.max(1, min), max })),
  choice: ({ values }) => fc.constantFrom(...values),
  list: ({ values = [] }) => fc.subarray([...values]),
};
const settings = fc.record(mapFields(SETTINGS, (name) => ANY_VALUE[SETTINGS[name].kind](SETTINGS[name])));

const hasStrikable = ({ clues, strokes, question, phase }) =>
  strokes.some(({ points }) => points.length > 0) ||
  (!question && phase !== "placards" && clues.some(({ text }) => text));

function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function tryAnything(evening, view, viewer, imagined, chance) {
  const [name, fields = {}] = anyAction(view, chance);
  const outcome = evening.try(evening.nameOf(viewer) || "TV", name, fields);
  const refusal = typeof outcome === "string" ? outcome : null;

  const actor = { seatIds: viewer ? [viewer] : [], hostTv: !viewer };
  const there = act(imagined, actor, { name, fields, step: view.step }, { ...evening.world, chance });
  assert.equal(typeof there === "string" ? there : null, refusal, `the answer to ${name} tells a secret`);

  const isHosts = [...HOST_MOVES, ...HOST_ACTIONS].includes(name);
  const offered = isHosts ? (!viewer || viewer === view.hostId ? view.hostMay : []) : view.seats[viewer]?.secret.may;
  const isAboutFields =
    ABOUT_FIELDS.test(refusal) ||
    (refusal === "no-such-clue" && name === "strike" && hasStrikable(view)) ||
    (name === "configure" && view.phase === "deal" && refusal === "wrong-phase");
  assert.equal(offered?.includes(name) ?? false, !refusal || isAboutFields, `${name} got ${refusal}`);
  if (!refusal) evening.keep(outcome);
}

function playOut(evening, chance) {
  for (let steps = 0; evening.party.match.stage.phase !== "result"; steps += 1) {
    assert.ok(steps < MOST_STEPS, "the match does not end");
    // Frozen, so that a step which changed its input, refused or not, would throw.
    const party = frozen(evening.party);
    const viewer = [...evening.view.seatOrder, ""][chance(evening.view.seatOrder.length + 1)];
    const imagined = otherwise(party, viewer, OTHER_ENTRY, chance);
    const view = viewFor(party, [viewer], evening.world);
    assert.deepEqual(viewFor(imagined, [viewer], evening.world), view);

    if (chance(4) === 0) {
      tryAnything(evening, view, viewer, imagined, chance);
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
  const [endings, twists] = [new Set(), new Set()];

  const anyMatchOf = (players, fixed) =>
    fc.property(settings, fc.noBias(fc.nat()), (chosen, seed) => {
      const packs = [seed % 2 === 0 ? MARKED_PACK : FULL_PACK, ...WORDLESS_PACKS];
      const evening = new Evening(players, { seed, packs })
        .host("configure", { ...chosen, mix: [], ...fixed })
        .host("start");
      playOut(evening, seededChance(seed + 1));

      const { winner, ending, twist, seats, lineup, night, pastBallots } = evening.view;
      endings.add(ending);
      twists.add(twist);
      for (const [id, seat] of Object.entries(seats)) {
        const side = seat.role === "civilian" ? "table" : "impostors";
        const isPlaying = lineup.includes(id) && !seat.left && winner !== "void";
        // Where the ballots are hidden, so is who saw through Paranoia.
        if (ending === "paranoia" && !evening.view.settings.showVoters) continue;
        const sawIt = pastBallots.some(({ voterId, suspectId }) => voterId === id && suspectId === "all");
        const won = isPlaying && side === winner && (ending !== "paranoia" || sawIt);
        if (night.cases > 0) assert.equal(seat.points.win, won ? 2 : 0);
        else assert.equal(seat.score, Number(won || (isPlaying && seat.jested)));
      }
    });

  for (const [game, { minPlayers, maxPlayers }] of Object.entries(GAMES)) {
    const isWordGame = WORD_GAMES.includes(game);
    for (let players = minPlayers; players <= maxPlayers; players += 1) {
      if (!isWordGame && ![minPlayers, 5, 8, maxPlayers].includes(players)) continue;
      it(`${game} with ${players}: the match ends, what is offered is accepted, and no view or refusal tells a secret${players > 12 ? " @long" : ""}`, () => {
        const numRuns = players === 3 ? (isWordGame ? 100 : 30) : players <= 8 ? 10 : players <= 12 ? 4 : 2;
        fc.assert(anyMatchOf(players, { game }), { seed: players + 100 * game.length, numRuns });
      });
    }
  }

  for (const [twist, { games = ["infiltrators"], minPlayers }] of Object.entries(TWISTS)) {
    it(`${twist}: the same, at the smallest table that it fits`, () => {
      const fixed = {
        game: games[0],
        twists: [twist],
        cases: 0,
        voting: "secret",
        clues: "spoken",
        cluesAtOnce: false,
      };
      fc.assert(anyMatchOf(minPlayers, fixed), { seed: 1, numRuns: twist === "paranoia" ? 200 : 10 });
    });
  }

  it("came to every kind of ending and every twist on the way", () =>
    assert.deepEqual([endings, twists], [new Set(ENDINGS), new Set(["", ...TWIST_IDS])]));
});
