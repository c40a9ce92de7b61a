import assert from "node:assert/strict";
import { distance } from "../../common/protocol/points.ts";
import { en } from "../../common/locales/en/index.ts";
import { useLocale } from "../../common/locales/text.ts";
import { narration } from "../../common/present/narration.ts";
import { TRACE_MS } from "../../common/protocol/read-view.ts";
import { clearingBeside, samplesOf } from "../../tv-client/sketch/clearing.ts";
import { galleryBenches, PAPER, studioBench, studioPaper } from "../../tv-client/sketch/layout.ts";
import * as lines from "../../tv-client/sketch/lines.ts";
import { atTheEasel, draws, lineAt } from "../support/easel.ts";

const { GLIDE_MS, PICK_MS, marksOf, pickedId, replayAt, tracedShare, traceOf } = lines;
const start = (settings) => atTheEasel(["Ann", "Bob", "Cat", "Dan"], settings).everyoneIsReady();
const adds = (evening, points, restart) => evening.does(evening.speaker, "draw", { points, restart }).view;
const shown = (trace, now) => Math.round(tracedShare(trace, now) * trace.to);

describe("the TV’s easel", () => {
  before(() => useLocale(en));

  it("glides to each batch before the next is due, never backwards, and starts from nothing after a restart", () => {
    const evening = start();
    const first = traceOf(null, adds(evening, [0, 0, 90, 0]), 1000, true);
    assert.deepEqual([shown(first, 1000), shown(first, 1005), shown(first, 1000 + GLIDE_MS)], [54, 72, 90]);
    assert.equal(traceOf(first, evening.view, 1010, true), first);
    const early = traceOf(first, adds(evening, [150, 0]), 1005, true);
    assert.deepEqual([shown(early, 1005), shown(early, 1005 + GLIDE_MS)], [119, 150]);
    const again = traceOf(early, adds(evening, [0, 0, 0, 300], true), 2000, true);
    assert.deepEqual([again.from, again.to], [0, 300]);
  });

  it("traces a computer player’s line slowly, and shows any line whole on a page that comes late", () => {
    const view = adds(start(), [0, 0, 100, 0]);
    view.seats[view.speakerId].bot = true;
    const trace = traceOf(null, view, 0, true);
    assert.deepEqual([shown(trace, TRACE_MS / 2), shown(trace, TRACE_MS)], [51, 100]);
    assert.equal(shown(traceOf(null, view, 0, false), 0), 100);
  });

  it("marks each turn in the tray, and tells a screen reader what became of the last", () => {
    const evening = draws(start(), 1);
    assert.match(narration(evening.view), /^Ann added a line · Bob has the pen · .*Getting around/);
    assert.match(narration(evening.does("Bob", "clue").view), /^Bob: Passed · Cat has the pen/);
    adds(evening, [5, 5]);
    const { view } = evening.host("strike", { seatId: evening.ids.Cat, round: 1, lap: 1 });
    assert.match(narration(view), /^Cat: Struck · Dan has the pen/);
    assert.deepEqual(
      view.order.map((id) => marksOf(view, id).join()),
      ["drawn,to-come", "none,to-come", "none,to-come", "drawing,to-come"],
    );
  });

  it("picks out in turn everyone who has a line, after a look at the whole, and in a revote only the tied", () => {
    const evening = draws(draws(start().does("Ann", "clue"), 3).does("Ann", "clue"));
    const turns = (count) =>
      evening.namesOf(Array.from({ length: count }, (_, beat) => pickedId(evening.view, beat * PICK_MS)));
    assert.deepEqual(turns(8), ["", "", "Bob", "Cat", "Dan", "", "", "Bob"]);
    evening.votes({ Bob: 2, Dan: 2 });
    assert.deepEqual(turns(5), ["", "", "Bob", "Dan", ""]);
  });

  it("replays every line in order, lingers on the impostor’s, and ends well before a night’s standings", () => {
    const { view } = draws(start({ cases: 3 })).votesOut("Ann");
    const moments = Array.from({ length: view.duration / 50 }, (_, tick) => replayAt(view, tick * 50));
    const ticksOn = (line) => moments.filter(({ done, share }) => done === line && share > 0).length;
    const order = moments.map(({ done }) => done);
    assert.deepEqual([moments[0], [...new Set(order)]], [{ done: 0, share: 0 }, [0, 1, 2, 3, 4, 5, 6, 7, 8]]);
    assert.ok(ticksOn(3) > 1.8 * ticksOn(2));
    assert.deepEqual([replayAt(view, view.duration - 4900).done, replayAt(view, Infinity).done], [8, 8]);
  });

  it("lays an owner’s face beside their line, on the sheet and off the line, even for a dot in a corner", () => {
    for (const line of [[0, 0], [1000, 700], ...Array.from({ length: 12 }, (_, turn) => lineAt(turn))]) {
      const own = samplesOf(line);
      const at = clearingBeside(own, [], { width: 60, height: 60 });
      const gap = Math.min(...own.map((point) => distance(point, at)));
      assert.ok(gap > 36 && gap < 70, `${gap} from ${line.join()}`);
      assert.ok(at.x >= 30 && at.x <= 970 && at.y >= 30 && at.y <= 670);
    }
  });

  it("seats every size of table clear of the sheet", () => {
    for (let players = 3; players <= 12; players += 1)
      for (const [paper, seated, spots] of [
        [studioPaper(players - 1), players - 1, studioBench(players - 1).spots],
        [PAPER.gallery, players, galleryBenches(players).flatMap((bench) => bench.spots)],
      ]) {
        assert.equal(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size, seated);
        for (const { x, pitch } of spots)
          assert.ok(x + pitch / 2 < paper.left || x - pitch / 2 > paper.left + paper.width);
      }
  });
});
