import assert from "node:assert/strict";
import { PAGE_SETTINGS } from "../../common/protocol/page-settings.ts";
import { useApp } from "../support/app.ts";
import { PuppetTable } from "../support/puppet.ts";

describe("talk in a room", () => {
  const served = useApp();
  const create = (settings) => fetch(`${served.url}/api/parties`, { method: "POST", body: JSON.stringify(settings) });

  it("is on in a party that our pages make, and off in a bare one", async () => {
    const fromPage = await PuppetTable.gather(served.url, 0, await (await create(PAGE_SETTINGS)).json());
    const bare = await served.gather(0);
    assert.deepEqual([fromPage.tv.view.settings.talkSeconds, bare.tv.view.settings.talkSeconds], [45, 0]);
    assert.equal((await create({ talkSeconds: 5 })).status, 400);
  });

  it("shows everyone which player reacted, unless the host has turned reactions off", async () => {
    const table = await served.gather(3);
    const [ann, bob] = table.players;
    await table.deal();
    await bob.act("react", { reaction: "gasp" });
    await table.tv.sees(({ seats }) => seats[bob.id].reactions === 1);
    const { seats, audience } = table.tv.view;
    assert.deepEqual([seats[bob.id].reaction, seats[ann.id].reactions, audience.reactions.gasp], ["gasp", 0, 1]);
    assert.equal((await bob.try("react", { reaction: "gasp", for: ann.id })).reason, "not-seated");
    await table.tv.act("guard", { reactions: false });
    assert.equal((await ann.try("react", { reaction: "gasp" })).reason, "reactions-off");
  });
});
