import assert from "node:assert/strict";
import { linePath, lineUpTo } from "../../common/art/line.ts";
import { distance, lengthOf, pointsOf } from "../../common/protocol/points.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { BATCH_MS, LineSender } from "../../phone-client/sketch/line-sender.ts";
import { Pen } from "../../phone-client/sketch/pen.ts";
import { RateLimit } from "../../server/rooms/rate-limit.ts";
import { extended } from "../../server/rules/lines.ts";

/** Moves a touch through these corners, five units at a time. */
function slide(pen, id, ...corners) {
  const points = pointsOf(corners);
  for (const [index, to] of points.slice(1).entries()) {
    const [from, steps] = [points[index], Math.ceil(distance(points[index], to) / 5)];
    for (let step = 1; step <= steps; step += 1)
      pen.move(id, { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
  }
}

function drag(pen, id, ...corners) {
  pen.down(id, pointsOf(corners)[0]);
  slide(pen, id, ...corners);
  return pen;
}

function stroke(pen, id, ...corners) {
  drag(pen, id, ...corners).up(id);
  return pen;
}

/** Loops of this radius, a turn a second, at sixty reports a second. */
function scribble(pen, seconds, radius, afterEach = () => {}) {
  const at = (frame) => ({ x: 500 + radius * Math.cos(frame / 9.5), y: 350 + radius * Math.sin(frame / 9.5) });
  pen.down(1, at(0));
  for (let frame = 1; frame <= seconds * 60; frame += 1) {
    pen.move(1, at(frame));
    if (frame % 4 === 0) afterEach();
  }
  return pen;
}

describe("a line’s curve", () => {
  it("rounds a gentle bend, keeps a sharp corner, and makes a dot of one point", () => {
    assert.equal(linePath([0, 0, 30, 0, 30, 30]), "M0 0C0 0 30 0 30 0C30 0 30 30 30 30");
    assert.equal(linePath([0, 9, 40, 0, 80, 9]), "M0 9C0 9 26.3 0 40 0C53.7 0 80 9 80 9");
    assert.equal(linePath([5, 5, 5, 5]), "M5 5h.1");
    assert.equal(linePath([]), "");
  });

  it("is traced by its length, not by its points", () => {
    assert.deepEqual(lineUpTo([0, 0, 10, 0, 10, 90], 0.5), [0, 0, 10, 0, 10, 40]);
  });
});

describe("the pen", () => {
  it("keeps only the corners of straight strokes, even of one that doubles back", () => {
    const corners = [100, 100, 400, 100, 400, 300, 400, 200];
    assert.deepEqual(stroke(new Pen(), 1, ...corners).points, corners);
  });

  it("shows the line right up to the finger before any of it is a point", () => {
    assert.deepEqual(drag(new Pen(), 1, 100, 100, 130, 100).shown, [100, 100, 130, 100]);
  });

  it("ignores a second finger, during the line and after the first has lifted", () => {
    const pen = drag(new Pen(), 1, 100, 100, 300, 100);
    drag(pen, 2, 310, 110, 600, 600);
    slide(pen, 1, 300, 100, 300, 200);
    pen.up(1);
    slide(pen, 2, 600, 600, 300, 210);
    pen.up(2);
    assert.deepEqual(pen.points, [100, 100, 300, 100, 300, 200]);
  });

  for (const [what, wobble] of Object.entries({ rests: 0, shifts: 25 }))
    it(`goes to the finger that draws, and not to a hand that landed first and ${what}`, () => {
      const pen = drag(new Pen(), 1, 800, 600, 800 + wobble, 600);
      drag(pen, 2, 100, 100, 300, 100);
      slide(pen, 1, 800 + wobble, 600, 900, 650);
      pen.up(2);
      pen.up(1);
      assert.deepEqual(pen.points, [100, 100, 300, 100]);
    });

  for (const ending of ["up", "cancel", "lift"])
    it(`carries on from the line’s end after “${ending}”, and from nowhere else`, () => {
      const pen = drag(new Pen(), 1, 100, 100, 300, 100);
      pen[ending](1);
      stroke(pen, 2, 700, 500);
      stroke(pen, 3, 700, 500, 300, 100);
      assert.deepEqual([pen.points, pen.hasMissed], [[100, 100, 300, 100], true]);
      stroke(pen, 4, 300, 130, 300, 400);
      assert.deepEqual([pen.points, pen.hasMissed], [[100, 100, 300, 100, 300, 400], false]);
    });

  it("makes a dot of a first tap, which another tap leaves and a real line replaces", () => {
    const pen = stroke(stroke(new Pen(), 1, 500, 500), 2, 800, 200);
    assert.deepEqual(pen.points, [500, 500]);
    assert.deepEqual(stroke(pen, 3, 100, 100, 300, 100).points, [100, 100, 300, 100]);
  });

  it("stops at the edge, and goes round it only if the finger comes back", () => {
    assert.deepEqual(stroke(new Pen(), 1, 500, 500, 500, 900, 900, 900).points, [500, 500, 500, 690]);
    const back = stroke(new Pen(), 1, 500, 500, 500, 900, 700, 900, 700, 500);
    assert.deepEqual(back.points, [500, 500, 500, 690, 700, 690, 700, 500]);
  });

  it("has ink for twenty seconds of fast loops, and then stops where it ran out", () => {
    const loops = (seconds) => {
      const pen = new Pen();
      return scribble(pen, seconds, 200, () => pen.catchUp());
    };
    assert.ok(loops(20).used < 1);
    const dry = loops(120);
    assert.equal(dry.points.length, 2 * LIMITS.linePoints);
    assert.deepEqual(dry.shown, dry.points);
    assert.ok(lengthOf(dry.points) > 25_000);
  });
});

/** A pen and the server's rules, with a link between them that delivers only when told to. */
class Wire {
  pen = new Pen();
  line = [];
  batches = [];
  waiting = [];
  refusals = [];
  now = 0;
  limit = new RateLimit(LIMITS.drawsPerSecond);
  sender = new LineSender(this.pen, (batch) => {
    this.batches.push(batch);
    return new Promise((answer) => this.waiting.push({ batch, answer }));
  });

  beat() {
    this.now += BATCH_MS;
    return this.sender.beat(this.line);
  }

  /** The first batch that is waiting meets `refusal`. */
  async deliver(refusal) {
    for (const [index, { batch, answer }] of this.waiting.splice(0).entries()) {
      const allowed = this.limit.allows(this.now) ? extended(batch.restart ? [] : this.line, batch.points) : "too-fast";
      const outcome = (index === 0 && refusal) || allowed;
      if (typeof outcome === "string") this.refusals.push(outcome);
      else this.line = outcome;
      answer(typeof outcome === "string" ? outcome : null);
    }
    await Promise.resolve();
  }

  /** Gives the refusals that the artist was shown. */
  async settle() {
    const shown = [];
    for (let beats = 0; beats < 20; beats += 1) {
      shown.push(this.beat());
      await this.deliver();
    }
    assert.ok(this.sender.isDelivered);
    assert.deepEqual(this.line, this.pen.points);
    return shown.filter(Boolean);
  }

  /** Three batches, of which the second meets `refusal` while the third is on its way. */
  async interrupted(refusal) {
    drag(this.pen, 1, 100, 100, 300, 100);
    this.beat();
    await this.deliver();
    slide(this.pen, 1, 300, 100, 300, 300);
    this.beat();
    slide(this.pen, 1, 300, 300, 500, 300);
    this.beat();
    await this.deliver(refusal);
    return this;
  }
}

describe("sending a line", () => {
  it("does not wait for answers, and counts as delivered only once the last has come", async () => {
    const wire = new Wire();
    scribble(wire.pen, 0.2, 200, () => wire.beat());
    assert.deepEqual([wire.batches.length, wire.sender.isDelivered], [3, false]);
    await wire.deliver();
    assert.deepEqual([wire.line, wire.sender.isDelivered], [wire.pen.points, true]);
  });

  it("stays under its limit when the link stalls for a second and then catches up", async () => {
    const wire = new Wire();
    drag(wire.pen, 1, 20, 100, 100, 100);
    for (let beat = 0; beat < 60; beat += 1) {
      wire.pen.move(1, { x: 100 + 12 * beat, y: 100 });
      wire.beat();
      if (beat > 16) await wire.deliver();
    }
    await wire.settle();
    assert.deepEqual(wire.refusals, []);
  });

  for (const refusal of ["too-fast", "paused", "not-sent"])
    it(`sends all of it again after “${refusal}”, so that it has no gap`, async () => {
      const wire = await new Wire().interrupted(refusal);
      assert.deepEqual(await wire.settle(), []);
      assert.deepEqual(wire.line, [100, 100, 300, 100, 300, 300, 500, 300]);
    });

  it("shows any other refusal once, and takes the server’s line", async () => {
    const wire = await new Wire().interrupted("server-error");
    assert.deepEqual(await wire.settle(), ["server-error"]);
    assert.deepEqual(wire.pen.points, [100, 100, 300, 100, 500, 300]);
  });

  it("gives a restarted server the longest line again, in batches that it takes", async () => {
    const wire = new Wire();
    scribble(wire.pen, 120, 200).up(1);
    await wire.settle();
    wire.sender.linkLost();
    wire.line = [];
    await wire.settle();
    assert.deepEqual([wire.line.length, wire.refusals], [2 * LIMITS.linePoints, []]);
  });

  it("takes the server’s line after a reload, and wipes it at “Start again”", async () => {
    const wire = Object.assign(new Wire(), { line: [100, 100, 300, 100] });
    await wire.settle();
    stroke(wire.pen, 1, 300, 100, 300, 300);
    await wire.settle();
    wire.pen.startAgain();
    await wire.settle();
    assert.deepEqual(wire.batches, [{ points: [300, 300] }, { points: [], restart: true }]);
  });
});
