import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";
import { BEACH, fayIsOdd, habits, hearing } from "./scene.ts";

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
    const match = fayIsOdd("impostor", ["sand", "shells", "waves", "tide", "swim", "sand"]);
    const { Fay, Bob } = habits(match, "Ann");
    assert.ok(Fay > 2 * Bob);
  });

  for (const game of ["impostor", "one-word-unites"]) {
    it(`holds a clue from no pack against a seat no more than a vague one, in ${game}`, () => {
      const { Bob, Cat, Fay } = habits(fayIsOdd(game, ["sand", "Baywatch", "towel", "waves", "tide", "swim"]), "Ann");
      assert.ok(Bob < 0.4 && Cat > 0.2 && Fay > 0.2, `Bob ${Bob}, Cat ${Cat}, Fay ${Fay}`);
    });
  }

  it("spares a likely ally when it is one of two Infiltrators", () => {
    const roles = { infiltrator: ["Eve", "Fay"] };
    const match = hearing(dealt("infiltrators", { roles, infiltrators: 2 }), [...BEACH, "lanes", "swim"]);
    assert.ok(habits(match, "Ann").Eve > 0.7);
    assert.ok((habits(match, "Fay").Eve ?? 0) < 0.05);
  });

  it("suspects another pair's clue as an opening, but not once there were clues to follow", () => {
    assert.ok(habits(fayIsOdd("impostor", ["camel", "swim", "towel", "summer", "sand", "waves"]), "Eve").Ann > 0.45);
    assert.ok(habits(fayIsOdd("impostor", ["swim", "towel", "summer", "camel", "sand", "waves"]), "Eve").Dan < 0.33);
  });

  describe("after the first round", () => {
    const roles = { infiltrator: ["Eve", "Fay"] };
    const firstRound = (clues) => hearing(dealt("infiltrators", { players: 7, roles }), clues);

    it("lets an old slip fade", () => {
      const match = firstRound(["sand", "waves", "swim", "towel", "lanes", "summer", "shells"]);
      const fresh = habits(match, "Ann").Eve;
      const faded = habits(match.votesOut("Gus").everyoneSpeaks(), "Ann").Eve;
      assert.ok(fresh > 0.8 && faded > 0.25 && faded < fresh - 0.2, `${fresh}, then ${faded}`);
    });

    it("does not forget an ally", () => {
      const match = firstRound([...BEACH, "lanes", "swim", "towel"]);
      assert.ok((habits(match.votesOut("Gus").everyoneSpeaks(), "Fay").Eve ?? 0) < 0.05);
    });

    it("hardly clears a seat for describing the table's word, which anyone may have worked out", () => {
      const match = firstRound([])
        .votesOut("Gus")
        .everyoneSpeaks(["swim", "Baywatch", ...BEACH]);
      assert.ok(habits(match, "Ann").Bob < 0.4);
    });
  });
});
