import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { DEFAULT_QUOTAS } from "../../common/protocol/limits.ts";
import { createParty } from "../../server/http/new-party.ts";
import { refusalOf, useApp } from "../support/app.ts";
import { seededChance } from "../support/chance.ts";
import { newParty, Puppet, PuppetTable } from "../support/puppet.ts";

const LINK = "https://party.test";

describe("a shared game", () => {
  const share = { link: LINK, state: "open" };
  const served = useApp(() => ({ share, quotas: { ...DEFAULT_QUOTAS, wrongCodesPerMinute: 2 } }));
  const tunnel = () => `http://127.0.0.1:${served.app.tunnelPort}`;
  const ask = async (url, path) => (await fetch(url + path)).json();

  async function join(url, code, headers = {}) {
    const body = JSON.stringify({ code, as: "tv", token: randomUUID() });
    const response = await fetch(`${url}/matchmake/joinOrCreate/party`, { method: "POST", headers, body });
    return (await response.json()).reason ?? "let in";
  }

  async function guesses(url, ...senders) {
    const reasons = [];
    for (const headers of senders) reasons.push(await join(url, "BBBBBB", headers));
    return reasons.map((reason) => (reason === "no-such-party" ? "counted" : reason));
  }
  const from = (address, more) => ({ "CF-Connecting-IP": address, ...more });
  const THIRD_IS_REFUSED = ["counted", "counted", "too-many-wrong-codes"];

  it("plays a match between this network and the tunnel, under a longer code", async () => {
    const table = await served.gather(2);
    assert.equal(table.code.length, 6);
    for (const name of ["Far", "Away"]) table.players.push(await Puppet.join(tunnel(), { code: table.code, name }));
    await table.deal({ game: "infiltrators" });
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await table.everyoneAccuses(table.odd()[0]);
    assert.equal((await table.skipReveal()).winner, "table");
  });

  it("gives everyone the link while it works, and only this computer its other addresses", async () => {
    assert.deepEqual(await ask(served.url, "/api/addresses"), {
      addresses: [LINK, served.url],
      isInsideWsl: false,
      share: { link: LINK, state: "open", codeLength: 6 },
    });
    assert.deepEqual((await ask(tunnel(), "/api/addresses")).addresses, [LINK]);
    share.link = "";
    const [here, there] = [await ask(served.url, "/api/addresses"), await ask(tunnel(), "/api/addresses")];
    share.link = LINK;
    assert.deepEqual([here.addresses, here.share.link, there.addresses], [[served.url], "", []]);
  });

  it("never takes a visitor for this computer, even with no header to tell them by", async () => {
    const path = `/api/parties/${(await newParty(served.url)).code}/requests`;
    assert.deepEqual(await ask(served.url, path), { requests: [] });
    assert.equal((await ask(tunnel(), path)).reason, "not-host");
    assert.deepEqual(await ask(served.url, "/api/computer"), { address: served.url });
    assert.deepEqual(await ask(tunnel(), "/api/computer"), { address: "" });
  });

  it("keeps a party with a short code to this network, and counts its code as a wrong one", async () => {
    const old = await createParty(served.store, seededChance(2), {}, 4);
    const table = await PuppetTable.gather(served.url, 1, old);
    assert.equal(await refusalOf(Puppet.join(tunnel(), table.players[0].options)), "404 no-such-party");
    const reasons = [];
    for (const code of [old.code, old.code.toLowerCase(), old.code])
      reasons.push(await join(tunnel(), code, from("192.0.2.9")));
    assert.deepEqual(reasons, ["no-such-party", "no-such-party", "too-many-wrong-codes"]);
  });

  it("limits each visitor by the address that Cloudflare gives, and an IPv6 home as one", async () => {
    const claims = ["1", "2", "3"].map((n) => from("192.0.2.1", { "X-Forwarded-For": `198.51.100.${n}` }));
    assert.deepEqual(await guesses(tunnel(), ...claims, from("192.0.2.2")), [...THIRD_IS_REFUSED, "counted"]);
    assert.deepEqual(await guesses(tunnel(), ...["1", "2", "3"].map((n) => from(`2001:db8::${n}`))), THIRD_IS_REFUSED);
  });

  it("does not believe that header on the usual port", async () => {
    assert.deepEqual(await guesses(served.url, ...["5", "6", "7"].map((n) => from(`192.0.2.${n}`))), THIRD_IS_REFUSED);
    assert.deepEqual(await guesses(tunnel(), from("192.0.2.5"), from("192.0.2.5")), ["counted", "counted"]);
  });
});
