import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { hostMenu } from "../../common/present/host-menu.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { Phone } from "../support/phone.ts";
import { until } from "../support/until.ts";

const NAMES_OF_BUTTONS = (scope) => `[...document.querySelectorAll("${scope} button:enabled, ${scope} summary")]
  .map((button) => button.getAttribute("aria-label") ?? button.textContent.replace(/\\s+/g, " ").trim())`;

const UNREADABLE = `[...document.querySelectorAll(".menu *")].flatMap((element) => {
  const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const { top, bottom, right } = element.getBoundingClientRect();
  const menu = document.querySelector(".menu").getBoundingClientRect();
  const isSmall = hasText && (parseFloat(getComputedStyle(element).fontSize) * 1080) / innerHeight < 29.9;
  const isCut = top < 0 || bottom > Math.min(innerHeight, menu.bottom) || right > menu.right;
  return isSmall || isCut ? [element.outerHTML.slice(0, 80)] : [];
})`;

describe("the TV’s menu", function () {
  const scene = useLivingRoom(this);

  it("offers all that the host’s phone does, on every page and in every phase @long", async () => {
    useLocale(await loadLocale("en"));
    const tv = await scene.room.tv();
    const [ann] = await scene.room.guests(tv.code, ["Ann"]);
    const table = await scene.puppets(["Bob", "Cat"], tv);
    const hostsSeat = await ann.puppet(scene.server.url, tv.code);
    table.players.push(hostsSeat);

    /** Follows the same labels on both pages. The phone then has to show `expected`, and the TV all that the phone has. */
    async function compare(expected, ...path) {
      await ann.tap("Host’s controls");
      await tv.press("ArrowDown");
      for (const label of path) {
        await tv.choose(label);
        await ann
          .button(label)
          .or(ann.page.locator("dialog summary", { hasText: label }))
          .click();
      }
      await ann.page
        .locator("dialog")
        .getByRole("button", { name: expected })
        .or(ann.page.getByRole("switch", { name: expected }))
        .first()
        .waitFor();
      const scope =
        path.length > 1 ? "dialog :is(details[open]:not(:has(details[open])), li:has(> .button))" : ".sheet-body";
      const folded = await ann.page.evaluate(NAMES_OF_BUTTONS("dialog details:not([open])"));
      const onPhone = (await ann.page.evaluate(NAMES_OF_BUTTONS(scope))).filter((name) => !folded.includes(name));
      const wanted = onPhone
        .filter(
          (name) => path.length < 2 || !/^(Move|More for|More settings|Words|House rules)/.test(name),
          // A TV has no seat to leave, and keeps the clues on a page of their own.
        )
        .filter((name) => !/^(Host without playing|Strike “)/.test(name));
      assert.ok(wanted.length > 1, `nothing was found under ${path.join()}`);
      let missing;
      await until(async () => {
        const onTv = await tv.page.evaluate(NAMES_OF_BUTTONS(".menu"));
        return (missing = wanted.filter((name) => !onTv.includes(name))).length === 0;
      }).catch(() => assert.deepEqual(missing, []));
      if (path.length === 0)
        assert.deepEqual(
          onPhone,
          hostMenu(await table.look(), hostsSeat.id)
            .flatMap((row) => (row.isUnfolded ? row.rows : [row]))
            .map(({ label }) => label),
        );
      await Promise.all([ann.tap("Close"), tv.press("Escape")]);
    }

    await compare("Start the match");
    await compare("5 cases", "Game and settings");
    await compare("Clues: next", "Game and settings", "More settings");
    await compare("Animals", "Game and settings", "More settings", "Words");
    await compare("Second impostor", "Game and settings", "House rules");
    await compare("Move Bob up", "Seats and players");
    await compare("Remove Bob for good", "Seats and players", "More for Bob");
    await compare("Family filter", "Party options");
    await table.tv.act("configure", { game: "infiltrators" });
    await compare("Add the Amnesiac", "Game and settings", "More settings");
    await table.deal({ game: "impostor", turnSeconds: 0 });
    await ann.shows("Your eyes only");
    await compare("Play 2 laps of clues");
    await table.everyoneReady();
    await ann.shows("Your turn!");
    await compare("Go straight to the vote");
    await table.everyoneSpeaks();
    await hostsSeat.act("vote", { seatId: (table.odd()[0] === hostsSeat ? table.players[0] : table.odd()[0]).id });
    await ann.shows("You accused");
    await compare("Reveal now");
    await table.everyoneAccuses(table.odd()[0]);
    await table.skipReveal();
    await ann.shows(/last guess/i);
    await compare("Skip the guess");
    await table.odd()[0].act("guess", { text: "qq" });
    await table.skipReveal();
    await compare("Count the guess as right");
  });

  it("runs a party of 20 with arrows, OK and Back, and can be read whole at 720p and 1080p @long", async () => {
    const tv = await scene.room.tv();
    const names = [
      "Wolfgang Amadeus Jr.",
      "فاطمة",
      ...Array.from("abcdefghijklmnopqr", (letter) => `Guest ${letter.repeat(3)}`),
    ];
    const table = await scene.puppets(names, tv);
    const seated = (view) => view.seatOrder.map((id) => view.seats[id].name);
    async function isReadable() {
      for (const height of [1080, 720]) {
        await tv.page.setViewportSize({ width: (height * 16) / 9, height });
        assert.deepEqual(await tv.page.evaluate(UNREADABLE), []);
      }
    }
    await tv.choose("Game and settings", "5 cases", "Infiltrators Hidden");
    await isReadable();
    await tv.choose("More settings", "Add the Amnesiac");
    await tv.page.getByText("5 Infiltrators, the Amnesiac").waitFor();
    await tv.choose("Infiltrators: previous", "Clues: next");
    await isReadable();
    await tv.choose("Twists", "Ghosts");
    await isReadable();
    await tv.press("Backspace");
    await tv.choose("Words", "Animals");
    await isReadable();
    await table.tv.sees(
      ({ settings }) =>
        settings.amnesiac && settings.infiltrators === 4 && settings.clues === "spoken" && settings.packs.length === 1,
    );
    for (const _ of ["Words", "More settings", "Game and settings"]) await tv.press("Backspace");
    assert.equal(await tv.page.locator(":focus").textContent(), "Game and settings  ");
    await isReadable();

    await tv.choose("Help");
    for (const topic of ["The twists", "A night’s points"]) {
      await isReadable();
      await tv.choose(topic);
      await isReadable();
      await tv.press("Backspace");
    }
    await tv.press("Backspace");

    await tv.choose("Seats and players", "Move Guest iii up");
    await until(async () => (await tv.page.locator(".seats .name").allTextContents())[9] === "Guest iii");
    await isReadable();
    await tv.press("Enter");
    await table.tv.sees((view) => seated(view)[8] === "Guest iii");
    await tv.choose("More for Guest rrr", "for good", "Cancel", "for good", "for good");
    await until(() => table.players[19].closeCode !== null);
    await tv.choose("More for Guest aaa", "Make Guest aaa the host");
    await table.tv.sees((view) => view.hostId === table.players[2].id && view.seatOrder.length === 19);
  });

  it("keeps a typed list however its form is closed, and offers the packs before a new party leaves them", async () => {
    const tv = await scene.room.tv();
    const list = tv.page.getByLabel("Paste a list");
    await tv.choose("Your own packs");
    await tv.page.keyboard.type("moon, sun\ntea, coffee");
    await tv.page.mouse.click(5, 5);
    assert.equal(await list.inputValue(), "moon, sun\ntea, coffee");
    await tv.press("Escape");
    await tv.choose("Your own packs");
    assert.equal(await list.inputValue(), "moon, sun\ntea, coffee");
    await tv.choose("Check the list", "Add it to the chosen packs");
    await tv.page.getByText("The pack is added.").waitFor();
    await tv.press("Escape");

    const table = await scene.puppets(3, tv);
    await table.deal();
    await tv.choose("Start a new party");
    await tv.page.getByText("To keep them, end this match first").waitFor();
    await table.tv.act("abandon");
    await tv.page.getByText("Your own packs stay behind. To keep them, download them").waitFor();
    const downloading = tv.page.waitForEvent("download");
    await tv.choose("Download Our words");
    assert.equal((await downloading).suggestedFilename(), "Our words.csv");
    await tv.page.getByText("Your own packs stay behind").waitFor();
    await tv.choose("Start a new party");
    await until(async () => !(await tv.narration()).includes(tv.code));
  });

  it("opens this computer’s controller again in the middle of a match", async () => {
    const tv = await scene.room.tv();
    async function opened(press) {
      const [page] = await Promise.all([tv.page.waitForEvent("popup"), press()]);
      return new Phone(page);
    }
    const first = await opened(() => tv.page.getByRole("link", { name: "Play on this computer" }).click());
    assert.equal(await tv.page.locator(":focus").count(), 0, "Enter is still the game’s");
    await first.page.getByLabel("Your name").fill("Zoe");
    await first.tap("Join the line-up");
    await first.button("Menu").waitFor();
    await (await scene.puppets(2, tv)).deal();
    const card = await first.readCard();
    await first.page.close();
    const again = await opened(() => tv.choose("Play on this computer"));
    assert.equal(await again.readCard(), card);
  });

  it("starts the video that keeps a screen awake again when it has run out, as a phone in a party does", async () => {
    const tv = await scene.room.tv();
    await tv.press("x");
    const phone = await scene.room.phone(`/${tv.code}`);
    await phone.button("Next character").waitFor();
    assert.equal(await phone.page.locator("video").count(), 0);
    await phone.join("Ann");
    for (const { page } of [tv, phone]) {
      await until(() => page.evaluate(`document.querySelector("video")?.currentTime > 0`));
      const rewoundTo = await page.evaluate(`new Promise((seen) =>
        document.querySelector("video").addEventListener("seeking", ({ target }) => seen([target.currentTime, target.loop])))`);
      assert.deepEqual(rewoundTo, [0, false]);
      // As in a stall, the rewind does not come in time.
      await page.evaluate(`new Promise((ended) => {
        const video = document.querySelector("video");
        addEventListener("timeupdate", (event) => event.stopPropagation(), true);
        video.addEventListener("ended", ended);
        video.playbackRate = 1;
      })`);
      await until(() => page.evaluate(`!document.querySelector("video").paused`));
    }
    await phone.tap("Menu");
    await phone.confirm("Leave the party");
    await until(() => phone.page.evaluate(`document.querySelector("video").paused`));
  });
});
