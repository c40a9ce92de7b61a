import { BEACH } from "../support/evidence.ts";
import { LONG } from "../support/long-words.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { waysScreens } from "../support/ways-screens.ts";
import { shoot } from "./camera.ts";

/** Clues at once and the open vote, from matches that were played without a server. */
export async function tableWays(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const phone = await stagedPhone(room, { reducedMotion: "reduce" });
  for (const [players, words] of [
    [3, BEACH],
    [20, LONG],
  ] as const) {
    for (const [name, screen] of Object.entries(waysScreens(words.names.slice(0, players), words))) {
      await tv.present(screen.view, { now: screen.now, isHost: true });
      await tv.frames(30);
      await shoot(tv, `tv-${players}-ways-${name}`, 0);
      await phone.stage(name === "writing" && players === 3 ? screen.guest : screen.host);
      await shoot(phone, `phone-${players}-ways-${name}`, 0);
    }
  }
  await Promise.all([tv.page.close(), phone.page.close()]);
}
