import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { viewFor } from "../../server/party/view/party-view.ts";
import { seededChance } from "./chance.ts";
import { Evening } from "./evening.ts";
import { awaitedAction } from "./random-play.ts";

// A release saved these parties, and showed them as views.json says. Never change one: a new format adds a folder,
// and a migration.

const ROOT = new URL("../fixtures/", import.meta.url);
const VIEWS = JSON.parse(readFileSync(new URL("views.json", ROOT), "utf8"));

export const FIXTURES = readdirSync(ROOT)
  .filter((folder) => folder.startsWith("format-"))
  .flatMap((folder) => {
    const files = readdirSync(new URL(folder, ROOT));
    const read = (file) => files.includes(file) && readFileSync(new URL(`${folder}/${file}`, ROOT), "utf8");
    const codes = files.flatMap((file) => /^([A-Z]+)\.json$/.exec(file)?.[1] ?? []);
    return codes.map((code) => ({
      code,
      name: `${folder}/${code}`,
      party: read(`${code}.json`),
      packs: read(`${code}.packs.json`),
    }));
  });

/** `actual`, with only the fields that `expected` has: a later release adds others. */
function within(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, index) => within(item, expected[index]));
  if (typeof expected !== "object" || expected === null) return actual;
  return Object.fromEntries(Object.keys(expected).map((field) => [field, within(actual[field], expected[field])]));
}

/** Reads saved packs without the server's help: one JSON text, or from format 2 on, a list and then its entries. */
export function packsIn(saved) {
  const [{ packs }, ...batches] = saved
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const entries = batches.flat();
  return packs.map(({ size, ...pack }) => Object.assign({ entries: entries.splice(0, size) }, pack));
}

export function assertOpensWhole(party, fixture) {
  const ids = Object.fromEntries(party.seats.map(({ name, id }) => [name, id]));
  const evening = Object.assign(new Evening(0), { party, ids });
  const { view, awards, kept } = VIEWS[fixture.name];
  assert.deepEqual(within(viewFor(party, Object.values(ids), evening.world), view), view);
  assert.deepEqual(within(viewFor({ ...party, podium: true }, [], evening.world).awards, awards), awards);
  assert.deepEqual(within(party, kept), kept);
  assert.deepEqual(party.ownPacks, fixture.packs ? packsIn(fixture.packs) : []);

  // These words have no clues for a computer player to give.
  for (const { name } of party.seats.filter(({ deviceId }) => deviceId === null)) evening.removes(name);
  const chance = seededChance(1);
  do {
    const [seatId, name, fields] = awaitedAction(evening.view, chance);
    evening.does(evening.nameOf(seatId) || "TV", name, fields);
  } while (evening.view.phase !== "result");
  assert.ok(evening.winners.length > 0);
}
