import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { portOf, runCommand, ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { scratchFolder } from "../support/scratch.ts";

const LOCAL = ["--host", "127.0.0.1", "--no-open"];

async function occupy(port) {
  const server = createServer().listen(port, "127.0.0.1");
  // If something else has the port already, it is just as taken.
  await once(server, "listening").catch(() => undefined);
  return server;
}

describe("the command", () => {
  it("prints the addresses with a QR code, and serves both pages under a strict policy", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "Our words.txt"), "moon / sun\n");
    const server = await new ServerProcess(["--public-url", "http://party.test:8080", "--packs", folder]).start();
    assert.match(
      server.run.output,
      /[█▀▄ \n]{300}Odd Word Out is ready\.\s+TV +http:\/\/127\.0\.0\.1:\d+\/tv\n +Phones +http:\/\/party\.test:8080\n/,
    );

    const pageAt = async (path) => {
      const response = await fetch(server.url + path);
      if (!response.ok) return response.status;
      assert.match(response.headers.get("content-security-policy"), /^default-src 'none'; script-src 'self'; /);
      return /assets\/(tv|phone)-/.exec(await response.text())[1];
    };
    const paths = [
      "/",
      "/KRTZ",
      "/krtz/",
      "/tv",
      "/tv/KRTZ",
      "/nothing/here",
      "/packs/en/food.csv",
      "/%2e%2e/package.json",
    ];
    assert.deepEqual(await Promise.all(paths.map(pageAt)), ["phone", "phone", "phone", "tv", "tv", 404, 404, 404]);
    assert.ok((await PuppetTable.gather(server.url, 0)).tv.view.packs.some((pack) => pack.name === "Our words"));
    await server.stop();
  });

  it("moves on from the default port when it is taken, and refuses a taken port that was asked for", async () => {
    const taken = await occupy(2567);
    const moved = runCommand([...LOCAL, "--data-dir", scratchFolder()]);
    assert.ok((await portOf(moved)) > 2567);
    moved.child.kill();
    for (const refused of [
      runCommand([...LOCAL, "--port", "2567"]),
      runCommand(LOCAL, { ODD_WORD_OUT_PORT: "2567" }),
    ]) {
      assert.deepEqual(
        [await refused.ended, refused.output],
        [1, "Port 2567 is taken. Stop what is using it, or give another --port.\n"],
      );
    }
    taken.close();
  });

  for (const args of [
    ["--port", "http"],
    ["--prot", "1"],
    ["--public-url", "party.test"],
    ["--max-parties", "-1"],
    ["--packs", "/no/such/folder"],
  ]) {
    it(`answers ${args.join(" ")} in one line that names it`, async () => {
      const run = runCommand([...LOCAL, ...args]);
      assert.deepEqual(
        [await run.ended, run.output.trim().split("\n").length, args.some((arg) => run.output.includes(arg))],
        [1, 1, true],
      );
    });
  }

  for (const signal of ["SIGTERM", "SIGKILL"]) {
    it(`loses nothing that it answered to ${signal}, and keeps no token and logs no secret`, async () => {
      const server = await new ServerProcess().start();
      const table = await PuppetTable.gather(server.url, 3);
      await table.deal({ game: "one-word-unites" });
      await table.everyoneReady();
      await table.everyoneSpeaks();
      const [ann, bob] = table.players;
      await ann.act("vote", { seatId: bob.id });
      const { secret } = ann;
      assert.equal(await server.stop(signal), signal === "SIGTERM" ? 0 : null);

      const folder = join(server.dataDir, "parties");
      const kept =
        server.run.output +
        readdirSync(folder)
          .map((file) => readFileSync(join(folder, file), "utf8"))
          .join();
      assert.deepEqual(
        [table.tv, ...table.players].filter(({ options }) => kept.includes(options.token)),
        [],
      );
      assert.equal(server.run.output.split("Parties are saved.")[1].trim(), "");
      await server.start();
      assert.deepEqual((await ann.rejoin()).secret, secret);
      await server.stop();
    });
  }
});
