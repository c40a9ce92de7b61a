import { BEACH, evidenceScreens } from "../support/evidence.ts";
import { LONG } from "../support/long-words.ts";
import { shoot } from "./camera.ts";

/** The evidence board and the result's replay, from matches that were played without a server. */
export async function evidence(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const [seven, twenty] = [evidenceScreens(BEACH, 7), evidenceScreens(LONG, 20)];
  for (const [name, view] of Object.entries({
    "tv-talk": seven["talk, rounds"],
    "tv-talk-spoken": seven["talk, spoken"],
    "tv-20-talk": twenty["talk, pointing"],
    "tv-replay": seven["result, night"],
    "tv-replay-jester": seven["result, Jester"],
    "tv-replay-paranoia": seven["result, Paranoia"],
  })) {
    await tv.present(view);
    await tv.frames(60);
    await shoot(tv, name, 0);
  }
  await tv.page.close();
}
