import assert from "node:assert/strict";
import { readingOf } from "../../server/bots/fit.ts";
import { situationOf } from "../../server/bots/situation.ts";
import { knowledgeOf } from "../../server/packs/knowledge.ts";
import { dealt } from "../support/evening.ts";
import { BEACH, ENTRIES, fayIsOdd, habits, hearing } from "./scene.ts";

describe("a bot's ballot", () => {
  it("names the seat that described the twin", () => {
    const match = fayIsOdd("one-word-unites", ["sand", "swim", "waves", "towel", "tide", "chlorine"]);
    assert.ok(habits(match, "Ann").Fay > 0.9);
  });

  it("names the seat that said the bot's own word, which its holder cannot", () => {
    const match = fayIsOdd("impostor", ["sand", "swim", "waves", "towel", "tide", "beach"]);
    assert.ok(habits(match, "Ann").Fay > 0.8);
  });

  it("does not take an echo as proof of knowing the word", () => {
    assert.ok(habits(fayIsOdd("impostor", ["sand", "shells", "waves", "tide", "swim", "sand"]), "Ann").Fay > 0.9);
  });

  for (const clue of ["sunbathing", "seagulls", "a sandy shore", "sunbathnig", "seashell", "beachwear"])
    it(`takes "${clue}", which no pack lists, for the table's word`, () => {
      const clues = ["sand", clue, "towel", "waves", "tide", "swim"];
      for (const game of ["impostor", "one-word-unites"])
        assert.ok((habits(fayIsOdd(game, clues), "Ann").Bob ?? 0) < 0.1, game);
    });

  it("hears the twin in a clue that no pack lists", () => {
    assert.ok(habits(fayIsOdd("one-word-unites", [...BEACH, "seagulls", "backstroke"]), "Ann").Fay > 0.8);
  });

  for (const game of ["impostor", "one-word-unites"])
    it(`suspects random letters and an unrelated word, in ${game}`, () => {
      for (const clue of ["xkqzjw", "???", "invoice"])
        assert.ok(habits(fayIsOdd(game, ["sand", clue, "shells", "waves", "tide", "seagulls"]), "Ann").Bob > 0.8, clue);
    });

  it("does not take a sign or a noise for random letters", () => {
    const knowledge = knowledgeOf(ENTRIES, "en");
    const clues = ["$$$", "£", "%", "∞", "Zzzz", "mmm", "ooooh", "yummmm", "xxxx", "???"];
    assert.deepEqual(
      clues.filter((clue) => readingOf(clue, knowledge).kind === "babble"),
      ["xxxx", "???"],
    );
  });

  it("hears an echo only of a clue that its giver could have heard", () => {
    const { view, ids } = fayIsOdd("infiltrators", [], { roles: { infiltrator: "Fay" }, cluesAtOnce: true });
    const clues = ["sand", "sand", "tide", "tide", "sand"].map((text, at) => ({ text, round: at < 2 ? 1 : 2, lap: 1 }));
    function echoes(blank) {
      const rules = { ...view.rules, cards: { ...view.rules.cards, blank } };
      const { remarks } = situationOf({ ...view, rules, clues }, ids.Ann, knowledgeOf(ENTRIES, "en"));
      return remarks.flatMap(({ isEcho }, at) => (isEcho ? at : []));
    }
    assert.deepEqual(echoes(0), [4]);
    // With the Amnesiac, the table takes turns whatever the setting.
    assert.deepEqual(echoes(1), [1, 3, 4]);
  });

  it("suspects a clue that plays safe before one that it does not follow", () => {
    for (const clue of ["Bondi", "Baywatch", "pebbles"])
      assert.ok(
        habits(fayIsOdd("one-word-unites", ["sand", clue, "shells", "waves", "tide", "towel"]), "Ann").Fay > 0.8,
        clue,
      );
  });

  it("follows a looser association, such as the other half of a compound", () => {
    assert.ok(
      habits(fayIsOdd("one-word-unites", ["bum", "ball", "umbrella", "tan", "coast", "table"]), "Ann").Fay > 0.9,
    );
  });

  it("turns on nonsense when there are two Infiltrators, whether or not it is one", () => {
    const roles = { infiltrator: ["Eve", "Fay"] };
    const after = (clue) =>
      hearing(dealt("infiltrators", { roles, infiltrators: 2 }), ["sand", clue, "shells", "waves", "swim", "towel"]);
    assert.ok(habits(after("stapler"), "Ann").Bob > 0.8);
    assert.ok(habits(after("xkqzjw"), "Fay").Bob > 0.8);
  });

  it("is less sure of itself when the host asks for easy bots", () => {
    const caught = (botSkill) =>
      habits(fayIsOdd("one-word-unites", [...BEACH, "swim", "chlorine"], { botSkill }), "Ann").Fay;
    assert.ok(caught("sharp") > 0.95 && caught("easy") < 0.85 && caught("easy") > 0.3, String(caught("easy")));
  });

  it("spares a likely ally when it is one of two Infiltrators", () => {
    const roles = { infiltrator: ["Eve", "Fay"] };
    const match = hearing(dealt("infiltrators", { roles, infiltrators: 2 }), [...BEACH, "lanes", "swim"]);
    assert.ok(habits(match, "Ann").Eve > 0.7);
    assert.ok((habits(match, "Fay").Eve ?? 0) < 0.05);
  });

  describe("after the first round", () => {
    const roles = { infiltrator: ["Eve", "Fay"] };
    const firstRound = (clues) => hearing(dealt("infiltrators", { players: 7, roles }), clues);

    it("remembers an old slip", () => {
      const match = firstRound(["sand", "waves", "swim", "towel", "lanes", "summer", "shells"]);
      assert.ok(habits(match.votesOut("Gus").everyoneSpeaks(), "Ann").Eve > 0.6);
    });

    it("does not forget an ally", () => {
      const match = firstRound([...BEACH, "lanes", "swim", "towel"]);
      assert.ok((habits(match.votesOut("Gus").everyoneSpeaks(), "Fay").Eve ?? 0) < 0.05);
    });
  });
});
