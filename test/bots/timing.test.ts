import assert from "node:assert/strict";
import { nextMove, thinkingMs } from "../../server/bots/bot.ts";
import { knowledgeOf } from "../../server/packs/knowledge.ts";
import { seededChance } from "../support/chance.ts";
import { dealt } from "../support/evening.ts";
import { ENTRIES } from "./scene.ts";

describe("a bot's timing", () => {
  const moveOf = (evening, name) =>
    nextMove(evening.viewOf(name), evening.ids[name], knowledgeOf(ENTRIES, "en"), seededChance(1));

  it("has no move unless one is awaited from it, or it has yet to give its tip", () => {
    const match = dealt("infiltrators", { roles: { infiltrator: "Fay" } });
    assert.equal(moveOf(match, "Ann").name, "ready");
    assert.equal(moveOf(match.joins("Gus"), "Gus"), null);
    assert.equal(moveOf(match.does("Ann", "ready"), "Ann"), null);
    assert.equal(moveOf(match.everyoneIsReady(), "Bob"), null);
    assert.equal(moveOf(match.host("pause", { paused: true }), "Ann"), null);
    assert.equal(moveOf(match.host("pause", { paused: false }), "Ann").name, "clue");
    assert.equal(moveOf(match.votesOut("Bob"), "Bob"), null);
    const tip = moveOf(match.everyoneSpeaks(), "Bob");
    assert.equal(moveOf(match.does("Bob", tip.name, tip.fields), "Bob"), null);
    assert.equal(moveOf(match.accuses("Ann", "Cat"), "Ann"), null);
  });

  it("takes 1.5 to 5 seconds, whatever its card", () => {
    const match = dealt("impostor", { roles: { impostor: "Fay" } });
    const range = (name, viewer = name) =>
      [() => 0, (bound) => bound - 1].map((chance) => thinkingMs(match.viewOf(viewer), match.ids[name], chance));
    for (const step of [
      () => {},
      () => match.everyoneIsReady(),
      () => match.everyoneSpeaks(),
      () => match.votesOut("Fay"),
    ]) {
      step();
      const [least, most] = range("Fay");
      assert.ok(least >= 1500 && least < most && most <= 5000);
      assert.deepEqual(range("Fay", "Ann"), [least, most]);
    }
  });
});
