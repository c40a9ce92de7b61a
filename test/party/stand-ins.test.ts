import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";

const secretOf = (evening, name) => evening.viewOf(name).seats[evening.ids[name]].secret;

function asks(evening, name, deviceId = `second browser for ${name}`) {
  evening.isAway(name).keep(evening.tryJoin(name, { deviceId, reclaim: true }));
  return { requestId: evening.view.requests.at(-1).id, approved: true };
}

describe("a stand-in host", () => {
  const takenOver = () =>
    dealt("impostor", { roles: { impostor: "Fay" } })
      .isAway("Ann")
      .waits(20_000)
      .does("Fay", "takeHost");

  it("can give a seat back, but not its card, until the next deal", () => {
    const evening = takenOver();
    evening.does("Fay", "answerRequest", asks(evening, "Ann"));
    assert.deepEqual([evening.view.standInHost, secretOf(evening, "Ann").hidden], [true, true]);
    assert.doesNotMatch(JSON.stringify(evening.viewOf("Ann")), /beach/);
    evening.host("dealAgain");
    const { hidden, word, role } = secretOf(evening, "Ann");
    assert.deepEqual([hidden, Boolean(word || role)], [false, true]);
  });

  it("cannot read that seat's ballot, which is cast afresh", () => {
    const evening = takenOver().everyoneSpeaks().accuses("Ann", "Bob");
    evening.does("Fay", "answerRequest", asks(evening, "Ann"));
    assert.deepEqual([secretOf(evening, "Ann").vote, evening.seat("Ann").awaited], ["", true]);
  });

  it("cannot learn the word by having that seat's clues refused", () => {
    const evening = takenOver();
    evening.does("Fay", "answerRequest", asks(evening, "Ann")).everyoneIsReady();
    assert.equal(evening.refusal("Ann", "clue", { text: "beach" }), null);
  });

  it("cannot become a trusted host by passing the controls on, leaving, or dealing", () => {
    for (const launder of [
      (evening) => evening.host("makeHost", { seatId: evening.ids.Eve }),
      (evening) => evening.host("answerRequest", asks(evening, "Ann")).host("makeHost", { seatId: evening.ids.Ann }),
      (evening) => evening.host("remove", { seatId: evening.ids.Ann }),
      (evening) => evening.joins("Ann").does("Ann", "leave"),
      (evening) => evening.host("abandon").does("Fay", "leave").host("start"),
    ]) {
      const evening = launder(takenOver());
      evening.host("answerRequest", asks(evening, "Cat"));
      assert.equal(secretOf(evening, "Cat").hidden, true, String(launder));
    }
  });

  it("is no hindrance once the TV or the real host has had their say", () => {
    for (const [settle, approver] of [
      [(evening) => evening, "TV"],
      [
        (evening) =>
          evening
            .host("answerRequest", asks(evening, "Ann"))
            .host("abandon")
            .deals("impostor", { roles: { impostor: "Fay" } }),
        "Fay",
      ],
      [(evening) => evening.does("TV", "makeHost", { seatId: evening.ids.Fay }), "Fay"],
      [(evening) => evening.joins("Ann").host("makeHost", { seatId: evening.ids.Ann }), "Ann"],
      [
        (evening) =>
          evening.does("TV", "answerRequest", asks(evening, "Ann")).host("makeHost", { seatId: evening.ids.Ann }),
        "Ann",
      ],
    ]) {
      const evening = settle(takenOver());
      evening.does(approver, "answerRequest", asks(evening, "Cat"));
      assert.equal(evening.cardOf("Cat"), "beach", String(settle));
    }
  });

  it("must have been seated before the host left, however often they have come and gone since", () => {
    const evening = new Evening(3).isAway("Ann").joins("Stranger").isAway("Stranger").waits(1000);
    evening.isAway("Ann").joins("Stranger").waits(20_000);
    assert.deepEqual(
      ["Stranger", "Bob"].map((name) => [
        evening.refusal(name, "takeHost"),
        secretOf(evening, name).may.includes("takeHost"),
      ]),
      [
        ["came-after-host", false],
        [null, true],
      ],
    );
    assert.equal(evening.joins("Ann").isAway("Ann").waits(20_000).refusal("Stranger", "takeHost"), null);
  });
});

describe("a request for a seat", () => {
  it("is taken back by joining under another name, so that approving it gives nothing", () => {
    const evening = dealt("impostor");
    const answer = asks(evening, "Bob", "token of Zoe");
    evening.joins("Zoe");
    assert.deepEqual(
      [evening.ids.Zoe, evening.view.requests, evening.refusal("Ann", "answerRequest", answer)],
      ["s8", [], "no-such-request"],
    );
  });
});
