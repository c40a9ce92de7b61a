import assert from "node:assert/strict";
import { keepingEach, keepingLast } from "../server/remembering.ts";

describe("a remembered answer", () => {
  const [ann, bob] = [{ name: "Ann" }, { name: "Ann" }];
  const listed = (...inputs) => inputs;

  for (const keeping of [keepingLast, keepingEach])
    it(`of ${keeping.name} stands only for the very same inputs`, () => {
      const ask = keeping(listed);
      assert.equal(ask(ann, 1), ask(ann, 1));
      for (const other of [[ann, 2], [ann], [ann, 1, 1], [bob, 1]]) assert.notEqual(ask(ann, 1), ask(...other));
    });

  it("is kept for each owner while others are asked about", () => {
    const ask = keepingEach(listed);
    const first = ask(ann, 1);
    ask(bob, 2);
    assert.equal(ask(ann, 1), first);
  });
});
