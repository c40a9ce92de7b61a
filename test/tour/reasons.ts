import { dealt } from "../support/evening.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { shoot } from "./camera.ts";

const CLUES = "sand waves towel shells curfew summer tide swim sunburn lifeguard gulls spade".split(" ");

/** Players giving their reasons in the talk, on both kinds of board and on a phone. */
export async function reasons(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const phone = await stagedPhone(room);
  for (const players of [6, 12]) {
    const evening = dealt("impostor", { players, talkSeconds: 60, clues: "typed" }).everyoneSpeaks(CLUES);
    const clue = evening.view.clues.findIndex(({ text }) => text === "curfew");
    const { seatId } = evening.view.clues[clue];
    const [first, second, viewer] = Object.keys(evening.ids).filter((name) => evening.ids[name] !== seatId);
    const onPhone = () =>
      phone.stage({ view: evening.viewOf(viewer), seatId: evening.ids[viewer], now: evening.world.now });
    await tv.present(evening.view);
    await onPhone();
    evening.does(first, "point", { seatId, reason: { code: "not-mine", clue } });
    evening.does(second, "point", { seatId, reason: { code: "agree" } });
    await tv.present(evening.view, { fresh: false });
    await tv.frames(60);
    await shoot(tv, `tv-${players}-reason`);
    await onPhone();
    await shoot(phone, `phone-${players}-reasons`);
  }
  await Promise.all([tv, phone].map(({ page }) => page.close()));
}
