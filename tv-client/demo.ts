import { areStandingsShowing, isBetweenMatches } from "../common/protocol/read-view.ts";
import type { PartyView } from "../common/protocol/view.ts";
import { GAME_IDS, TWIST_IDS } from "../common/protocol/vocabulary.ts";
import type { Session } from "./session.ts";

const PLAYERS = 6;
const NIGHT = { cases: 5, mix: [...GAME_IDS], twists: [...TWIST_IDS], talkSeconds: 20, amnesiac: true };
const BEAT_MS = 500;

/** How long a screen stays before the next deal. The server itself goes on from a replay, and to the podium. */
function lingerMs(view: PartyView): number {
  if (view.phase === "lobby") return 2500;
  if (view.podium) return 15_000;
  if (view.deadline > 0) return Infinity;
  return areStandingsShowing(view) ? 9000 : 5000;
}

/** Hosts a real party of computer players, with the controls that any host has, through one mixed night after another. */
export function hostDemo(session: Session): void {
  let [shown, since] = ["", 0];
  async function beat(): Promise<void> {
    const { view } = session;
    if (!view || !session.isLive || view.paused || !isBetweenMatches(view)) return;
    if (view.settings.cases === 0) return session.act("configure", NIGHT);
    if (view.seatOrder.length < PLAYERS) return session.act("addBot", {});
    const screen = [view.step, view.night.standingsAt, view.podium].join();
    if (screen !== shown) [shown, since] = [screen, Date.now()];
    if (Date.now() - since >= lingerMs(view)) await session.act("start", {});
  }
  const next = (): void => void setTimeout(() => beat().then(next), BEAT_MS);
  next();
}
