import { viewFor } from "../../server/party/view/party-view.ts";
import { seededChance } from "./chance.ts";
import { Evening } from "./evening.ts";
import { otherwise } from "./otherwise.ts";
import { packOf } from "./packs.ts";
import { awaitedAction } from "./random-play.ts";

const [OTHER_ENTRY] = packOf("other", [["zqelse", "zqother", "Something else"]]).entries;

/**
 * Each step of a random match as a pair of views: as dealt, and with all that is still hidden swapped about. Both hold
 * every seat's secret, which a TV is never sent, so whatever is the same for both cannot depend on one.
 */
export function swappedViews(players, settings, seed) {
  const evening = new Evening(players, { seed }).host("configure", settings).host("start");
  const [chance, everyone, pairs] = [seededChance(seed + 1), Object.values(evening.ids), []];
  for (let view = evening.view; view.phase !== "result"; view = evening.view) {
    const swapped = otherwise(evening.party, "", OTHER_ENTRY, chance);
    pairs.push([evening.party, swapped].map((party) => viewFor(party, everyone, evening.world, { hasTv: true })));
    const [seatId, name, fields] = awaitedAction(view, chance);
    if (view.phase === "reveal") evening.waitsOut();
    else evening.does(evening.nameOf(seatId) || "TV", name, fields);
  }
  return pairs;
}
