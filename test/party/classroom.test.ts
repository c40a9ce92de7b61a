import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";

const PUPILS = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);

function lesson(pupils = PUPILS) {
  const evening = new Evening(["Miss"]).does("Miss", "sitOut", { out: true });
  for (const name of pupils) evening.joins(name, { wait: true });
  return evening;
}

describe("a host who does not play", () => {
  it("keeps the controls, is dealt nothing, and can come back between matches", () => {
    const evening = lesson(PUPILS.slice(0, 3)).deals("one-word-unites");
    const { secret, bench } = evening.viewOf("Miss").seats.s1;
    assert.deepEqual([evening.view.lineup.length, bench, secret.word, secret.role], [3, "resting", "", ""]);
    assert.equal(evening.refusal("Pupil 1", "sitOut", { out: true }), "wrong-phase");
    assert.equal(evening.host("abandon").does("Miss", "sitOut", { out: false }).host("start").view.lineup.length, 4);
  });
});

describe("more people than seats", () => {
  it("tells each on the bench their place, in the order that they are then seated", () => {
    const evening = lesson().host("guard", { takeTurns: true }).deals("impostor").host("abandon");
    const places = PUPILS.map((name) => evening.seat(name).queue);
    const front = PUPILS.filter((_, index) => places[index] > 0 && places[index] <= 12);
    assert.deepEqual([Math.max(...places), evening.host("start").inPlay.toSorted()], [18, front.toSorted()]);
  });

  it("refuses a 21st who did not ask to wait, as before", () => {
    assert.equal(lesson().tryJoin("Late"), "party-full");
    assert.equal(lesson().host("guard", { takeTurns: true }).joins("Late").seat("Late").bench, "waiting");
  });

  it("has 30 all play within three matches of 12, evenly from then on, each with their own points and animal", () => {
    const evening = lesson().host("guard", { takeTurns: true });
    const [played, won] = [{}, {}];
    for (let match = 1; match <= 10; match += 1) {
      const { inPlay } = evening.host("start");
      assert.equal(new Set(inPlay.map((name) => evening.seat(name).character)).size, 12);
      for (const name of inPlay) played[name] = (played[name] ?? 0) + 1;
      const [impostor] = evening.holders("impostor");
      const [voter, scapegoat] = inPlay.filter((name) => name !== impostor);
      evening.host("skip").host("openVote").accuses(voter, scapegoat).host("reveal").watchesReveal();
      won[impostor] = (won[impostor] ?? 0) + 1;
      if (match === 3) assert.equal(Object.keys(played).length, 30);
    }
    assert.deepEqual(new Set(Object.values(played)), new Set([4]));
    assert.deepEqual(
      PUPILS.map((name) => evening.scores[name]),
      PUPILS.map((name) => won[name] ?? 0),
    );
  });

  it("gives a seat that comes free to whoever is waiting, and takes none away unless the party takes turns", () => {
    const evening = lesson(PUPILS.slice(0, 22)).removes("Pupil 3").deals("infiltrators");
    assert.deepEqual(
      [evening.inPlay.length, evening.seat("Pupil 21").bench, evening.seat("Pupil 22").bench],
      [20, "", "waiting"],
    );
  });
});

describe("closed seats", () => {
  it("keep anyone new off the table, and from the controls, until they are let in or the seats open", () => {
    const evening = new Evening(3)
      .host("guard", { seatsClosed: true })
      .joins("Dan")
      .joins("Eve")
      .addsGuest("Bob", "Gran");
    assert.deepEqual(
      [evening.view.seatOrder.length, evening.refusal("Dan", "sitOut", { out: false })],
      [3, "seats-closed"],
    );
    assert.equal(evening.isAway("Ann").waits(20_000).refusal("Dan", "takeHost"), "came-after-host");
    assert.equal(evening.does("TV", "letIn", { seatId: evening.ids.Dan }).view.seatOrder.length, 4);
    assert.equal(evening.does("TV", "guard", { seatsClosed: false }).view.seatOrder.length, 6);
  });
});

describe("what a host can take off the screens", () => {
  const mentions = (evening, words) => JSON.stringify([evening.party, evening.view]).includes(words);

  it("a clue, at once and for good, even at the result", () => {
    const evening = dealt("impostor", { roles: { impostor: "Ann" } }).everyoneSpeaks(["zqrude", "zqworse"]);
    const strike = (name) => ({ seatId: evening.ids[name], round: 1, lap: 1 });
    assert.equal(evening.refusal("Bob", "strike", strike("Ann")), "not-host");
    evening.host("strike", strike("Bob")).votesOut("Cat").host("strike", strike("Ann"));
    assert.deepEqual(
      [evening.view.clues[0].struck, evening.refusal("Ann", "strike", strike("Bob"))],
      [true, "no-such-clue"],
    );
    assert.deepEqual([mentions(evening, "zqworse"), mentions(evening.host("start"), "zqrude")], [false, false]);
  });

  it("a name, which the family filter points out", () => {
    const evening = new Evening(["Ann", "Fuck", "Cat"]);
    assert.deepEqual(
      [evening.seat("Fuck").unfit, evening.host("guard", { familyFilter: true }).seat("Fuck").unfit],
      [false, true],
    );
    assert.equal(evening.refusal("Ann", "rename", { seatId: "s2", name: "cat" }), "name-taken");
    evening.host("rename", { seatId: "s2", name: " Bob " });
    assert.deepEqual(
      [evening.view.seats.s2.name, evening.view.seats.s2.unfit, JSON.stringify(evening.view).includes("Fuck")],
      ["Bob", false, false],
    );
  });

  it("a clue that waits for approval, which only the host reads, with the clock stopped", () => {
    const evening = lesson(["Bob", "Cat", "Dan"])
      .host("guard", { approveClues: true })
      .deals("impostor")
      .says("zqrude");
    const readers = ["Miss", "Bob", "Cat", undefined].filter((name) =>
      JSON.stringify(evening.viewOf(name)).includes("zqrude"),
    );
    assert.deepEqual([readers, evening.seat("Bob").held, evening.view.deadline], [["Miss"], true, 0]);
    evening
      .host("approve", { struck: [evening.ids.Bob] })
      .says("sand")
      .host("approve");
    assert.deepEqual([evening.view.clues.map(({ text }) => text), evening.speaker], [["", "sand"], "Dan"]);
  });
});
