import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { useApp } from "../support/app.ts";

describe("a connection that never asks anything", () => {
  const served = useApp();

  it("is closed without a word, and an older one that has a party's socket is not", async () => {
    const table = await served.gather(1);
    const unused = connect(served.app.port, "127.0.0.1").resume();
    await once(unused, "close");
    assert.deepEqual([unused.bytesRead, (await table.players[0].sync()).ok], [0, true]);
  });
});
