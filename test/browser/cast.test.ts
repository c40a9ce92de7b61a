import assert from "node:assert/strict";
import { axeFaults } from "../support/access.ts";
import { CastSet } from "../support/cast.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { Tv } from "../support/tv.ts";
import { until } from "../support/until.ts";

const ADDRESSES = ["http://192.168.1.20:2567", "http://10.0.0.2:2567"];

const soundsAt = (page, percent) =>
  until(async () => Math.round(Math.sqrt(await page.evaluate("loudness")) * 100) === percent, `sound at ${percent}%`);

describe("casting, to a stand-in for the Presentation API", function () {
  const scene = useLivingRoom(this);

  it("moves the show and its sound to the television and back, and leaves the laptop the controls", async () => {
    const set = new CastSet(() => scene.room.tvPage({ reducedMotion: "reduce" }));
    const laptop = await scene.room.tv({
      viewport: { width: 640, height: 360 },
      reducedMotion: "reduce",
      async prepare(page) {
        await set.offerTo(page);
        await page.route("**/api/addresses", (route) => route.fulfill({ json: { addresses: ADDRESSES } }));
      },
    });
    const button = (name) => laptop.page.getByRole("button", { name, exact: true });
    const isCasting = () => laptop.page.getByRole("heading", { name: "The show is on the TV" }).waitFor();
    const seeSet = (value) =>
      laptop.page.evaluate(`Object.assign(availability, { value: ${value} }).dispatchEvent(new Event("change"))`);

    await seeSet(false);
    assert.equal(await button("Cast").count(), 0);
    await seeSet(true);
    const table = await scene.puppets(0, laptop);
    await table.tv.act("guard", { locked: true });
    await laptop.press("Tab");
    await laptop.press("Enter");
    await isCasting();
    const television = new Tv(set.page);
    await television.shows("The party is locked");
    await Promise.all([soundsAt(laptop.page, 0), soundsAt(set.page, 70)]);
    assert.equal(await laptop.page.evaluate("game.isPaused"), true);
    assert.deepEqual(await axeFaults(laptop.page), []);

    await laptop.press("-");
    await soundsAt(set.page, 60);
    await button("Sound: on").click();
    await soundsAt(set.page, 0);
    await laptop.press("m");

    await laptop.page.reload();
    await isCasting();
    for (const name of ["All the host’s controls", "Start a new party", "Start a new party"])
      await button(name).click();
    const code = await until(async () => {
      const shown = /[A-Z]{4}$/.exec(await laptop.narration())?.[0];
      return shown !== laptop.code && shown;
    });
    await button("All the host’s controls").click();
    await button(/^Address/).click();
    await laptop.press("Escape");
    await until(async () => (await television.scan()) === `${ADDRESSES[1]}/${code}`, "the new party’s QR code");

    for (const count of [1, 2, 3]) await laptop.press("b").then(() => television.shows(`${count} suspect`));
    await television.shows("Start from the computer");
    await laptop.page.locator(".desk .next").click();
    await button("Skip the how-to-play").click();
    await button("Pause").click();
    await television.shows("or from the computer");
    assert.deepEqual(
      (await television.words()).filter((words) => /\b(Enter|Esc|keys?)\b/.test(words)),
      [],
    );
    assert.equal(await set.page.locator("a, button").count(), 0);
    const { tvToken } = await Object.assign(laptop, { code }).party();
    assert.ok(!(await set.page.evaluate("location.href + JSON.stringify(localStorage)")).includes(tvToken));

    await button("Stop casting").click();
    await Promise.all([until(() => !set.page), soundsAt(laptop.page, 60), laptop.shows("with P on this screen")]);
  });
});
