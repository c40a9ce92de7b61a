import { PuppetTable } from "../support/puppet.ts";
import { sharedPhone } from "../support/shared-phone.ts";
import { shoot } from "./camera.ts";

/** A family on one phone, with a guest who reads Spanish. */
export async function sharing(room, url) {
  const table = await PuppetTable.gather(url, 0);
  const { phone, puppet } = await sharedPhone(room, table, ["Maya", "Theo", "Granny"]);
  const { page } = phone;
  const claim = () => page.locator(".hand-over .primary").click();
  async function everyone(action) {
    for (const id of (await table.look()).order) await puppet.act(action, { for: id });
  }

  await phone.tap("Add someone with no phone");
  await page.getByLabel("Their name").fill("Abuela");
  await page.getByLabel("Their language").selectOption("es");
  await shoot(phone, "shared-add");
  await phone.tap("Add to this phone");
  await phone.tap(/^Abuela/);
  await phone.tap("Move to their own phone");
  await shoot(phone, "shared-move");
  await phone.tap("Close");

  await table.deal({ game: "one-word-unites", packs: ["pictures"], talkSeconds: 180 });
  await phone.tap("Granny");
  await shoot(phone, "shared-hand-over", 800);
  await phone.tap("Abuela");
  await shoot(phone, "shared-hand-over-spanish", 800);
  await claim();
  await page.locator(".thumb .icon-button").click();
  await shoot(phone, "shared-card-spanish");
  await everyone("ready");
  await shoot(phone, "shared-spoken");
  await everyone("clue");
  await phone.point({ name: "Theo" });
  await shoot(phone, "shared-talk");
  await phone.tap("We’re ready to vote");
  await claim();
  await phone.pick({ name: "Theo" });
  await shoot(phone, "shared-ballot");
  await phone.tap("Accuse Theo");
  await table.tv.sees(({ ballotsCast }) => ballotsCast === 1);
  await table.tv.act("reveal");
  if ((await table.skipReveal()).phase === "guess") await table.tv.act("skip");
  await table.skipReveal();
  await shoot(phone, "shared-result");
  await Promise.all([table.disperse(), page.close()]);
}
