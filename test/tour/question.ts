import { LONG } from "../support/long-words.ts";
import { CUPS, questionScreens, WHO } from "../support/question-screens.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { until } from "../support/until.ts";
import { shoot } from "./camera.ts";

const GUESTS = ["Maya", "Theo", "Priya", "Gus", "Rocco", "Granny"];

/** Odd Question, from matches that were played without a server. */
export async function oddQuestion(room) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const phone = await stagedPhone(room, { reducedMotion: "reduce" });
  const [six, twenty] = [questionScreens(GUESTS, CUPS), questionScreens(LONG.names, WHO)];
  const { talk, ...others } = six;
  // These matches are played without him.
  const remark = { topic: "high-answer", variant: 2, name: "Rocco", other: "", count: 27, at: talk.now - 2500 };
  talk.view = { ...talk.view, inspector: [remark] };
  for (const [name, screen] of Object.entries({
    ...Object.fromEntries(Object.entries(others).map(([moment, shown]) => [`question-${moment}`, shown])),
    question: talk,
    "20-question-answering": twenty.answering,
    "20-question": twenty.talk,
  })) {
    await tv.present(screen.view, { now: screen.now });
    // Until the cage has stopped bouncing.
    await tv.frames(45);
    if (screen === talk) await until(() => tv.frames(1).then(() => tv.page.textContent("#remark")), "the Inspector");
    await shoot(tv, `tv-${name}`, 0);
    await phone.stage(screen.odd);
    await shoot(phone, `phone-${name}`, 0);
  }
  await Promise.all([tv.page.close(), phone.page.close()]);
}
