import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { benchText, takeTurnsControl } from "../../common/present/bench.ts";
import { hostControls, obstacleText, startControl } from "../../common/present/host-controls.ts";
import { hostMenu } from "../../common/present/host-menu.ts";
import { pageIn } from "../../common/present/rows.ts";
import { storyOf } from "../../common/present/story.ts";
import { isCorrected } from "../../common/protocol/read-view.ts";
import { dealt, Evening } from "../support/evening.ts";
import { cluedPack } from "../support/packs.ts";

const pageOf = (evening, id) => pageIn(hostMenu(evening.viewOf("Ann"), evening.ids.Ann), id);
const press = (evening, { name, fields }) => evening.host(name, fields);

describe("the host’s menu, for a class or a stream", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("adds no row to an ordinary party’s first page", () => {
    assert.deepEqual(
      hostMenu(new Evening(4).view).map(({ label }) => label),
      ["Start the match", "Game and settings", "Seats and players", "Party options"],
    );
  });

  for (const [players, label] of [
    [1, "Fill up with computer players"],
    [14, "Take turns, so that everyone plays"],
  ]) {
    it(`offers ${players} the one tap “${label}”, and then the start`, () => {
      const evening = new Evening(players, { packs: [cluedPack("clued", 2)] });
      assert.equal(startControl(evening.view).label, label);
      assert.doesNotMatch(obstacleText(evening.view), /Choose/);
      press(evening, startControl(evening.view));
      assert.equal(press(evening, startControl(evening.view)).view.phase, "deal");
    });
  }

  it("promises a turn only to someone who will get one", () => {
    const evening = new Evening(20).host("configure", { game: "infiltrators" }).joins("Late", { wait: true });
    const told = () => benchText(evening.view, evening.seat("Late"));
    assert.match(told(), /^The table is full/);
    press(evening, takeTurnsControl(evening.view));
    assert.deepEqual(
      [told(), takeTurnsControl(evening.view)],
      ["Everyone takes turns, and yours is coming. Number 1 in the queue.", undefined],
    );
  });

  it("lets in someone whom closed seats kept out", () => {
    const evening = new Evening(4).host("guard", { seatsClosed: true }).joins("Late");
    assert.match(benchText(evening.view, evening.seat("Late")), /^The seats are closed/);
    const [letIn] = pageOf(evening, "seats").rows.find(({ id }) => id === "bench").entries[0].controls;
    assert.equal(press(evening, letIn).seat("Late").bench, "");
  });

  it("points out an unfit name until it is changed", () => {
    const evening = new Evening(["Ann", "Bob", "Shithead"]);
    assert.equal(pageOf(evening, "unfit"), undefined);
    const before = evening.host("guard", { familyFilter: true }).view;
    const { seatId } = pageOf(evening, "unfit").rows.find(({ kind }) => kind === "name");
    evening.host("rename", { seatId, name: "Theo" });
    assert.deepEqual([pageOf(evening, "unfit"), isCorrected(evening.view, before)], [undefined, true]);
  });

  it("offers each typed clue to strike, newest first", () => {
    const evening = dealt("impostor", { clues: "typed" }).says("first").says("second");
    const before = evening.view;
    press(evening, pageOf(evening, "strike").rows[0]);
    assert.deepEqual(
      evening.view.clues.map(({ text }) => text),
      ["first", ""],
    );
    assert.deepEqual([pageOf(evening, "strike").rows.length, isCorrected(evening.view, before)], [1, true]);
  });

  it("says that a held clue needs the host’s phone, and offers only to go on without it", () => {
    const evening = new Evening(4).does("Ann", "sitOut", { out: true }).host("guard", { approveClues: true });
    const { view, speaker } = evening.deals("impostor", { clues: "typed" }).says("sly");
    assert.deepEqual(storyOf(view), {
      headline: `${speaker}’s clue waits for the host`,
      detail: "This needs Ann’s phone",
    });
    assert.equal(hostControls(view)[0].label, "Go on without what is waiting");
  });
});
