import assert from "node:assert/strict";
import { TRACE_MS } from "../../common/protocol/read-view.ts";
import { onScreen, PAPER } from "../../tv-client/sketch/layout.ts";
import { PICK_MS } from "../../tv-client/sketch/lines.ts";
import { atTheEasel, draws, easelScreens } from "../support/easel.ts";
import { faultsIn } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG } from "../support/long-words.ts";
import { until } from "../support/until.ts";

const SMALL = { viewport: { width: 960, height: 540 } };
const BLANK = "#FFF9E9";
const COATS = { fox: "#3F8FE0", frog: "#F2704B", panda: "#5DBB63", "pig-face": "#2EC4B6" };
const coatOf = (view, id) => COATS[view.seats[id].character];

/** The colour that the TV's canvas has at a point of the sheet. */
function colourAt(tv, paper, x, y) {
  const at = onScreen(paper, { x, y });
  return tv.page.evaluate(`"#" + Array.from(game.context.getImageData(${at.x / 2}, ${at.y / 2}, 1, 1).data.slice(0, 3),
    (value) => value.toString(16).padStart(2, "0")).join("").toUpperCase()`);
}

describe("Sketch on the TV @long", function () {
  const scene = useLivingRoom(this);

  it("shows a line as it grows, wipes it at a restart, keeps it through a reload, and lets the host strike it", async () => {
    const tv = await scene.room.tv(SMALL);
    const table = await scene.puppets(3, tv);
    const view = await table.deal({ game: "sketch", turnSeconds: 120 });
    await table.everyoneReady();
    const [first, second] = view.order.map((id) => table.byId(id));
    const turns = (x, y, colour) =>
      until(async () => (await colourAt(tv, PAPER.studio, x, y)) === colour, `${x}, ${y} to be ${colour}`);

    await first.act("draw", { points: [400, 300, 600, 300] });
    await turns(450, 300, coatOf(view, first.id));
    await first.act("draw", { points: [400, 600], restart: true });
    await turns(450, 300, BLANK);
    await first.act("draw", { points: [900, 600] });
    await first.act("clue");
    await second.act("draw", { points: [400, 400, 900, 400] });
    await tv.page.reload();
    await tv.shows("has the pen");
    await turns(500, 600, coatOf(view, first.id));
    await turns(500, 400, coatOf(view, second.id));

    await tv.choose("Strike a line", `Strike ${view.seats[first.id].name}’s first line`);
    await turns(500, 600, BLANK);
    await turns(500, 400, coatOf(view, second.id));
    await table.disperse();
  });

  it("traces a computer player’s line, picks lines out with their owner, and replays them with the impostor’s marked", async () => {
    const tv = await scene.room.tv(SMALL);
    const evening = atTheEasel(["Ann", "Bob", "Cat", "Dan"]).everyoneIsReady();
    const [ann, dan] = [coatOf(evening.view, evening.ids.Ann), coatOf(evening.view, evening.ids.Dan)];
    const { now } = evening.world;
    await tv.present(evening.view, { now });
    const { view } = evening.does("Ann", "draw", { points: [100, 650, 900, 650] });
    view.seats[evening.ids.Ann].bot = true;
    await tv.present(view, { now, fresh: false });
    const ends = async (paper) => [await colourAt(tv, paper, 300, 650), await colourAt(tv, paper, 800, 650)];
    await tv.passes(TRACE_MS / 2, 250);
    assert.deepEqual(await ends(PAPER.studio), [ann, BLANK]);
    await tv.passes(TRACE_MS / 2, 250);
    assert.deepEqual(await ends(PAPER.studio), [ann, ann]);

    draws(evening.does("Ann", "clue"), 2).does("Dan", "draw", { points: [700, 30, 980, 30] });
    await tv.present(draws(evening.does("Dan", "clue")).view, { now });
    const both = async (paper) => [await colourAt(tv, paper, 300, 650), await colourAt(tv, paper, 960, 30)];
    assert.deepEqual(await both(PAPER.gallery), [ann, dan]);
    await tv.passes(2 * PICK_MS, 250);
    assert.ok((await tv.words()).includes("Drawn by Ann"));
    const [hers, his] = await both(PAPER.gallery);
    assert.ok(hers === ann && his !== dan && his !== BLANK, `${hers} and ${his}`);

    await tv.present(evening.votesOut("Ann").view, { now, fresh: false });
    assert.deepEqual(await both(PAPER.result), [BLANK, BLANK]);
    await tv.passes(2250, 250);
    assert.deepEqual(await both(PAPER.result), [ann, BLANK]);
    await tv.passes(12_000, 500);
    assert.deepEqual(await both(PAPER.result), [ann, dan]);
    assert.deepEqual(
      [await colourAt(tv, PAPER.result, 300, 667), await colourAt(tv, PAPER.result, 960, 13)],
      [BLANK, "#FF8F80"],
    );
    assert.ok((await tv.words()).includes("sailing boat"));
  });

  for (const [language, players] of Object.entries({ en: 3, es: 6, fr: 9, de: 12 }))
    it(`fits every screen, for ${players} long names in ${language}`, async () => {
      const tv = await scene.room.tv({
        viewport: { width: 480, height: 270 },
        reducedMotion: "reduce",
        locale: language,
      });
      const { title: _, ...views } = easelScreens(LONG.names.slice(0, players), { language });
      const broken = (labels) => labels.filter((label) => label.broken).map(({ text }) => `“${text}” is broken`);
      assert.deepEqual(await faultsIn(tv, views, broken), []);
    });
});
