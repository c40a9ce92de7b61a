import { text } from "../../common/locales/text.ts";
import { countDownControl, declareControl, openVoteStage, withTickFlipped } from "../../common/present/open-vote.ts";
import { note, offered } from "../../common/present/rows.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { choice, page, type MenuPage, type MenuRow } from "./page.ts";

/** They last until the next count. */
let ticks = { vote: "", ids: [] as string[] };

/** Where the remote enters who had most fingers, once an open vote has been counted. */
export function declarePage(view: PartyView): MenuPage | undefined {
  if (openVoteStage(view) !== "entering") return undefined;
  const vote = `${view.code} ${view.step}`;
  if (ticks.vote !== vote) ticks = { vote, ids: [] };
  const suspects = seatsOf(view, view.candidates).map(({ id, name }) =>
    choice(name, () => (ticks.ids = withTickFlipped(ticks.ids, id)), { id, stays: true, on: ticks.ids.includes(id) }),
  );
  const rows = offered<MenuRow>([
    note(text.ways.tickAdvice),
    ...suspects,
    declareControl(view, ticks.ids),
    countDownControl(view),
  ]);
  return page("declare", text.ways.enter, rows);
}
