import assert from "node:assert/strict";
import { lines } from "../../common/locales/en/remarks.ts";
import { dealt } from "../support/evening.ts";
import { everyScreen } from "../support/every-screen.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { nightScreens, saying } from "../support/hosted.ts";
import { LONG, USUAL } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { twistScreens } from "../support/twist-screens.ts";
import { until } from "../support/until.ts";

const SMALL = { viewport: { width: 480, height: 270 } };

/** Headless Chromium has no voices, so these stand in for a browser's. */
const withVoices = (voices) => (page) =>
  page.addInitScript(`window.read = [];
    window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
      getVoices: () => ${JSON.stringify(voices)}, cancel() {}, speak: ({ text, voice }) => read.push([voice.name, text]) } })`);

/** Where he and his bubble are, and where each face is, at 1080p. */
const AREAS = `(() => {
  const within = (things) => things.filter((thing) => thing.visible && thing.alpha > 0).flatMap((thing) => [thing, ...within(thing.list ?? [])]);
  const { act } = game.scene.getScene("inspector");
  const faces = game.scene.getScenes().flatMap((scene) => within(scene.children.list)).filter((thing) => thing.eyes && thing.skull);
  return act && { place: JSON.parse(act.key)[1], faces: faces.map((face) => ({ ...face.centre, text: "a face", width: 110 * face.size, height: 110 * face.size })) };
})()`;

const hasLines = (tv) =>
  until(() => tv.page.evaluate(`!!game.scene.getScene("inspector").lines.get("en")`), "his lines");

describe("the Inspector on the pages @long", function () {
  const scene = useLivingRoom(this);
  const said = async (tv) => (await tv.labels()).filter((label) => label.scene === "inspector").map(({ text }) => text);

  it("reads a line in a local voice if asked, tells a screen reader, and replays none that began earlier", async () => {
    const voices = [
      { name: "Cloud", lang: "en-GB", localService: false, default: true },
      { name: "Local", lang: "en-US", localService: true, default: false },
    ];
    const tv = await scene.room.tv({ ...SMALL, prepare: withVoices(voices) });
    await tv.choose("Read aloud: off");
    await hasLines(tv);
    const { lobby } = everyScreen(NAMES.slice(0, 3), USUAL);
    const hears = async (age) => {
      await tv.present(saying(lobby, "wronged-again", 0, age, "Dad"), { fresh: false });
      return [
        await said(tv),
        ...(await tv.page.evaluate(`[read.splice(0), document.getElementById("remark").textContent]`)),
      ];
    };
    const line = "Wrongly accused again, Dad.";
    assert.deepEqual(await hears(500), [[line], [["Local", line]], `The Inspector: ${line}`]);
    assert.deepEqual(await hears(3000), [[line], [], `The Inspector: ${line}`]);
    assert.deepEqual(await hears(6000), [[], [], ""]);
    assert.match(await tv.narration(), /Room code/);
  });

  it("has a player's reason wait until he has spoken, and so never covers it", async () => {
    const tv = await scene.room.tv();
    const evening = dealt("impostor", { talkSeconds: 60, clues: "typed" }).everyoneSpeaks();
    const [first, second] = evening.inPlay;
    const hasReason = async (age) => {
      await tv.present(saying(evening.view, "mutual", 1, age, first, second), { fresh: false });
      await tv.frames(30);
      return (await tv.words()).includes("I was about to say the same.");
    };
    await hasReason(6000);
    evening.does(first, "point", { seatId: evening.ids[second], reason: { code: "agree" } });
    assert.deepEqual([await hasReason(6000), await hasReason(1000), await hasReason(6000)], [true, false, true]);
  });

  it("offers no reading aloud where the only voice for the language is on the internet", async () => {
    const voices = [
      { name: "Cloud", lang: "en-GB", localService: false },
      { name: "Anna", lang: "de-DE", localService: true },
    ];
    const tv = await scene.room.tv({ ...SMALL, prepare: withVoices(voices) });
    await tv.press("ArrowDown");
    await tv.page.getByRole("button", { name: "Volume" }).waitFor();
    assert.equal(await tv.page.getByRole("button", { name: "Read aloud" }).count(), 0);
  });

  it("speaks on a phone only with no TV, in that phone’s language, and moves no control", async () => {
    const table = await scene.puppets(0);
    // So that the next guest's greeting need not wait for that of this one.
    await table.tv.act("guard", { inspector: false });
    const fetched = [];
    const prepare = (page) =>
      page.on("request", (request) => /\/remarks-/.test(request.url()) && fetched.push(request.url()));
    const phone = await (await scene.room.phone(`/${table.code}`, { prepare })).join("Granny");
    await table.seat("Cat");
    await table.tv.act("guard", { inspector: true });
    await table.tv.act("configure", { language: "de" });
    await table.tv.act("remove", { seatId: table.players[0].id });
    await phone.page.getByText("Cat", { exact: true }).first().waitFor({ state: "detached" });
    assert.deepEqual(fetched, []);
    await table.tv.drop();
    await until(() => fetched.length === 1, "his lines");
    const other = await table.seat("Bob");
    const strip = phone.page.locator(".inspector", { hasText: "Bob" });
    await strip.waitFor({ timeout: 40_000 });
    const { variant } = other.view.inspector.find(({ name }) => name === "Bob");
    const shown = await phone.page.evaluate(`{
      const strip = document.querySelector(".inspector");
      const places = () => JSON.stringify([...document.querySelectorAll("button")].map((button) => button.getBoundingClientRect()));
      const [text, before] = [strip.textContent, places()];
      strip.style.display = "none";
      [text, before === places()];
    }`);
    assert.deepEqual(shown, [lines.arrival[variant].replace("{name}", "Bob"), true]);
    await table.disperse();
  });

  it("covers no face, and no text but the header’s small print, on any screen", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    await hasLines(tv);
    const [name, other] = LONG.names;
    const faults = [];
    for (const players of [6, 20])
      for (const [screen, view] of [everyScreen, nightScreens, ...(players > 6 ? [twistScreens] : [])].flatMap(
        (screens) => Object.entries(screens(LONG.names.slice(0, players), LONG)),
      )) {
        const labels = await tv.present(saying(view, "mutual", 1, 2000, name, other));
        const { place, faces } = await tv.page.evaluate(AREAS);
        const touches = ({ x, y, width, height }) =>
          Object.values(place).some(
            (area) =>
              Math.abs(area.left + area.width / 2 - x) * 2 < area.width + width &&
              Math.abs(area.top + area.height / 2 - y) * 2 < area.height + height - 12,
          );
        const canWait = (label) =>
          label.size <= 36 &&
          (label.y < 100 || label.y > 1040 || (screen.startsWith("lobby") && label.y < 290 && label.x < 1100));
        const [own, others] = [true, false].map((isOwn) =>
          labels.filter((label) => (label.scene === "inspector") === isOwn),
        );
        const covered = [...others.filter((label) => !canWait(label)), ...faces].filter(touches);
        faults.push(...covered.map(({ text }) => `${players}, ${screen}: ${text}`));
        if (own.length !== 1 || own[0].broken || own[0].squeeze < 0.75)
          faults.push(`${players}, ${screen}: his line is cramped`);
      }
    assert.deepEqual(faults, []);
  });
});
