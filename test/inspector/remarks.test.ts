import assert from "node:assert/strict";
import { plain } from "../../common/locales/emphasis.ts";
import { lineOf, loadLines, remarkAt } from "../../common/present/remarks.ts";
import { LINE_COUNTS, REMARK_GAP_MS, REMARK_MS, TOPICS } from "../../common/protocol/remarks.ts";
import { ALL_OF_US, LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { HostedEvening } from "../support/hosted.ts";

const dealt = (settings = {}) =>
  new HostedEvening(5).deals("impostor", { roles: { impostor: "Eve" }, ...settings }).idles(20_000);

describe("the Inspector", () => {
  it("greets whoever came last, and asks for more until there are three", () => {
    const evening = new HostedEvening(["Ann"]).idles(60_000).joins("Bob").idles(2000).joins("Cat").joins("Dan");
    evening.idles(20_000).host("addBot").idles(16_000);
    assert.deepEqual(evening.topics.slice(0, 4), ["first-in Ann", "too-few", "arrival Bob", "arrival Dan"]);
    assert.match(evening.topics[4], /^bot-arrival /);
  });

  it("breaks off a line at a new deal, and still leaves his usual gap after it", () => {
    const evening = new HostedEvening(4);
    const { at } = evening.view.inspector.at(-1);
    evening.waits(at + 500 - evening.world.now);
    assert.equal(remarkAt(evening.view, evening.world.now).at, at);
    evening.host("start");
    assert.equal(remarkAt(evening.view, evening.world.now), undefined);
    assert.ok(evening.view.inspector.every((remark) => remark.at >= at + REMARK_GAP_MS));
  });

  it("notices a latecomer", () => {
    assert.ok(
      dealt({ turnSeconds: 120 })
        .says("sun")
        .says("sea")
        .idles(16_000)
        .joins("Gus")
        .idles(16_000)
        .topics.includes("latecomer Gus"),
    );
  });

  it("hurries the last voter, and keeps the line for later if they vote first", () => {
    const waiting = () => {
      const evening = dealt().everyoneSpeaks().idles(20_000);
      for (const name of ["Ann", "Bob", "Cat", "Dan"]) evening.accuses(name, "Eve");
      return evening;
    };
    assert.equal(waiting().idles(12_000).topics.at(-1), "hurry-vote Eve");
    const quick = waiting().idles(11_000).accuses("Eve", "Ann").idles(20_000);
    assert.deepEqual(
      [quick.topics.includes("hurry-vote Eve"), quick.party.inspector.said["hurry-vote"]],
      [false, undefined],
    );
  });

  it("remembers who was wrongly accused", () => {
    const evening = dealt().votesOut("Bob").idles(30_000);
    evening
      .deals("impostor", { roles: { impostor: "Cat" } })
      .idles(30_000)
      .votesOut("Bob");
    assert.equal(evening.idles(1000).topics.at(-1), "wronged-again Bob");
  });

  it("makes the unmasking wait for its turn, and does not drop it", () => {
    const evening = dealt().everyoneSpeaks().idles(20_000);
    for (const name of ["Ann", "Bob", "Cat", "Dan"]) evening.accuses(name, "Eve");
    evening.idles(12_000).accuses("Eve", "Ann").idles(15_000);
    assert.deepEqual(evening.topics.slice(-2), ["hurry-vote Eve", "caught-by-all Eve"]);
  });

  it("tells a table that it was not all of them", () => {
    const evening = dealt({ twists: ["paranoia"] }).everyoneSpeaks();
    for (const name of evening.inPlay) evening.does(name, "vote", { seatId: ALL_OF_US });
    assert.equal(evening.idles(20_000).topics.at(-1), "nobody-accused");
  });

  it("does not name someone who has been removed", () => {
    const evening = new HostedEvening(3).idles(2000).joins("Rude").removes("Rude").idles(60_000);
    assert.deepEqual(evening.topics, ["arrival Cat", "lobby-wait"]);
  });

  it("says nothing in a pause, or while he is turned off, and uses up no line", () => {
    for (const [name, fields] of [
      ["pause", { paused: true }],
      ["guard", { inspector: false }],
    ]) {
      const evening = dealt().everyoneSpeaks();
      const { said } = evening.host(name, fields).party.inspector;
      assert.deepEqual(evening.idles(120_000).party.inspector.said, said);
      assert.equal(evening.view.inspector.length, name === "pause" ? 1 : 0);
    }
  });

  it("has lines again in a second night, and in free play's next eight matches", () => {
    for (const cases of [3, 0]) {
      const evening = new HostedEvening(5).host("configure", { cases, twists: [] });
      evening.saves = false;
      for (let match = 1; match <= 24; match += 1) {
        if (evening.view.night.over) evening.host("start");
        evening
          .deals("impostor", { roles: { impostor: "Eve" } })
          .idles(20_000)
          .votesOut("Eve")
          .idles(16_000)
          .guesses("Eve", "no");
      }
      assert.equal(evening.topics.filter((topic) => topic.startsWith("caught")).length, 24);
      assert.equal(evening.topics.includes("first-case"), cases > 0);
    }
  });

  it("is shown only for as long as he speaks, so a page that loads later replays nothing", () => {
    const { view } = new HostedEvening(3);
    const [{ at }] = view.inspector;
    assert.deepEqual(
      [at - 1, at, at + REMARK_MS - 1, at + REMARK_MS].map((now) => remarkAt(view, now)?.name),
      [undefined, "Cat", "Cat", undefined],
    );
  });
});

describe("the Inspector’s lines", () => {
  const gapsIn = (line) => line.match(/\{\w*\}/g) ?? [];

  for (const language of LANGUAGES) {
    it(`are over 150 in ${language}, all different, and at most 60 characters with a short name`, async () => {
      const [lines, english] = [await loadLines(language), await loadLines("en")];
      const all = TOPICS.flatMap((topic) => {
        assert.equal(lines[topic].length, LINE_COUNTS[topic], topic);
        // The server gives a topic only the names that its English lines use.
        const given = english[topic].flatMap(gapsIn);
        assert.deepEqual(
          lines[topic].flatMap(gapsIn).filter((gap) => !given.includes(gap)),
          [],
          topic,
        );
        return lines[topic].map((_, variant) =>
          plain(lineOf({ topic, variant, name: "Maya", other: "Theo", count: 3 }, lines)),
        );
      });
      assert.deepEqual([all.length > 150, new Set(all).size], [true, all.length]);
      assert.deepEqual(
        all.filter((line) => line.length > 60 || /[{}]/.test(line)),
        [],
      );
    });
  }

  it("take a name as it was typed, and are blank where a page is older than its server", async () => {
    const lines = await loadLines("en");
    const remark = { topic: "wronged-again", variant: 0, name: "{other} $&", other: "", count: 0 };
    assert.equal(plain(lineOf(remark, lines)), "Wrongly accused again, {other} $&.");
    assert.deepEqual([lineOf({ ...remark, topic: "new" }, lines), lineOf({ ...remark, variant: 99 }, lines)], ["", ""]);
  });
});
