import { PuppetTable } from "../support/puppet.ts";
import { until } from "../support/until.ts";
import { shoot } from "./camera.ts";

/** The Inspector on the TV, and on a phone at a party that has none. */
export async function inspector(room, server) {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const table = await PuppetTable.gather(server.url, ["Maya", "Theo", "Priya", "Gus", "Dad"], await tv.party());
  const speaksOf = (topic) =>
    until(
      () => table.tv.view.inspector.some((remark) => topic.test(remark.topic) && Date.now() > remark.at + 800),
      `the Inspector to speak of ${topic}`,
      60_000,
    );
  await table.deal({ game: "impostor", clues: "typed", talkSeconds: 0 });
  await table.everyoneReady();
  await speaksOf(/^rules/);
  await shoot(tv, "tv-inspector-rules", 0);
  await table.everyoneSpeaks();
  await table.everyoneAccuses(table.odd()[0]);
  await speaksOf(/^caught/);
  await shoot(tv, "tv-inspector-caught", 0);
  await table.disperse();

  const host = await room.phone("/");
  await host.page.getByLabel("Your name").fill("Maya");
  await host.tap("No TV? Start a party");
  await host.page.locator(".inspector").waitFor();
  await shoot(host, "phone-inspector");
  await room.close();
}
