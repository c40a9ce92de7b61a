import assert from "node:assert/strict";
import { runCommand, ServerProcess } from "../support/process.ts";
import { newParty } from "../support/puppet.ts";
import { freePort, useRedis } from "../support/redis.ts";

async function failureOf(args, env) {
  const run = runCommand(["--host", "127.0.0.1", "--port", "0", "--no-open", ...args], env);
  assert.deepEqual([await run.ended, run.output.trim().split("\n").length], [1, 1], run.output);
  assert.doesNotMatch(run.output, /hunter2/);
  return run.output;
}

describe("a cluster’s flags", () => {
  const redis = useRedis();

  it("answer a bad --redis in one line, without its password", async () => {
    const closedPort = await freePort();
    const [malformed, unreachable, wrongPassword] = await Promise.all([
      failureOf(["--redis", "http://:hunter2@127.0.0.1"]),
      failureOf([], { ODD_WORD_OUT_REDIS: `redis://:hunter2@127.0.0.1:${closedPort}` }),
      failureOf(["--redis", `redis://:hunter2@127.0.0.1:${redis.port}`]),
    ]);
    assert.match(malformed, /^--redis needs an address/);
    assert.match(unreachable, /^Redis at 127\.0\.0\.1:\d+ cannot be used \(ECONNREFUSED\)/);
    assert.match(wrongPassword, /\(WRONGPASS\)/);
  });

  it("refuse a node address with a scheme, and a code length out of range", async () => {
    assert.match(await failureOf(["--node-address", "https://party.test"]), /--node-address.*no scheme/);
    assert.match(await failureOf(["--code-length", "9"]), /--code-length.*from 4 to 8/);
  });

  it("give a join the node address, and the pages its host", async () => {
    const server = await new ServerProcess(["--redis", redis.url, "--node-address", "party.test/node/1"]).start();
    const body = JSON.stringify({ code: (await newParty(server.url)).code, as: "tv" });
    const seat = await (await fetch(`${server.url}/matchmake/joinOrCreate/party`, { method: "POST", body })).json();
    assert.equal(seat.publicAddress, "party.test/node/1");
    assert.match((await fetch(server.url)).headers.get("content-security-policy"), / wss:\/\/party\.test;/);
    await server.stop("SIGKILL");
  });
});
