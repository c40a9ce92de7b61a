import assert from "node:assert/strict";
import { localSeat } from "../../common/link/local-seat.ts";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { PHONE_WAIT_MS, PhoneWait } from "../../tv-client/phone-wait.ts";
import { howToJoin, remedies, shareTrouble } from "../../tv-client/remote/help.ts";
import { LINK } from "../support/tunnel.ts";

describe("the wait for a first phone", () => {
  const lobby = (seats = {}, more = {}) => ({
    code: "KRTZ",
    matchNumber: 0,
    audience: { size: 0 },
    requests: [],
    seats,
    seatOrder: Object.keys(seats),
    ...more,
  });
  const [person, bot] = [{ connected: true }, { connected: true, bot: true }];
  function isOverdueAfter(...views) {
    const wait = new PhoneWait(lobby(), 1000);
    for (const view of views) wait.see(view);
    assert.equal(wait.isOverdue(999 + PHONE_WAIT_MS), false);
    return wait.isOverdue(1000 + PHONE_WAIT_MS);
  }
  before(() => localSeat.write("KRTZ", "here"));
  after(() => localSeat.write("KRTZ", ""));

  it("runs out with only computer players, absent people, and this browser’s own window and its guests", () => {
    const guest = { ...person, phoneOf: "here" };
    assert.equal(isOverdueAfter(lobby()), true);
    assert.equal(isOverdueAfter(lobby({ bot, away: { connected: false }, here: person, guest })), true);
  });

  it("ends for good with a phone, an onlooker, a request for a seat, or a match", () => {
    const arrivals = [
      lobby({ phone: person }),
      lobby({ here: person, phone: person }),
      lobby({}, { audience: { size: 1 } }),
      lobby({}, { requests: [{ id: "r1" }] }),
      lobby({}, { matchNumber: 1 }),
    ];
    assert.deepEqual(
      arrivals.filter((view) => isOverdueAfter(view, lobby())),
      [],
    );
  });
});

describe("the lobby’s help", () => {
  before(async () => useLocale(await loadLocale("en")));
  const [WIFI, CABLE, ITSELF] = ["http://192.168.1.2:2567", "http://10.0.0.2:2567", "http://127.0.0.1:2567"];
  const shared = (state) => ({ link: state === "open" ? LINK : "", state, codeLength: 6 });
  const TOPICS = [
    "computer’s WiFi",
    "firewall",
    "10.0.0.2",
    "127.0.0.1",
    "hotspot",
    "share-online",
    "new link",
    "mobile data",
    "--host",
    "WSL",
  ];

  const CASES = {
    "one address": [{ addresses: [WIFI] }, ["computer’s WiFi", "firewall", "hotspot", "share-online"]],
    two: [{ addresses: [WIFI, CABLE] }, ["computer’s WiFi", "firewall", "10.0.0.2", "hotspot", "share-online"]],
    "no network": [{ addresses: [ITSELF] }, ["--host"]],
    WSL: [{ addresses: [CABLE], isInsideWsl: true }, ["WSL"]],
    "a shared link": [{ addresses: [LINK, ITSELF], share: shared("open") }, ["new link", "mobile data"]],
    "a link that is down": [{ addresses: [WIFI], share: shared("lost") }, ["computer’s WiFi", "firewall", "hotspot"]],
    "a public server": [{ addresses: ["https://example.org"] }, ["mobile data"]],
  };
  for (const [name, [where, topics]] of Object.entries(CASES))
    it(`fits ${name}`, () => {
      const said = remedies(where).lines.join();
      assert.deepEqual(
        TOPICS.filter((topic) => said.includes(topic)),
        topics,
      );
    });

  it("asks for the same WiFi only where the QR code needs it", () => {
    const asks = (...addresses) => howToJoin({ addresses }).lines.join().includes("same WiFi");
    assert.deepEqual([asks(WIFI), asks(WIFI, LINK), asks(LINK, WIFI)], [true, true, false]);
  });

  it("says why a shared game has no link", () => {
    assert.deepEqual([shareTrouble(undefined, "KRTZ"), shareTrouble(shared("open"), "KRTZBC")], ["", ""]);
    assert.match(shareTrouble(shared("open"), "KRTZ"), /start a new party/);
    assert.match(shareTrouble(shared("coming"), "KRTZBC"), /on its way/);
    assert.match(shareTrouble(shared("ended"), "KRTZBC"), /start it again/);
  });
});
