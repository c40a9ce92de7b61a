import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { DEFAULT_QUOTAS } from "../../common/protocol/limits.ts";
import { CODE_LETTERS } from "../../common/protocol/room-code.ts";
import { randomCode } from "../../server/http/new-party.ts";
import { refusalOf, useApp } from "../support/app.ts";
import { seededChance } from "../support/chance.ts";
import { Puppet } from "../support/puppet.ts";

/** Sends raw bytes, and gives the first line of the answer. The request is never finished from our side. */
async function rawRequest({ app }, text) {
  const socket = connect(app.port, "127.0.0.1");
  socket.write(text);
  const [chunk] = await once(socket, "data");
  socket.destroy();
  return String(chunk).split("\r\n")[0];
}

const create = ({ url }, headers = {}) =>
  fetch(`${url}/api/parties`, { method: "POST", headers }).then(
    async (answer) => `${answer.status} ${(await answer.json()).reason ?? ""}`,
  );

describe("HTTP", () => {
  const served = useApp();

  it("makes a party with no body, and in the language that a body asks for", async () => {
    assert.equal((await fetch(`${served.url}/healthz`)).status, 200);
    const made = await (await fetch(`${served.url}/api/parties`, { method: "POST", body: '{"language":"de"}' })).json();
    assert.deepEqual(Object.keys(made), ["code", "tvToken"]);
    assert.equal((await Puppet.join(served.url, { code: made.code, as: "tv" })).view.settings.language, "de");
  });

  it("makes codes of four consonants with no look-alikes and nothing rude", () => {
    const chance = seededChance(5);
    const codes = Array.from({ length: 50_000 }, () => randomCode(chance));
    assert.doesNotMatch(CODE_LETTERS, /[AEIOUYGLNPQW]/);
    assert.deepEqual(
      codes.filter((code) => !/^[A-Z]{4}$/.test(code) || /FCK|SHT|KKK|XXX|DCK/.test(code)),
      [],
    );
  });

  for (const path of ["/api/parties", "/matchmake/joinOrCreate/party", "/healthz"]) {
    it(`answers 413 on ${path} before a large body has been sent`, async () => {
      const head = `POST ${path} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n`;
      assert.match(await rawRequest(served, `${head}Content-Length: 900000000\r\n\r\n{`), / 413 /);
      assert.match(
        await rawRequest(served, `${head}Transfer-Encoding: chunked\r\n\r\n2000\r\n${"x".repeat(0x2000)}\r\n`),
        / 413 /,
      );
    });
  }

  it("refuses malformed requests, logs none as its own fault, and serves on", async () => {
    const post = (path, body, host = "x") =>
      `POST ${path} HTTP/1.1\r\nHost: ${host}\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const upgrade = (path) =>
      `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n`;
    const requests = [
      ...["[", "a b", "x;script-src *", ""].map((host) => post("/matchmake/joinOrCreate/party", "{}", host)),
      ...["{", "null", "[]", '"x"', '{"__proto__":{"code":"BCDF"}}'].map((body) =>
        post("/matchmake/joinOrCreate/party", body),
      ),
      ...["/matchmake/create/party", "/matchmake/joinOrCreate/lobby", "/api/parties/%E0%A4%A/packs"].map((path) =>
        post(path, "{}"),
      ),
      post("/api/parties", '{"language":"tlh"}'),
      ...["/", "//[", "/a/b?sessionId=x&reconnectionToken=y"].map(upgrade),
      "GET / HTTP/1.0\r\n\r\n",
      "\u0000\u0001 nonsense\r\n\r\n",
    ];
    for (const request of requests) assert.match(await rawRequest(served, request), / 400 /, request);
    assert.deepEqual([await create(served), served.logs], ["200 ", []]);
  });
});

describe("quotas", () => {
  describe("by default", () => {
    const served = useApp(() => ({ quotas: DEFAULT_QUOTAS }));
    const wrongCode = () => refusalOf(Puppet.join(served.url, { code: "AEIO", name: "Zoe" }));

    it("allow 60 wrong codes a minute; past that nobody new gets in, and a seat’s owner still does", async () => {
      const table = await served.gather(20);
      for (let tries = 0; tries < 60; tries += 1) assert.equal(await wrongCode(), "404 no-such-party");
      assert.equal(await wrongCode(), "429 too-many-wrong-codes");
      assert.equal(
        await refusalOf(Puppet.join(served.url, { code: table.code, as: "tv" })),
        "429 too-many-wrong-codes",
      );
      assert.deepEqual(await Promise.all([table.tv, table.players[0]].map((screen) => refusalOf(screen.rejoin()))), [
        "let in",
        "let in",
      ]);
    });

    it("allow 60 new parties a minute, whatever a forwarding header claims", async () => {
      const answers = [];
      for (let tries = served.store.count(); tries <= 60; tries += 1)
        answers.push(await create(served, { "X-Forwarded-For": `127.0.1.${tries}` }));
      assert.deepEqual([served.store.count(), answers.at(-1)], [60, "429 too-many-parties"]);
    });
  });

  describe("for IPv6, behind a proxy", () => {
    const served = useApp(() => ({ trustProxy: 1, quotas: { ...DEFAULT_QUOTAS, partiesPerMinute: 1 } }));
    async function statuses(...addresses) {
      const answers = [];
      for (const address of addresses) answers.push(parseInt(await create(served, { "X-Forwarded-For": address })));
      return answers;
    }

    it("count a /64 as one address, however it is written", async () =>
      assert.deepEqual(
        await statuses(
          "2001:db8:0:1::1",
          "2001:DB8:0000:0001:ffff:1:2:3",
          "2001:db8:0:2::1",
          "fe80::1%eth0",
          "fe80::2",
        ),
        [200, 429, 200, 200, 429],
      ));

    it("count an IPv4-mapped address as its IPv4 one", async () =>
      assert.deepEqual(
        await statuses("192.0.2.1", "::ffff:192.0.2.1", "::ffff:c000:201", "::ffff:192.0.2.2", "unknown", "unknown"),
        [200, 429, 429, 200, 200, 429],
      ));
  });

  describe("as an operator sets them, behind a proxy", () => {
    const served = useApp(() => ({ trustProxy: 1, quotas: { ...DEFAULT_QUOTAS, partiesPerMinute: 1, maxParties: 2 } }));

    it("count each forwarded address by itself, up to the parties that the server may hold", async () => {
      const answers = [];
      for (const forwarded of ["127.0.1.1", "127.0.1.9, 127.0.1.1", "127.0.1.2", "127.0.1.3"])
        answers.push(await create(served, { "X-Forwarded-For": forwarded }));
      assert.deepEqual(answers, ["200 ", "429 too-many-parties", "200 ", "503 server-full"]);
    });
  });
});
