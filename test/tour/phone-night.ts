import { BEACH } from "../support/evidence.ts";
import { phoneScreens } from "../support/phone-screens.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { shoot } from "./camera.ts";

const SHOWN =
  /^(lobby of|title card, (first|lovers)|card, lover|talk$|talk, round|cells|choice|reveal|turn|ballot|result( of|, par)|standings, guest|podium$)/;

/** A phone's talk, cells, twists and night, from matches that were played without a server. */
export async function phoneNight(room) {
  const phone = await stagedPhone(room, { deviceScaleFactor: 2, reducedMotion: "reduce" });
  for (const [name, screen] of Object.entries(phoneScreens(BEACH.names.slice(0, 7), BEACH))) {
    if (!screen.seatId || !SHOWN.test(name)) continue;
    await phone.stage(screen);
    if (name.startsWith("card")) await phone.tap("Show the card without holding");
    await shoot(phone, `phone-${name.replaceAll(/\W+/g, "-")}`, 100);
  }
  await phone.page.close();
}
