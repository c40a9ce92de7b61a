import assert from "node:assert/strict";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, USUAL } from "../support/long-words.ts";
import { nightOf, nightScreens, playsCase } from "../support/night-screens.ts";
import { until } from "../support/until.ts";

const SMALL = { viewport: { width: 480, height: 270 } };
const SCREEN = "game.scene.getScenes()[1].scene.key";
const ACTORS = `game.scene.getScene("title-card").children.list.flatMap((thing) => thing.list ?? [])
  .filter((thing) => thing.part).map((actor) => actor.part.character ?? "silhouette")`;

describe("a night on the TV @long", function () {
  const scene = useLivingRoom(this);
  const textsOf = (labels) => labels.map(({ text }) => text);

  it("is chosen and led from case to case with the keys", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    const table = await scene.puppets(3, tv);
    await table.tv.act("configure", { game: "impostor", talkSeconds: 180 });
    await tv.shows("Free play");
    await tv.press("n");
    await tv.shows(/^3 cases · About \d+ min$/);
    await tv.shows("3 twists");
    await tv.press("Enter");
    await table.tv.sees((view) => view.night.number === 1);
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await tv.shows("Enter: Vote now");
    await tv.press("Enter");
    await table.tv.sees((view) => view.phase === "vote");
    await table.everyoneAccuses(table.players.find((player) => player.secret.word));
    await table.skipReveal();
    await tv.shows(/Enter: (Show the points|Deal case 2)/);
    await table.tv.act("standings", { shown: true });
    await tv.page.reload();
    await tv.shows("takes the lead");
    await until(async () => (await table.look()).night.number === 2 || tv.press(" "));
    await tv.press("?");
    await tv.choose("A night’s points");
    await tv.page.getByText("The last case pays double.").waitFor();
  });

  it("goes from the title card to the how-to-play by the clock alone, and frames no player", async () => {
    const tv = await scene.room.tv(SMALL);
    const view = { ...nightOf(USUAL.names.slice(0, 6)).host("start").view, twist: "judge" };
    assert.ok(!textsOf(await tv.present(view, { now: view.titleAt })).includes("THE JUDGE"));
    await tv.passes(2000);
    assert.ok((await tv.words()).includes("THE JUDGE"));
    const [actors, seated] = [await tv.page.evaluate(ACTORS), Object.values(view.seats).map((seat) => seat.character)];
    assert.deepEqual([new Set(actors).size, actors.filter((actor) => seated.includes(actor))], [3, []]);
    await tv.passes(3100);
    assert.equal(await tv.page.evaluate(SCREEN), "how-to");

    const crowd = nightOf(USUAL.names, { game: "infiltrators" }).host("start").view;
    await tv.present(crowd, { now: crowd.titleAt + 3000 });
    assert.deepEqual(await tv.page.evaluate(ACTORS), ["silhouette", "silhouette"]);
  });

  it("keeps the standings' news until the race is run, and shows it at once on a page that loads late", async () => {
    const tv = await scene.room.tv(SMALL);
    const evening = playsCase(nightOf(USUAL.names.slice(0, 4)), "Ann", { accuses: "Bob" });
    const { view } = evening.joins("Zed");
    async function at(ms) {
      await tv.present(view, { now: view.night.standingsAt + ms });
      await tv.passes(300);
      return tv.words();
    }
    const news = ["+2", "ANN TAKES THE LEAD", "5", "Just arrived"];
    const among = (texts) => news.filter((words) => texts.includes(words));
    assert.deepEqual(
      [among(await at(0)), among(await at(1000)), among(await at(60_000))],
      [["Just arrived"], ["+2", "Just arrived"], news],
    );
  });

  it("names every joint winner and every holder of an award in full", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    const view = nightScreens(LONG.names, LONG)["podium, all level"];
    const pages = [await tv.present(view)];
    for (const _ of [2, 3]) pages.push(await tv.passes(8000, 8000).then(() => tv.labels()));
    const unnamed = (labels) => LONG.names.filter((name) => !textsOf(labels).includes(name));
    assert.deepEqual(unnamed(pages[0].filter(({ x }) => x < 1280)), []);
    assert.deepEqual(unnamed(pages.flat().filter(({ x }) => x > 1280)), []);
    assert.deepEqual(
      textsOf(pages.flat()).filter((words) => /\d more/.test(words)),
      [],
    );
  });
});
