import assert from "node:assert/strict";
import { axeFaults, MEASURE, SMALLEST } from "../support/access.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG } from "../support/long-words.ts";
import { padScreens } from "../support/pad-screens.ts";
import { sharedPhone } from "../support/shared-phone.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { until } from "../support/until.ts";

/** Where a point of the sheet is on the screen. */
async function spot({ page }, x, y) {
  const box = await page.locator("main .drawing").boundingBox();
  return { x: box.x + (x / 1000) * box.width, y: box.y + (y / 700) * box.height };
}

/** Real touches, through the browser's own handling of gestures. Each is [x, y] on the sheet, and a radius. */
async function fingersOn(phone) {
  const input = await phone.page.context().newCDPSession(phone.page);
  return async (type, ...fingers) => {
    const spots = await Promise.all(
      fingers.map(async ([x, y, radius = 12], id) => ({
        id,
        radiusX: radius,
        radiusY: radius,
        ...(await spot(phone, x, y)),
      })),
    );
    await input.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints: spots });
  };
}

/** To the nearest ten, since a screen has fewer pixels than the sheet. */
const roughly = (points) => points.map((value) => Math.round(value / 10) * 10).join(" ");
const lineOf = (puppet, turn) => roughly(puppet.view.strokes[turn].points);
const drawn = (puppet, turn, line) =>
  until(() => lineOf(puppet, turn) === line).catch(() => assert.equal(lineOf(puppet, turn), line));

