import { setTimeout as sleep } from "node:timers/promises";

export const FOLDER = "screenshots";

export async function shoot(screen, name, settleMs = 500) {
  await sleep(settleMs);
  await screen.page.screenshot({ path: `${FOLDER}/${name}.png` });
}

export async function shootWhen(tv, words, name, settleMs) {
  await tv.shows(words);
  await shoot(tv, name, settleMs);
}

export async function shootSheet(phone, button, name) {
  await phone.tap(button);
  await shoot(phone, name);
  await phone.tap("Close");
}
