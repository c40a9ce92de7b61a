import { WORD_GAMES, TWIST_GAMES, TWIST_IDS, type GameId, type TwistId } from "../../common/protocol/vocabulary.ts";
import { settingsOf } from "../../server/party/settings.ts";
import { TWISTS } from "../../server/rules/twists/index.ts";
import { wins } from "./figures.ts";
import { configured, playNext, type Table } from "./play.ts";
import { aligned, percent } from "./report.ts";

const MOST_POINTS = 20;

/** How often the table wins with each twist ticked alone, beside how often with none. Bots cannot play the Mime. */
export function twistTable({ lobby, world, bot }: Table, matches: number, only?: GameId): string {
  function tableWins(game: GameId, twists: TwistId[]): number {
    const party = configured(lobby, { game, twists }, world);
    const played = Array.from({ length: matches }, () => playNext(party, bot, world).match);
    return wins(played, "table").rate;
  }
  const rows = (only ? [only] : WORD_GAMES).flatMap((game) => {
    const plain = tableWins(game, []);
    const settings = settingsOf(configured(lobby, { game }, world));
    const fitting = TWIST_IDS.filter((id) => TWIST_GAMES[id].includes(game) && (TWISTS[id].needs?.(settings) ?? true));
    return fitting.map((twist) => {
      const twisted = tableWins(game, [twist]);
      const moved = (twisted - plain) * 100;
      return [
        game,
        twist,
        percent(plain),
        percent(twisted),
        moved.toFixed(1),
        Math.abs(moved) <= MOST_POINTS ? "yes" : "NO",
      ];
    });
  });
  return aligned(["Game", "Twist", "Table wins without", "With", "Points moved", `Within ${MOST_POINTS}`], rows);
}
