import { PHONE_WAIT_MS } from "../../tv-client/phone-wait.ts";
import { CastSet } from "../support/cast.ts";
import { Tv } from "../support/tv.ts";
import { shoot, shootWhen } from "./camera.ts";

const FULL_HD = { viewport: { width: 1920, height: 1080 } };

/** The lobby's help, its invitations, and both ends of a cast to the stand-in. */
export async function lobby(room) {
  const set = new CastSet(() => room.tvPage(FULL_HD));
  const tv = await room.tv({ ...FULL_HD, prepare: (page) => set.offerTo(page) });
  await tv.hurry(PHONE_WAIT_MS);
  await shootWhen(tv, "hotspot", "tv-lobby-help");
  await tv.press("i");
  await shoot(tv, "tv-invite");
  await tv.press("Escape");
  const [phone] = await room.guests(tv.code, ["Maya"], { deviceScaleFactor: 2 });
  await phone.tap("Menu");
  await phone.tap("Invite someone");
  await shoot(phone, "phone-invite");
  await tv.press("c");
  await tv.page.getByText("The show is on the TV").waitFor();
  await shootWhen(new Tv(set.page), "Maya", "tv-cast");
  await shoot(tv, "tv-cast-desk");
  await room.close();
}
