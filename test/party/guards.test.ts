import assert from "node:assert/strict";
import { seatIdsOf } from "../../server/party/devices.ts";
import { dealt, Evening } from "../support/evening.ts";
import { packOf } from "../support/packs.ts";

describe("guarding a party", () => {
  it("keeps newcomers out of a locked party, and lets its own guests back", () => {
    const evening = new Evening(3).host("guard", { locked: true });
    assert.equal(evening.tryJoin("Zoe"), "party-locked");
    assert.equal(evening.tryJoin("Bob"), evening.party);
    assert.equal(evening.host("guard", { locked: false }).joins("Zoe").view.seatOrder.length, 4);
  });

  it("lets someone who was only unseated join again", () => {
    const evening = new Evening(3);
    assert.equal(
      evening.host("remove", { seatId: evening.ids.Bob, mayReturn: true }).joins("Bob").view.seatOrder.length,
      3,
    );
  });

  it("filters names, clues and guesses only when the family filter is on", () => {
    const match = dealt("impostor", { roles: { impostor: "Fay" } }).everyoneIsReady();
    const refusals = () => [
      match.refusal("Ann", "clue", { text: "oh shit" }),
      typeof match.tryJoin("Fuckface") === "string" ? match.tryJoin("Fuckface") : null,
    ];
    assert.deepEqual(refusals(), [null, null]);
    match.host("guard", { familyFilter: true });
    assert.deepEqual(refusals(), ["not-for-family", "not-for-family"]);
    assert.equal(match.votesOut("Fay").refusal("Fay", "guess", { text: "bullshit" }), "not-for-family");
  });

  it("lets a player take the controls after the host has been away 20 seconds, and never moves them by itself", () => {
    const evening = new Evening(3);
    assert.equal(evening.waits(60_000).refusal("Bob", "takeHost"), "host-is-here");
    assert.equal(evening.isAway("Ann").waits(19_999).refusal("Bob", "takeHost"), "host-is-here");
    assert.equal(evening.waits(1).view.hostId, evening.ids.Ann);
    assert.equal(evening.does("Bob", "takeHost").view.hostId, evening.ids.Bob);
  });

  it("frees the seats of those who are away, between matches", () => {
    const evening = new Evening(4).isAway("Ann").isAway("Cat").does("TV", "freeEmptySeats");
    assert.deepEqual(
      [evening.namesOf(evening.view.seatOrder), evening.nameOf(evening.view.hostId)],
      [["Bob", "Dan"], "Bob"],
    );
  });

  describe("a guest in another browser", () => {
    const ask = (evening, deviceId) =>
      evening.keep(evening.tryJoin("bob", { deviceId, reclaim: true })).view.requests[0].id;

    it("cannot take a seat by its name, nor ask for one that is in use", () => {
      const evening = new Evening(3);
      assert.equal(evening.tryJoin("Bob", { deviceId: "new", reclaim: true }), "seat-in-use");
      assert.equal(evening.isAway("Bob").tryJoin("Bob", { deviceId: "new" }), "name-taken");
    });

    it("has the seat once the host approves, and the old token then has none", () => {
      const evening = new Evening(3).isAway("Bob");
      const requestId = ask(evening, "new");
      const seatsOfNew = () => seatIdsOf(evening.tryJoin(undefined, { deviceId: "new" }), "new");
      assert.deepEqual(seatsOfNew(), []);
      evening.host("answerRequest", { requestId, approved: true });
      assert.deepEqual(seatsOfNew(), [evening.ids.Bob]);
      assert.equal(evening.tryJoin("Bob"), "name-taken");
    });

    it("gets nothing from an approval that was meant for another, or once the owner is back", () => {
      const evening = new Evening(3).isAway("Bob");
      const [first, second] = [ask(evening, "honest"), ask(evening, "cheat")];
      assert.equal(evening.refusal("Ann", "answerRequest", { requestId: first, approved: true }), "no-such-request");
      assert.equal(
        evening.joins("Bob").refusal("Ann", "answerRequest", { requestId: second, approved: true }),
        "no-such-request",
      );
    });
  });
});

describe("computer players’ seats", () => {
  const clued = packOf("clued", [["beach", "pool"]]);
  for (const word of [clued.entries[0].word, clued.entries[0].twin]) word.clues = ["a", "b", "c", "d", "e", "f"];
  const packs = [
    packOf("plain", [
      ["cat", "fox"],
      ["hat", "cap"],
    ]),
    clued,
  ];
  const withBots = () => new Evening(1, { packs }).host("addBot").host("addBot");

  it("are marked, make clues typed, and bring words only from pairs with clues", () => {
    const evening = withBots();
    assert.deepEqual(
      Object.values(evening.view.seats).map((seat) => seat.bot),
      [false, true, true],
    );
    assert.deepEqual([evening.view.settings.clues, evening.view.packs.map((pack) => pack.unplayed)], ["typed", [0, 1]]);
    assert.equal(evening.host("configure", { packs: ["plain"] }).view.cannotStart, "no-words-for-bots");
    assert.match(evening.host("configure", { packs: [] }).host("start").party.match.entry.word.text, /beach|pool/);
    assert.equal(evening.refusal("Ann", "addBot"), "wrong-phase");
  });

  it("are never the host", () => {
    const evening = withBots();
    assert.equal(evening.refusal("Ann", "makeHost", { seatId: evening.view.seatOrder[1] }), "bot-cannot-host");
    assert.equal(evening.does("Ann", "leave").view.hostId, "");
    assert.equal(evening.joins("Zoe").view.hostId, evening.ids.Zoe);
  });

  it("can fill the table and no more", () => {
    const evening = new Evening(0);
    for (let seats = 0; seats < 20; seats += 1) evening.does("TV", "addBot");
    assert.equal(evening.refusal("TV", "addBot"), "party-full");
  });
});

describe("packs and languages", () => {
  const french = { ...packOf("fr/lieux", [["école", "collège"]]), language: "fr" };
  const english = {
    ...packOf("en/places", [
      ["beach", "pool"],
      ["cat", "fox"],
    ]),
    language: "en",
  };

  it("counts unplayed pairs between matches, and tells nothing during one", () => {
    const evening = new Evening(3, { packs: [english] });
    const unplayed = () => evening.view.packs[0].unplayed;
    assert.deepEqual([unplayed(), unplayed(evening.host("start")), unplayed(evening.host("abandon"))], [2, 2, 1]);
  });

  it("offers the packs of the party’s language, and judges guesses and clues in it", () => {
    const evening = new Evening(3, { packs: [english, french] })
      .host("configure", { packs: ["en/places"] })
      .host("configure", { language: "fr" });
    assert.deepEqual([evening.view.packs.map((pack) => pack.id), evening.view.settings.packs], [["fr/lieux"], []]);
    evening.deals("impostor", { word: "cheval", roles: { impostor: "Cat" } }).everyoneIsReady();
    assert.equal(evening.refusal("Ann", "clue", { text: "des chevaux" }), "own-word");
    assert.deepEqual(evening.votesOut("Cat").guesses("Cat", "les chevaux").winners, ["Cat"]);
  });
});
