import { setTimeout as sleep } from "node:timers/promises";
import { easelScreens } from "../support/easel.ts";
import { BEACH } from "../support/evidence.ts";
import { LONG } from "../support/long-words.ts";
import { shoot } from "./camera.ts";

/** Sketch on the TV, from matches that were played without a server. */
export async function easel(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const [six, twelve] = [easelScreens(BEACH.names.slice(0, 6)), easelScreens(LONG.names.slice(0, 12))];
  for (const [name, view] of Object.entries({
    "tv-sketch-title": six.title,
    "tv-sketch-how-to": six["how-to"],
    "tv-sketch": six.drawing,
    "tv-sketch-talk": six.talk,
    "tv-sketch-judge": six.judge,
    "tv-sketch-guess": six.guess,
    "tv-sketch-result": six.result,
    "tv-12-sketch": twelve.drawing,
    "tv-12-sketch-vote": twelve.vote,
  })) {
    await tv.present(view, { now: view.titleAt || Math.max(view.deadline - view.duration, 10_000) });
    await tv.passes(view.titleAt ? 4400 : 8400, 200);
    // For the word's picture to arrive.
    await sleep(200);
    await tv.frames(1);
    await shoot(tv, name, 0);
  }
  await tv.page.close();
}
