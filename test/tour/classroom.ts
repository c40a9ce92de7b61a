import { PuppetTable } from "../support/puppet.ts";
import { shoot, shootWhen } from "./camera.ts";

const NAMES =
  "Ada Ben Cleo Dev Elif Finn Gus Hana Ivo Jade Kofi Lena Milo Nia Omar Pia Quin Rosa Sami Tess Uma Vik Wren Xin Yara Abel Bea Cyrus Shithead";

/** A teacher who sits out, a bench, clues that are held and struck, and a podium for a class of 30. */
export async function classroom(room, url) {
  const tv = await room.tv({ reducedMotion: "reduce" });
  const [teacher] = await room.guests(tv.code, ["Ms Reed"]);
  const table = await PuppetTable.gather(url, 0, await tv.party());
  await shoot(teacher, "class-phone-too-few");
  await shoot(tv, "class-tv-too-few");
  await teacher.tap("Party options");
  await teacher.page.getByText("For a class or a stream").click();
  for (const name of ["Host without playing", "Approve typed clues first"])
    await teacher.page.getByRole("switch", { name }).click();
  await shoot(teacher, "class-phone-options");
  await teacher.tap("Close");
  for (const name of NAMES.split(" ")) await table.seat(name, { wait: true });
  const [zoe] = await room.guests(tv.code, ["Zoe"]);
  table.players.push(await zoe.puppet(url, tv.code));
  await table.tv.act("configure", { clues: "typed", cases: 3 });
  await table.tv.act("guard", { familyFilter: true });
  await shoot(teacher, "class-phone-mend");
  await shoot(zoe, "class-phone-bench");
  await shootWhen(tv, "10 waiting", "class-tv-mend");
  await teacher.tap("Rename");
  await shoot(teacher, "class-phone-unfit");
  await tv.choose("Seats and players");
  await shoot(tv, "class-tv-seats");
  await tv.choose("More for Shithead");
  await tv.page.getByRole("textbox").fill("Theo");
  await shoot(tv, "class-tv-rename");
  await tv.press("Enter");
  await table.tv.sees(({ seats }) => Object.values(seats).some(({ name }) => name === "Theo"));
  await tv.press("Escape");
  await teacher.tap(/^Seats and players/);
  await teacher.tap("More for Zoe");
  await teacher.page.getByLabel("New name for Zoe").scrollIntoViewIfNeeded();
  await shoot(teacher, "class-phone-seats");
  await teacher.tap("Close");
  await table.tv.act("configure", { game: "impostor" });
  await table.tv.act("mend");

  for (const isFirst of [true, false, false]) {
    await table.tv.act("start");
    await table.everyoneReady();
    for (const [text, answer] of isFirst
      ? [
          ["rude", "Strike"],
          ["sunny", "Show"],
          ["round", "Show"],
        ]
      : []) {
      await table.byId((await table.look()).speakerId).act("clue", { text });
      if (text === "round") {
        await shoot(teacher, "class-phone-held");
        await shoot(zoe, "class-phone-waits");
        await shoot(tv, "class-tv-held");
      }
      await teacher.tap(answer);
      await table.tv.sees((view) => !Object.values(view.seats).some((seat) => seat.held));
    }
    await table.tv.act("openVote");
    const { order } = await table.look();
    if (isFirst) await shoot(zoe, "class-phone-bench-vote");
    await table.everyoneAccuses(order.map((id) => table.byId(id)).find((player) => !player.secret.word));
    if ((await table.skipReveal()).phase === "guess") await table.tv.act("skip");
    await table.skipReveal();
    if (isFirst) {
      await teacher.tap("Host’s controls");
      await shoot(teacher, "class-phone-strike");
      await teacher.tap("Close");
      await shoot(tv, "class-tv-result");
    }
    await table.tv.act("standings", { shown: true });
  }
  await shoot(tv, "class-tv-standings", 2500);
  await shoot(tv, "class-tv-standings-later", 6000);
  await table.tv.act("podium", { shown: true });
  await shoot(tv, "class-tv-podium", 5000);
  await shoot(zoe, "class-phone-podium");
  await Promise.all([table.disperse(), ...[tv, teacher, zoe].map(({ page }) => page.close())]);
}
