import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { useLivingRoom } from "../support/living-room.ts";

describe("the case file @long", function () {
  const scene = useLivingRoom(this);

  it("is drawn only when asked for, on a player’s phone and an onlooker’s, and can be saved over plain HTTP", async () => {
    const table = await scene.puppets(3);
    await table.deal();
    await table.tv.act("abandon");
    const [dan] = await scene.room.guests(table.code, ["Dan"]);
    const onlooker = await scene.room.phone(`/${table.code}`, { locale: "de-DE" });
    await onlooker.tap("Nur zuschauen");
    await table.tv.act("podium", { shown: true });

    await dan.button("Get the case file").waitFor();
    const hasCode = () =>
      dan.page.evaluate(`performance.getEntriesByType("resource").some(({ name }) => /assets.make-/.test(name))`);
    assert.equal(await hasCode(), false);
    await dan.page.route("**/logo-*.svg", (route) => route.abort(), { times: 1 });
    await dan.tap("Get the case file");
    await dan.shows("could not be made");
    await dan.tap("Get the case file");
    await dan.page.getByRole("img", { name: /^Case file, .*Nobody scored\. Ann 0, Bob 0, Cat 0, Dan 0/ }).waitFor();
    assert.equal(await hasCode(), true);

    const saving = dan.page.waitForEvent("download");
    await dan.page.getByRole("link", { name: "Download the picture" }).click();
    const download = await saving;
    const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
    assert.match(download.suggestedFilename(), /^odd-word-out-\d+-[a-z]+-\d{4}\.png$/);
    const colourAt = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toString("hex");
    // The folder, and the logo's first letter.
    assert.deepEqual([width, height, colourAt(44, 1000), colourAt(64, 80)], [1080, 1350, "e3c48a", "fbf0d5"]);

    await table.tv.act("rename", { seatId: table.players[0].id, name: "Amy" });
    await dan.tap("Get the case file");
    await dan.page.getByRole("img", { name: /Nobody scored\. Amy 0, Bob 0/ }).waitFor();

    await onlooker.tap("Fallakte holen");
    await onlooker.page.getByRole("img", { name: /^Fallakte, .*Niemand hat gepunktet/ }).waitFor();
  });
});
