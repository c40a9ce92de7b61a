import assert from "node:assert/strict";
import fc from "fast-check";
import { ACTION_NAMES } from "../../common/protocol/actions.ts";
import { en } from "../../common/locales/en/index.ts";
import { JOIN_STATUS } from "../../common/protocol/refusals.ts";
import { useApp } from "../support/app.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.string({ unit: "binary", maxLength: 60 }),
  fc.constantFrom("s1", "s2", "s4", "__proto__", "constructor", true, 1, 2 ** 53, -1, []),
);
const fieldsOf = (names) => fc.dictionary(fc.constantFrom(...names), junk, { maxKeys: 3 });
const FIELDS = [
  "text",
  "seatId",
  "seatIds",
  "paused",
  "shown",
  "laps",
  "game",
  "packs",
  "character",
  "requestId",
  "approved",
  "packId",
  "reaction",
  "locked",
  "language",
];

/** Each takes a fresh table to its phase, with no clock running. */
const TO_PHASE = {
  lobby: async () => undefined,
  deal: (table) => table.deal({ turnSeconds: 0 }),
  clues: (table) => TO_PHASE.deal(table).then(() => table.everyoneReady()),
  vote: (table) => TO_PHASE.clues(table).then(() => table.everyoneSpeaks()),
  reveal: (table) =>
    TO_PHASE.vote(table)
      .then(() => table.everyoneAccuses(table.odd()[0]))
      .then(() => until(async () => (await table.tv.try("pause", { paused: true })).ok)),
  guess: (table) =>
    TO_PHASE.vote(table)
      .then(() => table.everyoneAccuses(table.odd()[0]))
      .then(() => table.skipReveal()),
  result: (table) => TO_PHASE.deal(table).then(() => table.tv.act("abandon")),
};

describe("arbitrary input", () => {
  const served = useApp();
  afterEach(() => assert.deepEqual(served.logs, []));

  for (const [phase, reach] of Object.entries(TO_PHASE)) {
    it(`in ${phase}: any action from any screen is accepted or refused by name, and a refusal changes nothing`, async () => {
      const action = fc.tuple(fc.nat(4), fc.constantFrom(...ACTION_NAMES), fieldsOf(FIELDS));
      const property = fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 25 }), async (actions) => {
        const table = await served.gather(4);
        await reach(table);
        assert.equal((await table.look()).phase, phase);
        const { live } = served.colyseus.getRoomById(table.tv.room.roomId).dispatcher;
        for (const [who, name, fields] of actions) {
          const screen = [table.tv, ...table.players][who];
          const before = live.party;
          if (screen.id && before.seats.find(({ id }) => id === screen.id)?.left !== false) continue;
          const reply = await screen.room.request(name, { ...fields, step: before.step });
          if (reply.ok) continue;
          assert.ok(reply.reason in en.problems && reply.reason !== "server-error", reply.reason);
          // Only a clock can change the party meanwhile, and it takes the step with it.
          if (before.clock.deadline === 0 || live.party.step === before.step) assert.equal(live.party, before);
        }
        await table.disperse();
      });
      await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
    });

    it(`in ${phase}: any join is let in or refused by name, and never gets a seat that is taken`, async () => {
      const table = await served.gather(4);
      await reach(table);
      const property = fc.asyncProperty(
        fieldsOf(["code", "as", "token", "name", "character", "reclaim", "sessionId"]),
        async (options) => {
          const outcome = await Puppet.join(served.url, { code: table.code, name: "Ann", ...options }).catch(
            (error) => error,
          );
          if (outcome instanceof Error)
            return assert.deepEqual([outcome.code, outcome.code < 500], [JOIN_STATUS[outcome.message], true]);
          assert.equal(table.byId(outcome.id), undefined);
          await outcome.drop();
        },
      );
      await fc.assert(property, { seed: 2, numRuns: 40, endOnFailure: true });
      assert.equal((await table.look()).phase, phase);
    });
  }

  it("any bytes on a socket cost at most that socket", async () => {
    const table = await served.gather(3);
    const [DATA, BYTES, REQUEST] = [13, 17, 21];
    const typeName = fc
      .constantFrom("__proto__", "constructor", "toString", "*", "vote")
      .map((name) => [0xa0 + name.length, ...Buffer.from(name)]);
    const frame = fc.tuple(
      fc.oneof(
        fc.constantFrom([DATA], [BYTES], [REQUEST], [REQUEST, 1]),
        fc.nat(255).map((code) => [code]),
      ),
      fc.oneof(typeName, fc.constant([0xdb, 255, 255, 255, 127]), fc.constant([])),
      fc.uint8Array({ maxLength: 12 }),
    );
    const property = fc.asyncProperty(frame, async ([head, name, tail]) => {
      const sender = await Puppet.join(served.url, { code: table.code, as: "audience" });
      sender.room.connection.send(Uint8Array.from([...head, ...name, ...tail]));
      await sender.sync().then(
        () => sender.drop(),
        () => undefined,
      );
    });
    await fc.assert(property, { seed: 3, numRuns: 150, endOnFailure: true });
    assert.equal((await table.deal()).phase, "deal");
  });
});
