import { NAMES } from "../support/names.ts";
import { padScreens } from "../support/pad-screens.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { shoot } from "./camera.ts";

/** Sketch on a phone with no TV, from a match that was played without a server. */
export async function sketchOnPhones(room) {
  const phone = await stagedPhone(room, { reducedMotion: "reduce", deviceScaleFactor: 2 });
  const { podium, ...screens }: Record<string, unknown> = padScreens(NAMES.slice(0, 6));
  for (const [name, screen] of Object.entries(screens)) {
    await phone.stage(screen);
    await phone.page.locator(".drawing").waitFor();
    await shoot(phone, `phone-sketch-${name}`, 100);
  }
  await phone.stage(podium);
  await phone.tap("Get the case file");
  await phone.page.locator(".case-file img").screenshot({ path: "screenshots/case-file-sketch.png" });
  await phone.page.setViewportSize({ width: 780, height: 360 });
  await phone.stage(screens["pad"]);
  await shoot(phone, "phone-sketch-pad-sideways", 100);
  await phone.page.close();
}
