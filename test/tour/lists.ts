import { loadLocale } from "../../common/locales/text.ts";
import { workbook } from "../packs/workbooks.ts";
import { PuppetTable } from "../support/puppet.ts";
import { shoot } from "./camera.ts";

const SHEET = [
  ["English", "Close to", "Set in", "What it means"],
  ["river", "canal", "week 1", "Water that flows to the sea"],
  ["glacier", "iceberg", "week 1", "A slow river of ice"],
  ["volcano", "geyser", "week 2", "A mountain that can erupt"],
  ["island", "peninsula", "week 2", "Land with water all round it"],
];
const LISTS = {
  clean: "moon, sun\ntea, coffee\nflute, oboe\nscarf, tie\notter, beaver",
  doubt:
    "English\tClose to\tSet in\nriver\tcanal\tweek 1\nglacier\ticeberg\tweek 1\nvolcano\tgeyser\tweek 1\nisland\tpeninsula\tweek 2",
  questions:
    "How many hats, roughly, do you own?, How many pets have you had?\nWho snores?, Who sings in the shower?\nWho is always late?",
  refused: "name,age\nAnn,34\nBob,51",
};

async function showEach(screen, text, prefix) {
  const { page } = screen;
  const press = (name) => page.getByRole("button", { name }).click();
  await page.getByLabel(text.packs.paste).waitFor();
  await shoot(screen, `${prefix}-empty`);
  for (const name of [...Object.keys(LISTS), "sheet"]) {
    if (name === "sheet") {
      const buffer = Buffer.from(workbook({ rows: SHEET }, { rows: [["cat", "dog"]] }));
      await page.locator("[type=file]").setInputFiles({ name: "Geography 7B.xlsx", mimeType: "text/plain", buffer });
    } else {
      await page.getByLabel(text.packs.paste).fill(LISTS[name]);
      await press(text.packs.check);
    }
    await page.getByRole("table").waitFor();
    await shoot(screen, `${prefix}-${name}`);
    await press(text.packList.change);
  }
}

/** The form for a party's own lists, on phones of two sizes and on the TV. */
export async function lists(room, url) {
  const tv = await room.tv({ reducedMotion: "reduce" });
  await tv.choose("Your own packs");
  await showEach(tv, await loadLocale("en"), "list-tv");
  await room.close();
  for (const [locale, width, height] of [
    ["en", 390, 780],
    ["de", 320, 568],
  ]) {
    const text = await loadLocale(locale);
    const { code } = await PuppetTable.gather(url, 0);
    const host = await room.phone(`/${code}`, { locale, viewport: { width, height } });
    await host.page.getByLabel(text.form.name).fill("Priya");
    await host.page.locator("[type=submit]").click();
    await host.button(text.phone.sheets.menu).waitFor();
    await host.page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
    await host.tap(text.pages.packs);
    await showEach(host, text, `list-phone-${locale}`);
    await room.close();
  }
}
