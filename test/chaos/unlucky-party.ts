import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { GAME_IDS, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { seededChance } from "../support/chance.ts";
import { deckOf, EVERY_GAMES_PACKS, MARKED_WORDS } from "../support/packs.ts";
import { awaitedAction } from "../support/random-play.ts";
import { savedParty } from "../support/saved.ts";
import { until } from "../support/until.ts";

/** Without the fields that come from the room and not from the saved party. */
const lasting = (view) => ({ ...view, packs: [], hostAwaySince: 0, deadline: 0, audience: null });
const DECK = deckOf(EVERY_GAMES_PACKS);

const holds = (ballots, seatId, named) =>
  ballots.some(({ voterId, suspectId }) => voterId === seatId && suspectId === named);

/** The moves that need not end a step, each with where the saved match shows it. */
const IS_KEPT = {
  ready: ({ stage }, seatId) => stage.ready.includes(seatId),
  point: ({ stage }, seatId, named) => stage.pointing[seatId] === named,
  vote: ({ stage }, seatId, named) => holds(stage.ballots, seatId, named),
  answer: ({ stage }, seatId) => stage.given.some((clue) => clue.seatId === seatId),
  // A line in progress is not saved. `checkLines` sees to the finished ones.
  draw: () => true,
  tip: ({ tips }, seatId, named) => holds(tips, seatId, named),
};

function withLineInProgress(party, { strokes }) {
  const { match } = party;
  if (match?.stage.phase !== "drawing" || strokes.length === 0) return party;
  const { points, restarts } = strokes.at(-1);
  return { ...party, match: { ...match, stage: { ...match.stage, points, restarts } } };
}

function tipIn({ players, tv }) {
  const prisoner = players.find(({ secret }) => secret.may.includes("tip") && !secret.tip);
  return prisoner && [prisoner.id, "tip", { seatId: tv.view.order[0] }];
}

/** One party, played at random by bare connections while things go wrong. */
export class UnluckyParty {
  /** Connections that have gone, whose last frames are still to be read. */
  unchecked = [];
  answered;
  lines = [];
  guests = 0;
  /** The points that each seat has been seen to win, counted here and not taken from the server. */
  points = new Map();
  /** By seat: every word that it has held. Words shown at a result are under "". */
  allowed = new Map([["", new Set()]]);
  scored = 0;
  /** Every other party plays nights. */
  cases;
  run;
  table;
  chance;

  constructor(run, table, seed) {
    Object.assign(this, { run, table, chance: seededChance(seed), cases: seed % 2 === 0 ? 3 : 0 });
  }

  get screens() {
    return [this.table.tv, ...this.table.players];
  }

  saved() {
    return savedParty(this.run.server.dataDir, this.table.code);
  }

  /** Every screen agrees with the saved party, and has been sent no word that it may not know. */
  async check() {
    let party, views;
    const expected = (screen) =>
      lasting(
        viewFor(
          { ...withLineInProgress(party, views[0]), ownPacks: [] },
          [screen.id],
          { now: 0, deck: DECK, online: new Set(this.screens.map(({ id }) => id)) },
          { hasTv: true },
        ),
      );
    // A clock can move the party on, and a close can be on its way, while we look. Then we look again.
    const agrees = async () => {
      await this.table.look();
      [party, views] = [this.saved(), this.screens.map((screen) => lasting(screen.view))];
      return isDeepStrictEqual(views, this.screens.map(expected));
    };
    await until(agrees).catch(() => assert.deepEqual(views, this.screens.map(expected)));
    this.note(party);
    this.checkLines(party);
    for (const screen of this.screens) this.checkQuestions(screen, party);
    for (const screen of this.screens) this.checkWire(screen);
    this.run.count("checks");
  }

  note({ match, matchNumber }) {
    for (const { id, card } of match?.players ?? [])
      this.allowed.set(id, new Set([...(this.allowed.get(id) ?? []), card.word?.text]));
    if (match?.stage.phase !== "result" || this.scored === matchNumber) return;
    for (const word of [match.entry.word, match.entry.twin]) this.allowed.get("").add(word?.text);
    const { winner, seats, night, pastBallots } = this.table.tv.view;
    const calledIt = (id) => pastBallots.some(({ voterId, suspectId }) => voterId === id && suspectId === "all");
    if (night.number === 1) this.points.clear();
    for (const { id, side, left } of match.players) {
      const { score, gained, points, jested } = seats[id];
      const won = !left && winner === (side === "table" ? "table" : "impostors") && (!match.paranoia || calledIt(id));
      const wins = Number(won || (jested && !left && winner !== "void"));
      if (this.cases > 0) assert.equal(points.win, Number(won) * (night.double ? 4 : 2));
      // Nobody sees the points that a latecomer to a night starts on until they have played.
      const before = this.points.get(id) ?? (night.number > 1 ? score - gained : 0);
      this.points.set(id, before + (this.cases > 0 ? gained : wins));
      assert.equal(score, this.points.get(id), "a point was lost, or given twice");
    }
    if (match.twist) this.run.count("twists");
    if (night.over) this.run.count("nights");
    this.scored = matchNumber;
    this.run.count("matches");
  }

  /** Each turn that was answered has the line that its artist saw. */
  checkLines({ match, matchNumber }) {
    for (const { seatId, lap, points } of this.lines.filter((line) => line.matchNumber === matchNumber)) {
      assert.deepEqual(match.clues.find((clue) => clue.seatId === seatId && clue.lap === lap).points, points);
      this.run.count("lines");
    }
  }

  checkQuestions(screen, { match }) {
    if (!match?.entry.word.asks || match.stage.phase === "result") return;
    const own = match.players.find(({ id }) => id === screen.id)?.card.word.text;
    const hidden = [match.entry.word.text, match.entry.twin.text].filter(
      (text) => text !== own && text !== this.table.tv.view.question,
    );
    assert.ok(!hidden.some((text) => Buffer.concat(screen.frames).includes(text)), `a question reached "${screen.id}"`);
    this.run.count("questions");
  }

  checkWire(screen) {
    const sent = Buffer.concat(screen.frames.splice(0)).toString("latin1").match(MARKED_WORDS) ?? [];
    const leaked = sent.filter((word) => !this.allowed.get("").has(word) && !this.allowed.get(screen.id)?.has(word));
    assert.deepEqual(leaked, [], `a word reached seat "${screen.id}"`);
  }

  async replace(screen, reconnect) {
    const fresh = await reconnect();
    assert.equal(fresh.id, screen.id);
    this.unchecked.push(screen);
    if (screen === this.table.tv) this.table.tv = fresh;
    else this.table.players[this.table.players.indexOf(screen)] = fresh;
  }

  /** Sends what the match is waiting for, `times` times at once. Gives how many were accepted. */
  async play(times = 1) {
    const { table, chance } = this;
    const view = await table.look();
    const [seatId, name, fields] = (chance(4) === 0 && tipIn(table)) || awaitedAction(view, chance);
    if (name === "start") {
      await this.check();
      while (table.players.length < 3 + chance(7)) await table.seat(`Guest ${(this.guests += 1)}`);
      await table.tv.act("configure", {
        game: GAME_IDS[chance(GAME_IDS.length)],
        amnesiac: chance(2) === 0,
        infiltrators: 1 + chance(2),
        turnSeconds: 0,
        talkSeconds: chance(2) * 180,
        cases: this.cases,
        twists: TWIST_IDS.filter(() => chance(3) > 0),
        packs: ["extra/marked"],
      });
    }
    const screen = table.byId(seatId) ?? table.tv;
    const replies = await Promise.all(
      Array.from({ length: times }, () => screen.room.request(name, { step: view.step, ...fields })),
    );
    const accepted = replies.filter((reply) => reply.ok).length;
    for (const { ok, reason } of replies)
      assert.ok(ok || reason === "stale" || reason === "too-fast", `${name} was refused: ${reason}`);
    // These can be repeated, and come to the same thing.
    assert.ok(accepted <= 1 || name in IS_KEPT, `${name} was done twice`);
    const line = name === "clue" && view.strokes.at(-1);
    if (accepted > 0 && line?.points?.length > 0) this.lines.push({ ...line, matchNumber: view.matchNumber });
    if (accepted > 0)
      [this.answered, this.run.counts.actions] = [
        { step: view.step, name, seatId, fields },
        this.run.counts.actions + 1,
      ];
    else await sleep(50);
  }

  /** After a kill: the last action that was answered is in the saved party. */
  checkNothingLost() {
    const { step, name, seatId, fields } = this.answered ?? { step: -1 };
    const party = this.saved();
    assert.ok(
      party.step > step || IS_KEPT[name]?.(party.match, seatId, fields?.seatId),
      `an answered ${name} was lost`,
    );
  }

  async fault(kind) {
    const { table, chance } = this;
    const screen = this.screens[chance(this.screens.length)];
    if (kind === "drops") await this.replace(screen, () => screen.drop().then(() => screen.rejoin()));
    if (kind === "reloads") await this.replace(screen, () => screen.rejoin().finally(() => screen.drop()));
    if (kind === "duplicates") await this.play(2);
    if (kind === "removals") {
      const [gone] = table.players.splice(chance(table.players.length), 1);
      if (!gone) return;
      await until(async () => (await table.tv.try("remove", { seatId: gone.id })).ok || sleep(50));
      this.answered = undefined;
      this.unchecked.push(gone);
    }
    this.run.count(kind);
    await this.checkAfterFault();
  }

  async checkAfterFault() {
    await this.check();
    for (const old of this.unchecked.splice(0)) this.checkWire(old);
  }

  async step() {
    const roll = this.chance(100);
    const kind = roll < 3 ? "drops" : roll < 6 ? "reloads" : roll < 10 ? "duplicates" : roll < 11 ? "removals" : null;
    await (kind ? this.fault(kind) : this.play());
  }
}