describe("Sketch on phones @long", function () {
  const scene = useLivingRoom(this);

  it("is drawn by touch and by mouse, through a turned phone, a pause, a reload and a killed server", async () => {
    const { room, server } = scene;
    const table = await scene.puppets(0);
    const { phone: ann, puppet: annSeat } = await sharedPhone(room, table, ["Ann"]);
    const desk = { viewport: { width: 1100, height: 700 }, hasTouch: false, isMobile: false };
    const { phone: shared, puppet: bobSeat } = await sharedPhone(room, table, ["Bob", "Cat"], desk);
    const fetched = [];
    const fan = await room.phone(`/${table.code}`, {
      prepare: (page) => page.on("request", (sent) => fetched.push(sent.url())),
    });
    await fan.tap("Just watch");
    await fan.shows("Ann");
    const hasPadCode = () => fetched.some((url) => /\/sketch-[\w-]+\.css$/.test(url));
    assert.equal(hasPadCode(), false);
    const { order } = await table.deal({ game: "sketch", turnSeconds: 120, clues: "typed" });
    assert.deepEqual(order.slice(0, 2), [annSeat.id, bobSeat.id]);
    await until(hasPadCode, "the pad to be fetched at the deal");
    await table.tv.act("skip");
    let { tv } = table;

    // A palm draws nothing, even one that is as small as a finger when it lands.
    await ann.shows("Your pen");
    let touch = await fingersOn(ann);
    for (const radius of [80, 12]) {
      await touch("Start", [800, 600, radius]);
      await touch("Move", [600, 500, 80]);
      await touch("End");
    }

    // A second finger, a pinch, a long pull downwards and a cancelled touch leave one line and a still page.
    await touch("Start", [100, 100]);
    await touch("Move", [400, 100]);
    await drawn(tv, 0, "100 100 400 100");
    await fan.page.locator(".drawing .live path").first().waitFor({ state: "attached" });
    await touch("Start", [400, 100], [600, 300]);
    await touch("Move", [400, 500], [950, 50]);
    await touch("Cancel");
    await touch("Start", [800, 600]);
    await touch("Move", [900, 200]);
    await touch("End");
    await ann.shows("One unbroken line!");
    await drawn(tv, 0, "100 100 400 100 400 500");
    assert.deepEqual(await ann.page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]"), [0, 1, ""]);

    await ann.page.setViewportSize({ width: 780, height: 360 });
    await until(async () => (await ann.page.locator(".drawing").boundingBox()).height > 340, "a full sheet");
    await touch("Start", [400, 500]);
    await touch("Move", [700, 500]);
    await drawn(tv, 0, "100 100 400 100 400 500 700 500");
    await tv.act("pause", { paused: true });
    await ann.shows("Paused");
    await touch("Move", [900, 100]);
    await touch("End");
    await tv.act("pause", { paused: false });

    await ann.page.reload();
    await ann.shows("Carry on from the ring");
    touch = await fingersOn(ann);
    await server.stop("SIGKILL");
    await ann.shows("Reconnecting");
    await touch("Start", [700, 500]);
    await touch("Move", [700, 200]);
    await touch("End");
    await server.start();
    tv = await tv.rejoin();
    if (tv.view.paused) await tv.act("pause", { paused: false });
    await drawn(tv, 0, "100 100 400 100 400 500 700 500 700 200");
    await ann.tap("Done");

    // A shared screen draws in the open, and a look at the card keeps the line.
    const { mouse } = shared.page;
    async function drag(...corners) {
      for (const [index, [x, y]] of corners.entries()) {
        await mouse.move(...Object.values(await spot(shared, x, y)));
        if (index === 0) await mouse.down();
      }
      await mouse.up();
    }
    await shared.button("Start again").waitFor();
    await drag([200, 600], [500, 600]);
    await drawn(tv, 1, "200 600 500 600");
    await shared.tap("Start again");
    await drawn(tv, 1, "");
    await drag([800, 300], [1100, 300]);
    await shared.page.locator(".peek button").click();
    await shared.page.locator("dialog").getByRole("button", { name: /Bob/ }).click();
    await shared.tap("I’m Bob");
    await shared.tap("I’ve seen my card");
    await shared.tap("Done");
    await tv.sees((view) => view.clues.length === 2);
    assert.equal(lineOf(tv, 1), "800 300 990 300");

    // The host strikes the guest’s line as it is drawn, and a finished one from her sheet.
    await shared.button("Cat’s lines").and(shared.page.locator(".has-pen")).waitFor();
    await drag([300, 300], [300, 400]);
    await ann.tap("Strike Cat’s first line");
    await ann.shows("Your pen");
    await fan.tap("Bob’s lines");
    await fan.page.getByRole("img", { name: "A drawing of 2 lines · Bob’s lines" }).waitFor();
    assert.match(
      await fan.page.locator(".for-readers[role=status]").textContent(),
      /^Cat: Struck · Ann has the pen · Sketch/,
    );
    assert.equal(await fan.page.locator(".picked > g").count(), 1);
    await ann.page.setViewportSize({ width: 390, height: 780 });
    await ann.hostControl("Strike Bob’s first line");
    await tv.sees((view) => view.clues[1].struck);
    assert.deepEqual(
      tv.view.strokes.map(({ points }) => points.length > 0),
      [true, false, false, false],
    );

    // With nothing drawn, "Done" asks first.
    await ann.confirm("Done");
    await tv.sees((view) => view.clues[3]?.passed);
    await tv.drop();
  });

  it("fits the smallest phone, upright and sideways, and has no fault of access", async () => {
    const phone = await stagedPhone(scene.room, { viewport: SMALLEST, reducedMotion: "reduce" });
    const { pad, watching, talk, vote, result } = padScreens(LONG.names.slice(0, 12));
    for (const screen of [pad, watching, talk, vote, result]) {
      await phone.stage(screen);
      await phone.page.locator(".drawing").waitFor();
      assert.deepEqual([...(await phone.page.evaluate(MEASURE)), ...(await axeFaults(phone.page))], []);
    }
    await phone.page.setViewportSize({ width: 667, height: 320 });
    for (const screen of [pad, watching, talk]) {
      await phone.stage(screen);
      assert.equal(await phone.page.evaluate("document.documentElement.scrollWidth"), 667);
    }
    await phone.stage(vote);
    const suspect = await phone.page.locator("label.row").first().boundingBox();
    const button = await phone.page.locator(".footer > button").last().boundingBox();
    assert.ok(suspect.y + suspect.height + 40 < button.y && button.y + button.height <= 320);

    // This link never ends the turn, as a slow one has yet to. Another tap or stroke could only be refused.
    await phone.stage(pad);
    await phone.tap("Done");
    await phone.page.waitForFunction(`sent.some(([name]) => name === "clue")`);
    await phone.stage(pad);
    for (const name of ["Done", "Start again"]) assert.ok(await phone.button(name).isDisabled(), name);
  });
});
