import assert from "node:assert/strict";
import { mock } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { remember } from "../../common/link/storage.ts";
import { Caster } from "../../tv-client/cast/caster.ts";
import { Follower } from "../../tv-client/cast/follower.ts";

const ordersFor = (code, isMuted = false) => ({
  party: { code, token: "secret", addresses: ["http://192.168.1.20:2567"], isInsideWsl: false },
  isMuted,
  volume: 70,
});
const refusal = (name) => () => Promise.reject(new DOMException("", name));

class Connection extends EventTarget {
  id = "one";
  state = "connecting";
  sent = [];

  send(data) {
    assert.equal(this.state, "connected");
    this.sent.push(data);
  }

  /** As in Chrome. */
  terminate() {
    if (this.state === "connected") this.become("terminated", "terminate");
  }

  become(state, event) {
    this.state = state;
    this.dispatchEvent(new Event(event));
  }

  hear(data) {
    this.dispatchEvent(new MessageEvent("message", { data }));
  }

  answer() {
    this.become("connected", "connect");
    this.hear("showing");
  }
}

async function laptop(answers = {}, code = "KRTZ") {
  const line = new Connection();
  const availability = Object.assign(new EventTarget(), { value: true });
  const caster = new Caster({
    getAvailability: async () => availability,
    start: async () => line,
    reconnect: async () => Object.assign(line, { state: "connecting" }),
    ...answers,
  });
  caster.direct(ordersFor(code));
  await settled();
  return { caster, line };
}

async function connecting(answers?) {
  const { caster, line } = await laptop(answers);
  caster.start();
  await settled();
  return { caster, line };
}

async function casting(answers?) {
  const { caster, line } = await connecting(answers);
  line.answer();
  return { caster, line };
}

describe("the laptop’s end of a cast", () => {
  beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
  afterEach(() => {
    mock.timers.reset();
    remember("cast", "");
  });

  it("is offered where a television is seen, or cannot be looked for, and nowhere else", async () => {
    const none = async () => Object.assign(new EventTarget(), { value: false });
    const offers = [new Caster(null).isOffered, (await laptop()).caster.isOffered];
    for (const getAvailability of [none, refusal("NotSupportedError"), refusal("SecurityError")])
      offers.push((await laptop({ getAvailability })).caster.isOffered);
    assert.deepEqual(offers, [false, true, false, true, false]);
  });

  it("says for a moment why it did not start, unless the host closed the list", async () => {
    const told = [];
    for (const name of ["NotAllowedError", "AbortError", "NotFoundError", "OperationError"]) {
      const { caster } = await connecting({ start: refusal(name) });
      told.push(caster.news);
      mock.timers.tick(6000);
      assert.deepEqual([caster.status, caster.news], ["idle", null]);
    }
    assert.deepEqual(told, [null, null, "noneFound", "failed"]);
  });

  it("opens one list at a time", async () => {
    const start = mock.fn(() => new Promise(() => undefined));
    const { caster } = await connecting({ start });
    caster.start();
    assert.deepEqual([start.mock.callCount(), caster.isAway], [1, false]);
  });

  it("sends each change once, and everything again to a page that was not listening yet", async () => {
    const { caster, line } = await connecting();
    line.become("connected", "connect");
    line.hear("listening");
    for (const orders of [ordersFor("KRTZ"), ordersFor("KRTZ", true), ordersFor("KRTZ", true)]) caster.direct(orders);
    assert.deepEqual(
      line.sent.map((message) => JSON.parse(message).isMuted),
      [false, false, true],
    );
  });

  it("takes the show back from a television that never shows it, and keeps to one that does", async () => {
    const [silent, working] = [await connecting(), await casting()];
    silent.line.become("connected", "connect");
    mock.timers.tick(30_000);
    assert.deepEqual([silent.caster.isAway, silent.caster.news, silent.line.state], [false, "failed", "terminated"]);
    assert.equal(working.caster.status, "casting");
  });

  it("can be stopped before it has connected", async () => {
    const { caster, line } = await connecting();
    caster.stop();
    line.become("connected", "connect");
    assert.deepEqual([caster.status, caster.news, line.state, line.sent], ["idle", null, "terminated", []]);
  });

  it("takes the show back when the television ends the cast", async () => {
    const { caster, line } = await casting();
    line.terminate();
    assert.deepEqual([caster.isAway, caster.news], [false, "ended"]);
  });

  it("mends a line that closes, or says that the cast is over", async () => {
    const [mended, lost] = [await casting(), await casting({ reconnect: refusal("NotFoundError") })];
    for (const { line } of [mended, lost]) line.become("closed", "close");
    await settled();
    mended.line.answer();
    assert.deepEqual([mended.caster.status, lost.caster.status, lost.caster.news], ["casting", "idle", "ended"]);
  });

  it("is found after a reload by the party that it last showed, and forgotten once it is gone", async () => {
    (await casting()).caster.direct(ordersFor("BCDF"));
    const isFound = async (code, answers = {}) => (await laptop(answers, code)).caster.isAway;
    assert.deepEqual([await isFound("KRTZ"), await isFound("BCDF")], [false, true]);
    const { caster } = await laptop({ reconnect: refusal("NotFoundError") }, "BCDF");
    assert.deepEqual([caster.isAway, caster.news, await isFound("BCDF")], [false, null, false]);
  });
});

describe("the television’s end of a cast", () => {
  it("greets each laptop, obeys only orders, and answers them once the party shows", async () => {
    const [first, second] = [0, 1].map(() => Object.assign(new Connection(), { state: "connected" }));
    const list = Object.assign(new EventTarget(), { connections: [first] });
    const codes = [];
    const follower = new Follower(({ party }) => codes.push(party.code));
    await follower.listen({ connectionList: Promise.resolve(list) });
    for (const junk of ["", "null", "{}", '{"party":{}}', new ArrayBuffer(1)]) first.hear(junk);
    first.hear(JSON.stringify(ordersFor("KRTZ")));
    first.become("closed", "close");
    list.dispatchEvent(Object.assign(new Event("connectionavailable"), { connection: second }));
    second.hear(JSON.stringify(ordersFor("BCDF")));
    follower.confirm();
    follower.confirm();
    assert.deepEqual([codes, first.sent, second.sent], [["KRTZ", "BCDF"], ["listening"], ["listening", "showing"]]);
  });
});
