import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { useApp } from "../support/app.ts";
import { packOf, questionEntry, WORDLESS_PACKS } from "../support/packs.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

const PATCH = 15;
const marksSentTo = ({ frames }) =>
  new Set(
    Buffer.concat(frames)
      .toString("latin1")
      .match(/zq(?:left|right)\d+[a-z]+?w/g),
  );
const patchesSince = ({ frames }, mark) => Buffer.concat(frames.slice(mark).filter(([kind]) => kind === PATCH));

describe("lines and answers on the wire", () => {
  const questions = { ...packOf("questions", []), entries: [questionEntry(0)] };
  const served = useApp(() => ({ catalogue: new Catalogue([WORDLESS_PACKS[0], questions]) }));

  async function begun(game, players) {
    const table = await served.gather(players);
    const join = (options) => Puppet.join(served.url, { code: table.code, ...options });
    await table.deal({ game, turnSeconds: 0 });
    await table.everyoneReady();
    const onlookers = [table.tv, await join({ as: "audience" }), await join({ name: "Late" })];
    const look = () => Promise.all([...onlookers, ...table.players].map((screen) => screen.sync()));
    return { table, onlookers, look };
  }

  it("sends no question but a phone's own until the answers are up, and the odd one never before the result", async () => {
    const { table, onlookers, look } = await begun("odd-question", 4);
    const own = table.players.map(({ secret }) => secret.question);
    for (const player of table.players.slice(1)) await player.act("answer", { number: 1 });
    await table.players[0].act("answer", { number: 1 });
    await table.tv.act("pause", { paused: true });
    await look();
    // Onlookers are sent what has been shown in every language.
    const inEnglish = (marks) => new Set(Array.from(marks, (mark) => mark.replace(/..w$/, "enw")));
    const sent = () => [...table.players, ...onlookers].map(marksSentTo).map(inEnglish);
    const expected = (...shown) => [...own.map((one) => [one]), [], [], []].map((one) => new Set([...one, ...shown]));
    // Unless the machine was so slow that the question dropped before the pause.
    assert.deepEqual(sent(), expected(...[table.tv.view.question].filter(Boolean)));
    await table.tv.act("openVote");
    await look();
    assert.deepEqual(sent(), expected(own.find((one, at) => own.indexOf(one) < at)));
  });

  it("sends everyone but the answerer the same bytes, whatever the answer", async () => {
    const { table, onlookers, look } = await begun("odd-question", 4);
    const [ann, ...others] = table.players;
    await table.tv.act("guard", { inspector: false });
    await ann.act("answer", { number: 7391 });
    await look();
    const marks = [...others, ...onlookers].map(({ frames }) => frames.length);
    await ann.act("answer", { number: 8642 });
    await look();
    for (const [at, screen] of [...others, ...onlookers].entries()) {
      assert.ok(patchesSince(screen, marks[at]).length <= 1);
      assert.ok(!Buffer.concat(screen.frames).includes("7391"));
    }
    assert.ok(Buffer.concat(ann.frames).includes("7391"));
  });

  it("keeps Sketch's word, picture and outline from the impostor and the room", async () => {
    const { table, onlookers, look } = await begun("sketch", 4);
    await table.players[0].act("draw", { points: [1, 2, 3, 4] });
    await table.everyoneSpeaks();
    await look();
    const sizes = [...table.players, ...onlookers].map((screen) => marksSentTo(screen).size);
    assert.deepEqual(sizes, [...table.players.map(({ secret }) => (secret.role ? 0 : 3)), 0, 0, 0]);
    assert.equal(sizes.filter(Boolean).length, 3);
  });

  it("sends only a line's new points, and saves it once, when its turn ends", async () => {
    const { table } = await begun("sketch", 3);
    const [artist] = table.players;
    const { claim } = served.colyseus.getRoomById(table.tv.room.roomId).dispatcher.live;
    const [save, saved] = [claim.save.bind(claim), []];
    claim.save = (party) => (saved.push(party.match.clues[0]?.points), save(party));
    await artist.act("draw", { points: Array(400).fill(300) });
    const mark = await table.look().then(() => table.tv.frames.length);
    await artist.act("draw", { points: [900, 600, 901, 601, 902, 602, 903, 603] });
    await table.look();
    assert.ok(patchesSince(table.tv, mark).length < 80);
    await artist.act("clue");
    assert.deepEqual(
      saved.map((points) => points.length),
      [408],
    );
  });

  it("keeps every screen's line right through restarts, one that joins meanwhile too", async () => {
    const { table } = await begun("sketch", 3);
    const [artist] = table.players;
    for (const points of [[1, 2, 3, 4, 5, 6], [7, 8], [], [9, 10, 11, 12], [1, 1, 2, 2, 3, 3]]) {
      const [late] = await Promise.all([table.tv.rejoin(), artist.act("draw", { points, restart: true })]);
      await artist.act("draw", { points: [50, 60] });
      await Promise.all([late.sync(), table.look()]);
      for (const screen of [late, ...table.players])
        assert.deepEqual(screen.view.strokes[0].points, [...points, 50, 60]);
    }
  });

  it("gives a late screen the whole of the fullest sheet there can be, on the podium too", async () => {
    const table = await served.gather(12);
    await table.deal({ game: "sketch" });
    await table.disperse();
    const claim = await until(
      async () => !served.colyseus.getRoomById(table.tv.room.roomId) && served.store.claim(table.code),
    );
    const { match } = claim.party;
    const points = Array.from({ length: LIMITS.linePoints * 2 }, (_, at) => 300 + (at % 400));
    match.clues = [1, 2].flatMap((lap) =>
      match.players.map(({ id }) => ({ seatId: id, round: 1, lap, kind: "stroke", points })),
    );
    match.stage = { phase: "result", ending: "second-tie" };
    await claim.save({ ...claim.party, podium: true });
    const { strokes, night } = (await table.players[0].rejoin()).view;
    for (const sheet of [strokes, night.sketch.strokes])
      assert.deepEqual(
        sheet.map((one) => one.points),
        Array(24).fill(points),
      );
  });
});
