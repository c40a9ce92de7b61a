import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import { answersPart, raisedFingers, showingOf } from "../../tv-client/acting/answers.ts";
import { mostSuspected } from "../../tv-client/board/suspicion.ts";
import { DESK_TOP, INSPECTOR_LEFT, MOST_BESIDE_INSPECTOR, standsFor } from "../../tv-client/placards/layout.ts";
import { NAMES } from "../support/names.ts";
import { asked, CUPS, questionScreens } from "../support/question-screens.ts";

const SIX = NAMES.slice(0, 6);
const lampOf = (view) => mostSuspected(raisedFingers(view));
const partsOf = (view) => seatsOf(view, view.lineup).map((seat) => answersPart(view, seat, lampOf(view)));
const overlap = (a, b) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

describe("the placards on the TV", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("cover neither each other nor the Inspector, at any size of table", () => {
    for (let count = 3; count <= 20; count += 1) {
      const holders = Array.from({ length: count }, (_, place) => ({ shoulders: place % 2 ? 245 : 346 }));
      const frames = standsFor(holders, true).map(({ placard }) => placard);
      const right = count <= MOST_BESIDE_INSPECTOR ? INSPECTOR_LEFT : 1824;
      assert.equal(frames.length, count);
      frames.forEach((frame, place) => {
        const fits = frame.left >= 96 && frame.left + frame.width <= right && frame.top + frame.height <= DESK_TOP;
        assert.ok(fits && !frames.slice(place + 1).some((other) => overlap(frame, other)), `${place} of ${count}`);
      });
    }
  });

  it("show who has answered, and then every answer at once", () => {
    const { answering, placards } = questionScreens(SIX, CUPS);
    const shown = ({ view }) => seatsOf(view, view.seatOrder).map((seat) => showingOf(view, seat));
    assert.deepEqual(
      shown(answering).map(({ kind }) => kind),
      ["done", "awaited", "done", "awaited", "awaited", "done"],
    );
    assert.deepEqual(
      shown(placards).map(({ digits }) => Number(digits)),
      CUPS.answers,
    );
  });

  it("say who has left, and no longer that they answered", () => {
    const evening = asked(SIX, CUPS, "Ann").everyoneIsReady().does("Bob", "answer", { number: 1 }).does("Bob", "leave");
    const [bob] = seatsOf(evening.view, [evening.ids.Bob]);
    assert.deepEqual(
      [showingOf(evening.view, bob).kind, answersPart(evening.view, bob, "").tag.word],
      ["face-down", "Left"],
    );
  });

  it("put the lamp and the stares where the players point, whatever the answers are", () => {
    const [usual, other] = [CUPS, { ...CUPS, answers: [9999, 5, 5, 5, 5, 5] }].map((one) => questionScreens(SIX, one));
    for (const moment of ["placards", "question", "talk", "vote"])
      assert.deepEqual(partsOf(other[moment].view), partsOf(usual[moment].view), moment);
    const litIn = ({ view }) => view.seats[lampOf(view)]?.name;
    assert.deepEqual([other.question, other.talk, other.vote].map(litIn), [undefined, SIX[4], SIX[4]]);
  });
});
