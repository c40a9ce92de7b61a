import { GAME_IDS } from "../common/protocol/vocabulary.ts";
import { isBetweenMatches } from "../common/protocol/read-view.ts";
import type { Session } from "./session.ts";

const PLAYERS = 6;
const BEAT_MS = 500;
const LINGER_MS = { lobby: 1500, result: 9000 };

/** Hosts a real party of computer players, with the controls that any host has, through each game in turn. */
export function hostDemo(session: Session): void {
  let [step, since] = [-1, 0];
  async function beat(): Promise<void> {
    const { view } = session;
    if (!view || !session.isLive || view.paused || !isBetweenMatches(view)) return;
    if (view.seatOrder.length < PLAYERS) return session.act("addBot", {});
    if (view.step !== step) [step, since] = [view.step, Date.now()];
    if (Date.now() - since < LINGER_MS[view.phase === "lobby" ? "lobby" : "result"]) return;
    await session.act("configure", { game: GAME_IDS[view.matchNumber % GAME_IDS.length], amnesiac: true });
    await session.act("start", {});
  }
  const next = (): void => void setTimeout(() => beat().then(next), BEAT_MS);
  next();
}
