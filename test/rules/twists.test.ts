import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";

const ROLES = { infiltrator: "Gus", amnesiac: "Hal" };

function withLovers(...names) {
  const evening = dealt("infiltrators", { players: 8, roles: ROLES, amnesiac: true, twists: ["lovers"] });
  const { match } = evening.party;
  const players = match.players.map(({ power: _drawn, ...player }) =>
    names.includes(evening.nameOf(player.id)) ? { ...player, power: "lover" } : player,
  );
  return evening.keep({ ...evening.party, match: { ...match, players } });
}

/** Each staged moment from here on, with whom it is about. */
function momentsOf(evening) {
  const moments = [];
  for (; evening.view.phase === "reveal"; evening.waitsOut())
    if (evening.view.accusedId) moments.push(`${evening.view.moment} ${evening.nameOf(evening.view.accusedId)}`);
  return moments;
}

describe("twists", () => {
  it("are drawn only where the host allows one that fits the game and the table", () => {
    const twistOf = (game, players, twists) => dealt(game, { players, twists }).view.twist;
    assert.deepEqual(
      [
        twistOf("infiltrators", 6, []),
        twistOf("impostor", 6, ["lovers", "ghosts"]),
        twistOf("infiltrators", 5, ["lovers"]),
        twistOf("infiltrators", 5, ["lovers", "ghosts"]),
        twistOf("infiltrators", 6, ["lovers"]),
      ],
      ["", "", "", "ghosts", "lovers"],
    );
  });

  describe("the Lovers", () => {
    it("are two, and each is told the other", () => {
      const evening = dealt("infiltrators", { players: 6, twists: ["lovers"] });
      const told = Object.entries(evening.ids)
        .map(([name, id]) => ({ id, ...evening.viewOf(name).seats[id].secret }))
        .filter(({ power, partnerId }) => power || partnerId);
      assert.deepEqual(
        told.map(({ power, partnerId }) => [power, partnerId]),
        [
          ["lover", told[1].id],
          ["lover", told[0].id],
        ],
      );
    });

    it("go out together, each unmasked in turn", () => {
      const evening = withLovers("Ann", "Gus").casts({ Ann: 7, Bob: 1 });
      assert.deepEqual(momentsOf(evening), ["accused Ann", "unmask Ann", "unmask Gus"]);
      assert.deepEqual([evening.inPlay, evening.view.round], [["Bob", "Cat", "Dan", "Eve", "Fay", "Hal"], 2]);
    });

    it("are both unmasked before an Amnesiac among them guesses, and only then is a win checked", () => {
      const evening = withLovers("Gus", "Hal").casts({ Hal: 7, Bob: 1 });
      assert.deepEqual(momentsOf(evening), ["accused Hal", "unmask Hal", "unmask Gus"]);
      assert.equal(evening.nameOf(evening.view.guesserId), "Hal");
      assert.equal(evening.guesses("Hal", "sea").view.ending, "impostors-out");
    });
  });

  it("Ghosts: a player who is out is awaited in the vote, and cannot be voted for", () => {
    const evening = dealt("infiltrators", { roles: { infiltrator: "Fay" }, twists: ["ghosts"] });
    evening.votesOut("Ann").casts({ Bob: 2, Fay: 2, Cat: 1 });
    assert.deepEqual([evening.view.phase, evening.seat("Ann").awaited], ["vote", true]);
    assert.equal(evening.refusal("Bob", "vote", { seatId: evening.ids.Ann }), "not-a-candidate");
    assert.equal(evening.accuses("Ann", "Fay").watchesReveal().view.winner, "table");
  });
});
