// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
import assert from "node:assert/strict";
import { has, Party, until, useServer } from "./harness.ts";

const TO_VOTE = "deal clues vote";
const OUT = "reveal:count reveal:unmask";
const TIE = "reveal:count reveal:tie";
const GUESS = "guess reveal:guess reveal:verdict";
const PUNCHLINES = ["tie", "unmask", "verdict"];

const shownIn = (party, name) => party.shown.findLast((state) => state.name === name);
const gains = (party, players) => players.map(({ id }) => party.state.seats[id].gained);

describe("released: the order of each game", () => {
  const server = useServer();

  async function dealt(players, settings) {
    const party = await Party.open(server.url, players);
    const sides = await party.deal(settings);
    await party.toVote();
    return { party, ...sides };
  }

  async function voteOut(party, suspect, only) {
    await party.accuse(suspect);
    await party.skipReveal(only);
  }

  async function guess(party, guesser, text, only) {
    await guesser.act("guess", { text });
    await party.skipReveal(only);
  }

  async function tie(party, first, second, only) {
    await party.tie(first, second);
    await party.skipReveal(only);
  }

  async function caughtAtItsOwnPace(game) {
    const { party, odd, table, word } = await dealt(4, { game });
    await voteOut(party, odd[0], PUNCHLINES);
    await guess(party, odd[0], "zzz", PUNCHLINES);
    assert.equal(
      await party.order(),
      `${TO_VOTE} reveal:count reveal:decider reveal:accused reveal:unmask ${GUESS} result`,
    );
    const { id, secret } = odd[0];
    const hidden = { [id]: { role: "", inPlay: true } };
    has(party.shown.slice(3, -1), [
      { duration: 4800, ballotsCast: 4, accusedId: "" },
      { duration: 800, ballots: { length: 4, 0: { voterId: String, suspectId: String } }, accusedId: "" },
      { duration: 1400, accusedId: id, tied: [], seats: hidden },
      { duration: 2200, seats: { [id]: { role: "impostor", inPlay: false } } },
      { duration: 0, guesserId: id, word: "" },
      { duration: 2400, guess: { seatId: id, text: "zzz", verdict: "" } },
      { duration: 2200, guess: { verdict: "wrong" }, winner: "" },
    ]);
    assert.ok(shownIn(party, "reveal:count").ballots.length < 4);
    has(party.state, { game, winner: "table", ending: "wrong-guess", word, twin: secret.word });
    assert.equal(secret.word === "", game === "impostor");
    has(party.state.seats, {
      [id]: { role: "impostor", shownWord: secret.word, score: 0, inPlay: false },
      [table[0].id]: { role: "civilian", shownWord: word, score: 1, gained: 1, inPlay: true },
    });
    const ballot = party.state.pastBallots.find(({ voterId }) => voterId === table[0].id);
    has([party.state.pastBallots.length, ballot], [4, { vote: 1, suspectId: id }]);
  }

  async function drawnAtItsOwnPace() {
    const { party, table } = await dealt(6, { game: "infiltrators", infiltrators: 1 });
    await tie(party, table[0], table[1], PUNCHLINES);
    await tie(party, table[0], table[1], PUNCHLINES);
    const [count, draw] = ["reveal:count reveal:decider", "reveal:draw reveal:accused reveal:unmask"];
    assert.equal(await party.order(), `${TO_VOTE} ${count} reveal:tie vote ${count} ${draw} clues`);
    const tied = [table[0].id, table[1].id];
    has(shownIn(party, "reveal:tie"), { duration: 2600, tied, accusedId: "" });
    has(shownIn(party, "reveal:count"), { duration: 3200, revote: true });
    has(shownIn(party, "reveal:draw"), { duration: 2200, tied, accusedId: "" });
    assert.ok(tied.includes(shownIn(party, "reveal:accused").accusedId));
    has(party.state, { round: 2, order: { length: 5 }, lineup: { length: 6 } });
  }

  async function turnRunsOut() {
    const party = await Party.open(server.url, 3);
    await party.deal({ turnSeconds: 10 });
    const { speakerId, deadline } = await party.tv.act("skip");
    const pulses = [];
    party.tv.room.onMessage("~", () => pulses.push(Date.now()));
    has(await party.tv.room.request("sync", { pulse: true }), { ok: true });
    await until(() => party.state.clues.length > 0 && pulses.length > 1);
    assert.ok(Date.now() >= deadline);
    has(party.state.clues[0], { seatId: speakerId, passed: true });
  }

  // These take real time, so they play while the other tests run, and are awaited last.
  const slow = {
    "stages a catch in Impostor": () => caughtAtItsOwnPace("impostor"),
    "stages a catch in One Word Unites": () => caughtAtItsOwnPace("one-word-unites"),
    "stages a tie, a revote and a draw in Infiltrators": drawnAtItsOwnPace,
    "passes a turn that runs out, and sends pulses meanwhile": turnRunsOut,
  };
  const playing = {};
  before(() => {
    for (const [title, play] of Object.entries(slow)) (playing[title] = play()).catch(() => undefined);
  });

  for (const game of ["impostor", "one-word-unites"]) {
    it(`${game}: the impostor wins by a right guess, after a revote`, async () => {
      const { party, odd, table, word } = await dealt(4, { game });
      await tie(party, odd[0], table[0]);
      has(party.state, { phase: "vote", revote: true, ballotsCast: 0 });
      assert.deepEqual(new Set(party.state.candidates), new Set([odd[0].id, table[0].id]));
      await table[1].refused("not-a-candidate", "vote", { seatId: table[2].id });
      await voteOut(party, odd[0]);
      await guess(party, odd[0], word.toUpperCase());
      assert.equal(await party.order(), `${TO_VOTE} ${TIE} vote ${OUT} ${GUESS} result`);
      has(party.state, { winner: "impostors", ending: "right-guess", guess: { verdict: "right" } });
      has(party.state.pastBallots, { length: 8, 0: { vote: 1 }, 7: { vote: 2 } });
      assert.deepEqual(gains(party, [...odd, ...table]), [1, 0, 0, 0]);
    });

    it(`${game}: the impostor wins when an innocent is out`, async () => {
      const { party, table } = await dealt(3, { game });
      await voteOut(party, table[0]);
      assert.equal(await party.order(), `${TO_VOTE} ${OUT} result`);
      has(party.state, { winner: "impostors", ending: "innocent-out" });
    });

    it(`${game}: the impostor wins by a second tie`, async () => {
      const { party, table } = await dealt(4, { game });
      await tie(party, table[0], table[1]);
      await tie(party, table[0], table[1]);
      assert.equal(await party.order(), `${TO_VOTE} ${TIE} vote ${TIE} result`);
      has(party.state, { winner: "impostors", ending: "second-tie" });
    });

    it(`${game}: the table wins when the guess is skipped`, async () => {
      const { party, odd } = await dealt(3, { game });
      await voteOut(party, odd[0]);
      has(await party.tv.act("skip"), { notice: { kind: "skipped-guess" }, guess: { text: "", verdict: "wrong" } });
      await party.skipReveal();
      assert.equal(await party.order(), `${TO_VOTE} ${OUT} guess reveal:verdict result`);
      has(party.state, { winner: "table", ending: "wrong-guess" });
    });
  }

  it("infiltrators: the table wins once the Amnesiac and the Infiltrator are out", async () => {
    const { party, odd, table } = await dealt(5, { game: "infiltrators", infiltrators: 1, amnesiac: true });
    const [amnesiac, infiltrator] = odd.toSorted((a, b) => a.secret.word.length - b.secret.word.length);
    await voteOut(party, amnesiac);
    await guess(party, amnesiac, "zzz");
    has(party.state, { round: 2, seats: { [amnesiac.id]: { role: "amnesiac", inPlay: false, shownWord: "" } } });
    await party.toVote();
    await amnesiac.refused("not-in-play", "vote", { seatId: infiltrator.id });
    await voteOut(party, infiltrator);
    assert.equal(await party.order(), `${TO_VOTE} ${OUT} ${GUESS} clues vote ${OUT} result`);
    has(party.state, { winner: "table", ending: "impostors-out", twin: infiltrator.secret.word });
    has(party.state.seats[infiltrator.id], { role: "infiltrator" });
    assert.deepEqual(gains(party, [...odd, ...table]), [0, 0, 1, 1, 1]);
  });

  it("infiltrators: the impostors win when they are as many as the table", async () => {
    const { party, odd, table } = await dealt(4, { game: "infiltrators" });
    await voteOut(party, table[0]);
    await party.toVote();
    await voteOut(party, table[1]);
    assert.equal(await party.order(), `${TO_VOTE} ${OUT} clues vote ${OUT} result`);
    has(party.state, { winner: "impostors", ending: "outnumbered" });
    assert.deepEqual(gains(party, [...odd, ...table]), [1, 0, 0, 0]);
  });

  it("infiltrators: the impostors win by the Amnesiac's right guess", async () => {
    const { party, odd, word } = await dealt(3, { game: "infiltrators", infiltrators: 0, amnesiac: true });
    await voteOut(party, odd[0]);
    await guess(party, odd[0], word);
    assert.equal(await party.order(), `${TO_VOTE} ${OUT} ${GUESS} result`);
    has(party.state, { winner: "impostors", ending: "right-guess" });
  });

  for (const title of Object.keys(slow)) it(title, () => playing[title]);
});
