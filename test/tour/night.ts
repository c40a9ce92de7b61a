import { LONG, USUAL } from "../support/long-words.ts";
import { nightScreens } from "../support/night-screens.ts";
import { shoot } from "./camera.ts";

/** A night's own screens, each some way into its animation. */
export async function nightOnTv(room, names) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  await tv.choose("Game and settings");
  await shoot(tv, "tv-menu-settings");
  await tv.press("Escape");
  await tv.choose("Help", "The twists");
  await shoot(tv, "tv-help-twists");
  await tv.press("Escape");
  for (const [prefix, views] of Object.entries({
    tv: nightScreens(names, USUAL),
    "tv-20": nightScreens(LONG.names, LONG),
  })) {
    for (const [screen, view] of Object.entries(views)) {
      if (prefix === "tv-20" && !/judge|every kind|podium/.test(screen)) continue;
      await tv.present(view, { now: view.titleAt || view.night.standingsAt, isHost: true });
      await tv.passes(view.titleAt ? 2300 : prefix === "tv" ? 5500 : 4000);
      await shoot(tv, `${prefix}-night-${screen.replace(/\W+/g, "-")}`, 0);
    }
  }
  await tv.page.close();
}
