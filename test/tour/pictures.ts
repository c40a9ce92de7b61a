import { setTimeout as sleep } from "node:timers/promises";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { BEACH } from "../support/evidence.ts";
import { Evening } from "../support/evening.ts";
import { packOf } from "../support/packs.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { shoot } from "./camera.ts";

const DELTA = {
  text: "delta",
  also: [],
  meaning: "Low land where a river splits into many streams and meets the sea.",
};
const FJORD = {
  text: "fjord",
  also: [],
  meaning: "A long, deep arm of the sea between steep cliffs, cut by a glacier.",
};

/** Picture cards, a meaning, and the result in several languages, from matches that were played without a server. */
export async function pictures(room) {
  const all = (await loadPacks("packs")).filter(({ id, language }) => id === "pictures" && language === "en");
  function table(picture, players, languages) {
    const packs = all.map((pack) => ({
      ...pack,
      entries: pack.entries.filter(({ word }) => word.picture === picture),
    }));
    const list = {
      ...packOf("Geography", []),
      entries: [DELTA, FJORD].map((word) => ({ word, twin: null, category: "" })),
    };
    const evening = new Evening([], { packs: [list, ...packs] });
    BEACH.names
      .slice(0, players)
      .forEach((name, at) => evening.joins(name, { language: languages[at % languages.length] }));
    return evening;
  }
  const dealt = (evening, settings) =>
    evening
      .host("configure", { packs: ["pictures"], game: "one-word-unites", ...settings })
      .host("start")
      .host("skipTitle");
  function solved(evening) {
    const [odd] = evening.holders("impostor");
    return evening.votesOut(odd).guesses(odd, "rhino");
  }

  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const result = solved(dealt(table("elephant", 6, ["en", "es"])));
  for (const [name, { view }] of Object.entries({
    "tv-lobby-languages": table("elephant", 6, ["en", "es"]),
    "tv-pictures": result,
    "tv-12-pictures": solved(dealt(table("ambulance", 12, ["en", "fr", "es", "de"]))),
  })) {
    await tv.present(view);
    // Its pictures are fetched meanwhile.
    await sleep(500);
    await tv.frames(60);
    await shoot(tv, name, 0);
  }
  await tv.page.close();

  const phone = await stagedPhone(room);
  async function show(name, evening, who = "Maya") {
    await phone.stage({ view: evening.viewOf(who), seatId: evening.ids[who], now: evening.world.now });
    if (evening.view.phase === "deal") await phone.readCard(() => shoot(phone, name, 300));
    else await shoot(phone, name);
  }
  const impostors = dealt(table("elephant", 6, ["en"]), { game: "impostor" });
  await show("phone-lobby-languages", table("elephant", 6, ["en", "es"]));
  await show("phone-picture", impostors, impostors.holders("civilian")[0]);
  await show("phone-picture-impostor", impostors, impostors.holders("impostor")[0]);
  await show("phone-meaning", dealt(table("elephant", 6, ["en"]), { packs: ["Geography"] }));
  await show("phone-pictures-result", result);
  await phone.page.close();
}
