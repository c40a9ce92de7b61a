import assert from "node:assert/strict";
import { plain } from "../../common/locales/emphasis.ts";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { reasonOf } from "../../common/present/reasons.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { chooseReason } from "../../server/bots/reason.ts";
import { knowledgeOf } from "../../server/packs/knowledge.ts";
import { seededChance } from "../support/chance.ts";
import { dealt } from "../support/evening.ts";
import { BEACH, ENTRIES, habits, hearing } from "./scene.ts";

const CLUES = [...BEACH, "curfew", "swim"];
const talking = (impostor = "Fay", clues = CLUES, game = "impostor") =>
  hearing(dealt(game, { roles: { impostor }, talkSeconds: 45 }), clues);

function asBots(evening) {
  const { match } = evening.party;
  evening.keep({ ...evening.party, match: { ...match, players: match.players.map((one) => ({ ...one, bot: true })) } });
  return evening;
}

function reasonsOf(evening, name, suspect) {
  const [view, chance] = [evening.viewOf(name), seededChance(1)];
  return Array.from({ length: 60 }, () => chooseReason(view, evening.ids[name], evening.ids[suspect], chance));
}
const codesOf = (...pointing) => new Set(reasonsOf(...pointing).map(({ code }) => code));

describe("a reason for pointing", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));
  const curfew = (evening, code = "not-mine") => ({ seatId: evening.ids.Eve, reason: { code, clue: 4 } });
  const said = (evening) => plain(reasonOf(evening.view, evening.seat("Ann")));

  it("is worded by each screen, until the finger moves or the clue is struck", () => {
    const evening = talking();
    assert.equal(said(evening.does("Ann", "point", curfew(evening))), "“curfew”? Not my word.");
    assert.equal(said(evening.does("Ann", "point", { seatId: evening.ids.Bob })), "");
    evening.does("Ann", "point", curfew(evening)).host("strike", { seatId: evening.ids.Eve, round: 1, lap: 1 });
    assert.equal(said(evening), "");
  });

  it("goes with the finger when the suspect leaves", () => {
    const evening = talking();
    assert.equal(said(evening.does("Ann", "point", curfew(evening)).does("Eve", "leave")), "");
  });

  it("is refused unless it quotes the suspect's own clue, and only where it quotes one", () => {
    const evening = talking();
    for (const fields of [
      { ...curfew(evening), seatId: evening.ids.Bob },
      { ...curfew(evening), reason: { code: "not-mine", clue: 99 } },
      { ...curfew(evening), reason: { code: "not-mine" } },
      curfew(evening, "hunch"),
      { seatId: "", reason: { code: "hunch" } },
    ])
      assert.equal(evening.refusal("Ann", "point", fields), "bad-reason");
  });
});

describe("a bot's reason", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("is accepted by the rules, from every seat", () => {
    const [evening, knowledge, chance] = [asBots(talking()), knowledgeOf(ENTRIES, "en"), seededChance(1)];
    for (const [name, id] of Object.entries(evening.ids)) {
      evening.does(name, "point", nextMove(evening.viewOf(name), id, knowledge, chance).fields);
      assert.notEqual(reasonOf(evening.view, evening.seat(name)), "");
    }
  });

  it("comes up equally often whether its card is the table's word, the twin or blank", () => {
    for (const name of ["Ann", "Bob", "Cat", "Dan"]) {
      const innocent = reasonsOf(talking("Fay"), name, "Eve");
      assert.deepEqual(reasonsOf(talking(name), name, "Eve"), innocent);
      assert.deepEqual(reasonsOf(talking(name, CLUES, "one-word-unites"), name, "Eve"), innocent);
    }
  });

  it("follows its temperament", () => {
    const voices = ["Ann", "Bob", "Cat", "Dan"].map((name) => [...codesOf(talking(), name, "Eve")].toSorted().join());
    assert.equal(new Set(voices).size, 4);
  });

  it("is true to what the room has seen", () => {
    const evening = talking("Fay", [...BEACH, "Sand", "swim"]);
    assert.deepEqual(
      [codesOf(evening, "Ann", "Eve").has("echo"), codesOf(evening, "Ann", "Dan").has("echo")],
      [true, false],
    );
    assert.equal(codesOf(evening, "Cat", "Ann").has("agree"), false);
    evening.does("Dan", "point", { seatId: evening.ids.Ann });
    assert.ok(codesOf(evening, "Cat", "Ann").has("agree") && codesOf(evening, "Ann", "Dan").has("back-at-you"));
  });

  it("says nothing of who went first or last, or copied whom, when clues are written at once", () => {
    const evening = dealt("one-word-unites", { talkSeconds: 45, cluesAtOnce: true }).everyoneIsReady();
    for (const name of evening.inPlay) evening.does(name, "clue", { text: "swim" });
    while (evening.view.phase !== "talk") evening.waitsOut();
    const codes = ["Ann", "Fay"].flatMap((suspect) => [...codesOf(evening, "Bob", suspect)]);
    assert.deepEqual(
      codes.filter((code) => ["first", "late", "echo"].includes(code)),
      [],
    );
  });

  it("does not call a seat silent whose clue the host struck", () => {
    const evening = talking();
    evening.host("strike", { seatId: evening.ids.Eve, round: 1, lap: 1 });
    assert.equal(codesOf(evening, "Ann", "Eve").has("silent"), false);
  });

  it("comes with a finger that follows the crowd, or shuns it, by temperament", () => {
    const evening = asBots(talking("Fay", Array(6).fill("🙂"), "one-word-unites"));
    evening.does("Ann", "point", { seatId: evening.ids.Eve });
    assert.ok(habits(evening, "Cat").Eve > 0.8 && (habits(evening, "Dan").Eve ?? 0) < 0.1);
  });
});
