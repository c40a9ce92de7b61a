import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadLocale } from "../../common/locales/text.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

describe("words and languages in the browser", function () {
  const scene = useLivingRoom(this);

  it("takes 500 pasted pairs from the host’s phone, shows only three unasked, and stays connected @long", async () => {
    const table = await scene.puppets(0);
    const [ann] = await scene.room.guests(table.code, ["Ann"]);
    await Promise.all(["Bob", "Cat"].map((name) => table.seat(name)));
    let sockets = 0;
    ann.page.on("websocket", () => (sockets += 1));
    await ann.moreSettings();
    await ann.page.locator("summary", { hasText: "Words" }).click();
    await ann.tap("Your own packs");
    await ann.page
      .getByLabel("Paste a list")
      .fill(
        [...Array.from({ length: 500 }, (_, index) => `qqleft${index} / qqright${index}`), "qqright7 / qqleft7"].join(
          "\n",
        ),
      );
    await ann.tap("Check the list");
    await ann.shows("Found 500 pairs");
    await ann.shows("Line 501 was left out: it repeats line 8.");
    assert.deepEqual((await ann.page.locator(".pack-form").innerText()).match(/qqleft\d+/g), [
      "qqleft0",
      "qqleft1",
      "qqleft2",
    ]);
    await ann.tap(/^Show the words/);
    await ann.shows("qqleft499 · qqright499");
    await ann.tap("Add it, and play only this pack");
    await ann.shows("The pack is added.");
    await ann.tap("Close");
    await ann.page.locator("summary", { hasText: "Our words 500 unplayed" }).waitFor();
    await table.deal({ game: "one-word-unites" });
    assert.match(await ann.readCard(), /^qq(left|right)\d+$/);
    assert.equal(sockets, 0);
  });

  it("lets the host correct the columns and the heading, with the TV’s keys alone @long", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    await tv.choose("Your own packs");
    await tv.page.getByLabel("Paste a list").fill("Shelf,This,That\nSky,Moon,Sun");
    await tv.choose("Check the list");
    await tv.page.getByText("The columns were taken for: Word, Twin, Category.").waitFor();
    await tv.choose("First row is a heading");
    await tv.page.getByText("Found 1 pair.").waitFor();
    await tv.steerTo(tv.page.getByLabel("Column 1"));
    await tv.page.keyboard.type("c");
    await tv.page.getByText("The columns were taken for").waitFor({ state: "detached" });
    await tv.steerTo(tv.page.getByLabel("Column 2"));
    for (const key of ["Enter", "ArrowUp", "Enter"]) await tv.page.keyboard.press(key);
    await tv.page.getByText("Found 1 single word.").waitFor();
    await tv.steerTo(tv.page.getByLabel("Column 3"));
    await tv.page.keyboard.type("t");
    await tv.page.getByText("Found 1 pair.").waitFor();
    await tv.choose("Add it, and play only this pack");
    await tv.page.getByText("The pack is added.").waitFor();
    await table.deal({ game: "one-word-unites", categoryHint: true });
    assert.deepEqual(new Set(table.players.map((player) => player.secret.word)), new Set(["Moon", "Sun"]));
    assert.equal(table.tv.view.category, "Sky");
  });

  it("says that a file is being read and which choice is wrong, and keeps pasted text apart @long", async () => {
    const tv = await scene.room.tv();
    const { page } = tv;
    await tv.choose("Your own packs");
    await page.getByLabel("Paste a list").fill("moon,sun");
    const held = new Promise((resolve) => page.route("**/packs/check*", resolve, { times: 1 }));
    const buffer = Buffer.from("caf\xe9,th\xe9", "latin1");
    await page.getByLabel("Or choose a file").setInputFiles({ name: "Drinks.csv", buffer, mimeType: "text/plain" });
    await page.getByText("Reading the list…").waitFor();
    await (await held).continue();
    await page.getByLabel("Column 1").selectOption("ignore");
    await page.getByText("No column is set to “Word”.").waitFor();
    await page.getByLabel("Encoding").selectOption("utf-8");
    await page.getByText("The file can’t be read in this encoding.").waitFor();
    await page.getByLabel("Encoding").selectOption("windows-1252");
    await page.getByRole("button", { name: "play only this pack" }).click();
    await page.getByRole("button", { name: "Download Drinks" }).waitFor();
    await page.getByRole("button", { name: "Check the list" }).click();
    await page.getByText("Found 1 pair.").waitFor();
    assert.equal(await page.getByLabel("Name of the pack").inputValue(), "Our words");
  });

  it("takes a file from the TV’s laptop, says that single words will be paired, and gives it back as a CSV", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    await tv.choose("Your own packs");
    const choose = (name, buffer) =>
      tv.page.getByLabel("Or choose a file").setInputFiles({ name, buffer, mimeType: "text/plain" });
    await choose("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]));
    await tv.page.getByText("This is not text that can be read").waitFor();
    await choose("Family.txt", Buffer.from("caf\xe9\r\npi\xf1ata\r\n", "latin1"));
    await tv.page.getByText("Single words are paired by chance, within").waitFor();
    await tv.page.getByRole("button", { name: "play only this pack" }).click();

    const downloading = tv.page.waitForEvent("download");
    await tv.page.getByRole("button", { name: "Download Family" }).click();
    const download = await downloading;
    assert.equal(download.suggestedFilename(), "Family.csv");
    assert.match(readFileSync(await download.path(), "utf8"), /^\ufeff[^]*café[^]*piñata/);
    await tv.press("Escape");
    await table.tv.act("configure", { game: "infiltrators" });
    await tv.shows("Single words are paired by chance");
  });

  it("has the TV in the party’s language and each phone in its own, and loads no other", async () => {
    const [en, fr, es, de] = await Promise.all(["en", "fr", "es", "de"].map(loadLocale));
    function listenTo(page) {
      const scripts = [];
      page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
      page.hasLoaded = async (sentence) => (await Promise.all(scripts)).join().includes(sentence);
      page.languagesLoaded = async () => {
        const loaded = (await Promise.all(scripts)).join();
        return Object.entries({ en, fr, es, de }).flatMap(([tag, text]) =>
          loaded.includes(text.problems["self-vote"].slice(0, 18)) ? tag : [],
        );
      };
    }
    const tv = await scene.room.tv({ locale: "fr-CA", prepare: listenTo });
    await tv.shows(fr.tv.wanted);
    const phone = await scene.room.phone(`/${tv.code}`, { locale: "de-AT", prepare: listenTo });
    await phone.page.getByLabel(de.form.name).fill("Jürgen");
    assert.deepEqual([await tv.page.languagesLoaded(), await phone.page.languagesLoaded()], [["fr"], ["de"]]);

    await phone.page.getByLabel(de.form.language).selectOption("es");
    await phone.tap(es.form.submit);
    await phone.button(es.classroom.mends["add-bots"]).waitFor();
    assert.deepEqual(await Promise.all([es.phone.lookUp, es.tv.tagline].map(phone.page.hasLoaded)), [true, false]);
    await phone.page.reload();
    await phone.page.getByText(es.settings.moreSettings).click();
    await phone.tap(es.settings.less(es.settings.language));
    await tv.shows(en.tv.scanToJoin);
    assert.deepEqual(
      [await tv.page.getAttribute("html", "lang"), await phone.page.getAttribute("html", "lang")],
      ["en", "es"],
    );
    await until(async () => (await tv.words()).includes("Jürgen"));
  });
});
