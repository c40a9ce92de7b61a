import { BEACH } from "../support/evidence.ts";
import { twistScreens } from "../support/twist-screens.ts";
import { shoot } from "./camera.ts";

/** Each twist's moment, from matches that were played without a server. */
export async function twists(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const views = twistScreens(BEACH.names.slice(0, 6), BEACH);
  for (const [name, screen] of Object.entries({
    "tv-twist-lovers": "lovers: unmask by lover",
    "tv-twist-avenger-choice": "avenger: choice",
    "tv-twist-avenger": "avenger: unmask by avenger",
    "tv-twist-ghosts": "ghosts: count",
    "tv-twist-judge-choice": "judge: choice",
    "tv-twist-judge": "judge: accused",
    "tv-twist-jester": "jester: unmask",
    "tv-twist-mime": "mime: turn",
    "tv-twist-all-of-us": "paranoia: count",
  })) {
    await tv.present(views[screen]);
    await tv.frames(100);
    await shoot(tv, name, 0);
  }
  await tv.page.close();
}
