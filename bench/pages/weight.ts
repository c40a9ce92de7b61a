import type { Page } from "playwright-core";
import type { PartyView } from "../../common/protocol/view.ts";
import type { LivingRoom } from "../../test/support/browser.ts";
import type { ServerProcess } from "../../test/support/process.ts";
import { PuppetTable } from "../../test/support/puppet.ts";

const WATCH_FOR_THE_FORM = `new MutationObserver(() => {
  if (document.querySelector("input")) window.formAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

/** Bytes over the wire to one phone, headers and socket included: before it can type, and for a whole match. */
export async function phoneWeight(
  room: LivingRoom,
  server: ServerProcess,
  locale: string,
): Promise<{ beforeTyping: number; wholeMatch: number }> {
  const table = await PuppetTable.gather(server.url, 0);
  const bytes = { total: 0, byUrl: new Map() };
  async function listen(page: Page): Promise<void> {
    await page.addInitScript(WATCH_FOR_THE_FORM);
    const network = await page.context().newCDPSession(page);
    const urls = new Map();
    network.on("Network.requestWillBeSent", ({ requestId, request }) => urls.set(requestId, request.url));
    network.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      bytes.total += encodedDataLength;
      bytes.byUrl.set(urls.get(requestId), encodedDataLength);
    });
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (bytes.total += payload.length + 2)));
    await network.send("Network.enable");
  }
  const guest = await room.phone(`/${table.code}`, { locale, prepare: listen });
  const phone = guest.page;
  await phone.locator("input").last().fill("Ann");
  await phone.locator("[type=submit]").click();
  await table.tv.sees((view: PartyView) => view.seatOrder.length === 1);
  for (const name of ["Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]) await table.seat(name);

  table.players.push(await guest.puppet(server.url, table.code));
  await table.deal();
  await table.everyoneReady();
  await table.everyoneSpeaks();
  await table.everyoneAccuses(table.odd()[0]);
  await table.tv.sees((view: PartyView) => view.phase === "guess");
  await table.odd()[0].act("guess", { text: "qq" });
  await phone.locator(".words").waitFor();

  const early: string[] = await phone.evaluate(
    `performance.getEntries().filter((entry) => entry.initiatorType && entry.startTime <= formAt).map(({ name }) => name)`,
  );
  await table.disperse();
  await phone.close();
  return { beforeTyping: early.reduce((sum, url) => sum + bytes.byUrl.get(url), 0), wholeMatch: bytes.total };
}
