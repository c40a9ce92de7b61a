// Times how soon a phone is back after packets were dropped. Name engines or outages in seconds, or get them all.
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES } from "../../test/engines/engines.ts";
import { loseSignal, setUpNetwork } from "../../test/engines/network.ts";
import { PHONE, Screen } from "../../test/engines/screen.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { PuppetTable } from "../../test/support/puppet.ts";
import { until } from "../../test/support/until.ts";
import { Wifi } from "../../test/support/wifi.ts";

/** Between outages. Sooner than this, a browser may still hold connections from the last one. */
const REST_MS = 8000;

const NOTE_RETURN = `new MutationObserver(() => {
  const isLost = !!document.querySelector(".lost");
  if (window.wasLost && !isLost) window.backAt = Date.now();
  window.wasLost = isLost;
}).observe(document.body, { childList: true, subtree: true })`;

const orElse = <Item>(chosen: Item[], all: Item[]): Item[] => (chosen.length > 0 ? chosen : all);
const args = process.argv.slice(2);
const engines = orElse(
  args.filter((arg) => arg in ENGINES),
  Object.keys(ENGINES),
);
const outages = orElse(args.map(Number).filter(Boolean), [12, 35, 70]);

async function secondsUntilBack(phone: Screen, since: number): Promise<number> {
  const hasReturned = (): Promise<number | false> =>
    sleep(250).then(() => phone.window.evaluate(`window.backAt > ${since} && backAt`));
  return ((await until(hasReturned, "the phone to come back", 180_000)) - since) / 1000;
}

async function measure(engine: string, server: ServerProcess): Promise<object> {
  const [table, wifi] = [await PuppetTable.gather(server.url, 2), await Wifi.to(server)];
  const phone = await Screen.open(engine, PHONE);
  try {
    await phone.visit(wifi.port, `/${table.code}`);
    await phone.join("Cat");
    await phone.window.evaluate(NOTE_RETURN);
    const row: Record<string, string | number> = { engine: phone.window.version };
    for (const seconds of outages) {
      await sleep(REST_MS);
      const restore = loseSignal(wifi.port);
      await sleep(seconds * 1000);
      restore();
      row[`${seconds} s`] = await secondsUntilBack(phone, Date.now());
    }
    wifi.handshakes = "ignored";
    wifi.cutSockets();
    await until(() => wifi.swallowed.length > 0, "a handshake");
    wifi.handshakes = "carried";
    return { ...row, "stuck handshake": await secondsUntilBack(phone, Date.now()) };
  } finally {
    await phone.window.close();
  }
}

setUpNetwork();
const server = await new ServerProcess().start();
try {
  // Side by side, since each only waits.
  const rows = await Promise.all(engines.map((engine) => measure(engine, server)));
  console.log(
    "Seconds from the signal's return (at most 2), or from the stuck handshake (at most 10), to a live screen:",
  );
  console.table(rows);
} finally {
  await server.stop();
}
process.exit(0);
