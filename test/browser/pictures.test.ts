import assert from "node:assert/strict";
import { loadLocale } from "../../common/locales/text.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

describe("pictures in the browser", function () {
  const scene = useLivingRoom(this);

  it("are suggested to a table of two languages, fetched only for the card, and named in both at the result @long", async () => {
    const [en, fr] = await Promise.all(["en", "fr"].map(loadLocale));
    const tv = await scene.room.tv();
    const table = await scene.puppets(0, tv);
    const [ann] = await scene.room.guests(table.code, ["Ann"]);
    const fetched = [];
    ann.page.on("requestfinished", (request) =>
      fetched.push(...(request.url().match(/(?<=picture-).*(?=\.svg)/) ?? [])),
    );
    const [bob] = [await table.seat("Bob"), await table.seat("Cat")];
    await bob.act("setLanguage", { language: "es" });
    await tv.shows(en.words.suggestionOnTv);
    await ann.tap(en.words.playPictures);
    await table.tv.sees(({ settings }) => settings.packs.join() === "pictures");

    const own = await ann.puppet(table.url, table.code);
    await table.deal({ game: "one-word-unites" });
    await until(() => fetched.length > 0, "the picture to come before the card is held");
    await ann.shows(en.phone.card.title);
    assert.equal(await ann.page.locator("img[src*=picture-], .picture").count(), 0);
    const english = await ann.readCard(async () =>
      assert.ok(await ann.page.locator(".card-face img").evaluate((image) => image.complete && image.naturalWidth > 0)),
    );
    await own.sync();
    assert.deepEqual([english, [...new Set(fetched)]], [own.secret.word, [own.secret.picture]]);

    await ann.tap("Menu");
    await ann.page.getByRole("combobox").selectOption("fr");
    await own.sees(({ seats }) => seats[own.id].language === "fr");
    await ann.page.keyboard.press("Escape");
    await table.tv.act("abandon");
    await ann.shows(fr.wordWas);
    const { names } = table.tv.view.pictures;
    assert.deepEqual(
      names.map(({ language }) => language),
      ["en", "fr", "es"],
    );
    for (const word of names.flatMap(({ word, twin }) => [word, twin])) {
      await ann.page.locator(".words dd", { hasText: word }).first().waitFor();
      await tv.shows(word);
    }
  });
});
