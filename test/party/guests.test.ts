import assert from "node:assert/strict";
import { seatIdsOf } from "../../server/party/devices.ts";
import { Evening } from "../support/evening.ts";

const family = () => new Evening(2).addsGuest("Bob", "Gran").addsGuest("Bob", "Tim");
const carriedBy = (evening, token) => evening.namesOf(seatIdsOf(evening.party, `token of ${token}`));

describe("guests on a shared phone", () => {
  it("are full players, and every screen knows whose phone they are on", () => {
    const evening = family()
      .deals("impostor", { roles: { impostor: "Gran" } })
      .votesOut("Tim");
    assert.deepEqual(evening.winners, ["Gran"]);
    assert.deepEqual(
      ["Ann", "Bob", "Gran"].map((name) => evening.nameOf(evening.seat(name).phoneOf)),
      ["", "Bob", "Bob"],
    );
  });

  it("can be added with a language, and keep the one that they read when the phone’s owner goes", () => {
    const spanish = () =>
      family().joins("Bob", { language: "es" }).does("Bob", "addGuest", { name: "Oma", language: "de" });
    const moved = spanish().does("Bob", "offerSeat");
    const { moveCode } = moved.viewOf("Bob").seats.s2.secret;
    moved.joins("Bob", { deviceId: "another", moveCode, language: "fr" });
    for (const { view } of [spanish().does("Bob", "leave"), spanish().removes("Bob"), moved])
      assert.deepEqual(
        ["s3", "s4", "s5"].map((id) => view.seats[id].language),
        ["es", "es", "de"],
      );
  });

  it("can all leave with their phone at once, and the controls go to someone who stays", () => {
    const evening = family().joins("Cat").joins("Dan");
    evening.host("makeHost", { seatId: evening.ids.Gran }).deals("impostor", { roles: { impostor: "Ann" } });
    evening.does("Tim", "leave", { everyone: true });
    assert.deepEqual([evening.inPlay, evening.nameOf(evening.view.hostId)], [["Ann", "Cat", "Dan"], "Ann"]);
  });

  it("are named by the same rules as anyone, and kept out by a lock unless the host adds them", () => {
    const evening = family().host("guard", { familyFilter: true });
    assert.deepEqual(
      [" ", "x".repeat(21), "gran", "Fuck"].map((name) => evening.refusal("Bob", "addGuest", { name })),
      ["name-missing", "name-too-long", "name-taken", "not-for-family"],
    );
    evening.host("guard", { locked: true });
    assert.deepEqual(
      ["Bob", "Ann"].map((name) => evening.refusal(name, "addGuest", { name: "Zoe" })),
      ["party-locked", null],
    );
  });

  it("come after the phone’s owner, wherever they sit", () => {
    const evening = family();
    evening.host("orderSeats", { seatIds: evening.view.seatOrder.toReversed() });
    assert.equal(carriedBy(evening, "Bob")[0], "Bob");
  });

  it("have ten seconds more for a turn, and the whole time each when everyone writes at once", () => {
    const evening = family().deals("one-word-unites").everyoneIsReady();
    assert.deepEqual([evening.view.duration, evening.says("hmm").view.duration], [30_000, 40_000]);
    assert.equal(family().deals("one-word-unites", { cluesAtOnce: true }).everyoneIsReady().view.duration, 120_000);
  });

  it("move to a phone of their own by a code that works once, and keep their points", () => {
    const evening = family()
      .deals("impostor", { roles: { impostor: "Gran" } })
      .votesOut("Tim")
      .does("Gran", "offerSeat");
    assert.equal(evening.refusal("Ann", "offerSeat"), "not-shared");
    const { moveCode } = evening.viewOf("Gran").seats[evening.ids.Gran].secret;
    assert.equal(evening.tryJoin("", { deviceId: "new", moveCode: "BCDF" }), "no-such-offer");
    evening.joins("Gran", { moveCode, name: undefined });
    assert.deepEqual(
      [carriedBy(evening, "Gran"), carriedBy(evening, "Bob"), evening.scores.Gran],
      [["Gran"], ["Bob", "Tim"], 1],
    );
    assert.equal(evening.tryJoin("", { deviceId: "another", moveCode }), "no-such-offer");
  });

  it("come along when the phone’s owner is given their seat back in another browser", () => {
    const evening = family().isAway("Bob").isAway("Gran").isAway("Tim");
    evening.keep(evening.tryJoin("Bob", { deviceId: "token of new", reclaim: true }));
    evening.host("answerRequest", { requestId: evening.view.requests[0].id, approved: true });
    assert.deepEqual(carriedBy(evening, "new"), ["Bob", "Gran", "Tim"]);
  });

  it("can be removed for good without shutting out the phone", () => {
    const evening = family().removes("Tim");
    assert.deepEqual([carriedBy(evening, "Bob"), evening.party.bannedDeviceIds], [["Bob", "Gran"], []]);
  });
});

describe("“I don’t know this word”", () => {
  it("deals again without saying who asked, for the impostor too, and at most twice a match", () => {
    const evening = new Evening().deals("impostor", { roles: { impostor: "Fay" } });
    const askedBy = (name) => ({ ...evening.try(name, "unknownWord"), match: null });
    assert.deepEqual(askedBy("Fay"), askedBy("Bob"));
    evening.does("Fay", "unknownWord").everyoneIsReady().does("Bob", "unknownWord");
    assert.deepEqual(
      [evening.view.phase, evening.view.matchNumber, evening.view.notice.kind],
      ["deal", 1, "word-unknown"],
    );
    assert.equal(evening.refusal("Cat", "unknownWord"), "no-more-deals");
    assert.equal(evening.host("abandon").host("start").refusal("Cat", "unknownWord"), null);
  });

  it("is over at the first clue, and is not for a latecomer", () => {
    const evening = new Evening().deals("impostor").joins("Gus");
    assert.deepEqual(
      [evening.refusal("Gus", "unknownWord"), evening.says("hmm").refusal("Bob", "unknownWord")],
      ["not-in-play", "clues-begun"],
    );
  });
});
