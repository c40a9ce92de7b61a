import { standings } from "../../common/protocol/read-view.ts";
import { closeUp } from "./close-up.ts";
import { count } from "./count.ts";
import { howTo } from "./how-to.ts";
import { lobby } from "./lobby.ts";
import { podium } from "./podium.ts";
import { result } from "./result.ts";
import type { Programme } from "./stage.ts";
import { table } from "./table.ts";

export const programme: Programme = (view) => {
  switch (view.phase) {
    case "lobby":
      return { act: lobby, take: view.code };
    case "deal":
      return view.howTo ? { act: howTo, take: view.game } : { act: table, take: [view.matchNumber, view.lineup] };
    case "clues":
    case "vote":
      return { act: table, take: [view.matchNumber, view.lineup] };
    case "reveal":
    case "guess":
      return view.accusedId ? { act: closeUp, take: view.accusedId } : { act: count, take: [view.round, view.revote] };
    case "result": {
      const scores = standings(view).map(({ id, character, score }) => [id, character, score]);
      return { act: view.podium ? podium : result, take: [view.matchNumber, view.winner, scores] };
    }
  }
};
