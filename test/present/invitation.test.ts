import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { invitationToWatch, waysToSend, whoCanCome } from "../../common/present/invitation.ts";
import { reachOf } from "../../common/protocol/reach.ts";

describe("an invitation", () => {
  before(async () => useLocale(await loadLocale("en")));

  const HOSTS = {
    computer: ["localhost:2567", "127.0.0.1", "[::1]:80"],
    network: ["192.168.1.2:2567", "100.64.0.1", "[fd00::1]", "laptop", "laptop.local", "pi.fritz.box", "pi.home.arpa"],
    anywhere: ["four-odd-words.trycloudflare.com", "example.org:8080", "local.example.org"],
  };
  for (const [reach, hosts] of Object.entries(HOSTS))
    it(`knows an address that reaches: ${reach}`, () =>
      assert.deepEqual(
        hosts.filter((host) => reachOf(`http://${host}`) !== reach),
        [],
      ));

  it("promises another house nothing that the address or a lock would break", () => {
    const said = (address, locked = false) => whoCanCome(address, { guards: { locked } });
    assert.match(said("http://192.168.1.2:2567"), /not from another house/);
    assert.match(said("https://example.org"), /from anywhere/);
    assert.match(said("https://example.org", true), /locked/);
  });

  it("goes whole into a text, a chat or an email, but a seat’s link into no site’s address", () => {
    const watch = invitationToWatch("http://10.0.0.2:2567", "KRTZ");
    const move = { id: "move", url: "http://10.0.0.2/KRTZ#move=X", message: "Ann & Bob?" };
    const sent = (invitation, isPhone) =>
      waysToSend(invitation, isPhone).map(({ href }) => {
        const { protocol, searchParams } = new URL(href);
        assert.equal(searchParams.get("body") ?? searchParams.get("text"), `${invitation.message} ${invitation.url}`);
        return protocol;
      });
    assert.deepEqual(sent(watch, true), ["sms:", "https:", "mailto:"]);
    assert.deepEqual(sent(watch, false), ["https:", "mailto:"]);
    assert.deepEqual(sent(move, true), ["sms:", "mailto:"]);
  });
});
