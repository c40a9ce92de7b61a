// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
import assert from "node:assert/strict";
import { has, Party, until, useServer } from "./harness.ts";

describe("released: the actions of a match", () => {
  const server = useServer();

  async function gather(players) {
    const party = await Party.open(server.url, players);
    await party.upload("word,twin,category\nmoon,sun,Sky\n");
    return party;
  }

  it("deals each card to its owner alone, and begins when all are ready", async () => {
    const party = await gather(3);
    const [ann, bob, cat] = party.players;
    const ids = [ann.id, bob.id, cat.id];
    const { odd, word } = await party.deal({ categoryHint: true });
    assert.match(word, /^(moon|sun)$/);
    has(odd, [{ secret: { word: "", vote: "" } }]);
    has(party.state, { phase: "deal", matchNumber: 1, howTo: true, category: "Sky", lineup: ids, order: ids });
    has(party.state, { canDealAgain: true, deadline: 0, word: "", cannotStart: "wrong-phase" });
    const late = await party.join({ name: "Dan" });
    for (const screen of [party.tv, late, odd[0]]) assert.doesNotMatch(JSON.stringify(screen.state), /"(moon|sun)"/);
    for (const id of ids) has(late.state.seats[id], { inPlay: true, role: "", secret: undefined });
    await late.refused("not-in-play", "ready");

    for (const name of ["start", "addBot", "freeEmptySeats", "newEvening"]) await ann.refused("wrong-phase", name);
    await ann.refused("wrong-phase", "configure", { game: "infiltrators" });
    await ann.refused("wrong-phase", "orderSeats", { seatIds: [...ids, late.id] });
    await bob.refused("wrong-phase", "pickCharacter", { character: "wolf" });
    has(await ann.act("configure", { laps: 2 }), { settings: { laps: 2 }, notice: { kind: "set-laps", count: 2 } });
    has(await ann.act("skipHowTo"), { phase: "deal", howTo: false });
    const { step } = party.state;
    has(await ann.act("dealAgain"), { matchNumber: 1, lineup: [...ids, late.id], notice: { kind: "dealt-again" } });
    assert.ok(party.state.step > step);
    for (const player of [ann, bob, cat])
      has(await player.act("ready"), { phase: "deal", seats: { [player.id]: { ready: true } } });
    has(await late.act("ready"), { phase: "clues", round: 1, lap: 1, speakerId: ann.id, duration: 30_000 });
    assert.ok(party.state.deadline > Date.now() && party.state.deadline <= Date.now() + 30_000);
  });

  it("takes clues in turn, over two laps and a pause", async () => {
    const party = await gather(3);
    const { tv } = party;
    const [ann, bob, cat] = party.players;
    await tv.act("guard", { familyFilter: true });
    await party.deal({ game: "one-word-unites", clues: "typed", laps: 2 });
    has(await tv.act("skip"), { phase: "clues", notice: { kind: "skipped-deal", actor: "" } });
    await bob.refused("not-your-turn", "clue", { text: "high" });
    await ann.refused("clue-missing", "clue");
    await ann.refused("clue-too-long", "clue", { text: "x".repeat(41) });
    await ann.refused("own-word", "clue", { text: ann.secret.word });
    await ann.refused("not-for-family", "clue", { text: "fuck" });

    has(await ann.act("pause", { paused: true }), { paused: true, deadline: 0, notice: { kind: "paused" } });
    assert.ok(party.state.remaining > 0 && party.state.remaining <= 30_000);
    await ann.refused("paused", "clue", { text: "high" });
    has(await ann.act("pause", { paused: false }), { paused: false, remaining: 0, notice: { kind: "resumed" } });
    const { step } = party.state;
    has(await ann.act("clue", { text: "y".repeat(40) }), { speakerId: bob.id, canDealAgain: false });
    await tv.refused("stale", "skip", { step });
    await tv.refused("clues-begun", "dealAgain");
    has(await tv.act("skip"), { notice: { kind: "ended-turn", subject: "Bob" } });
    has(await cat.act("clue", { text: "round" }), { lap: 2, speakerId: ann.id });
    has((await ann.act("clue", { text: "high" })).clues, [
      { seatId: ann.id, round: 1, lap: 1, text: "y".repeat(40), passed: false },
      { seatId: bob.id, round: 1, lap: 1, text: "", passed: true },
      { seatId: cat.id, round: 1, lap: 1, text: "round", passed: false },
      { seatId: ann.id, round: 1, lap: 2, text: "high", passed: false },
    ]);
    await bob.act("clue", { text: "bright" });
    has(await cat.act("clue", { text: "far" }), { phase: "vote", speakerId: "", candidates: [ann.id, bob.id, cat.id] });
  });

  it("keeps ballots secret and changeable, and the audience's apart", async () => {
    const party = await gather(3);
    const { tv } = party;
    const [ann, bob, cat] = party.players;
    await party.deal({ showVoters: false, turnSeconds: 0 });
    has(await tv.act("skip"), { phase: "clues", duration: 0, deadline: 0 });
    has(await ann.act("clue"), { clues: [{ text: "", passed: false }] });
    has(await tv.act("openVote"), { phase: "vote", revote: false, notice: { kind: "opened-vote" } });
    await tv.refused("no-ballots", "reveal");
    await tv.refused("wrong-phase", "skip");
    await ann.refused("self-vote", "vote", { seatId: ann.id });
    await ann.refused("not-a-candidate", "vote", { seatId: "none" });
    await ann.act("vote", { seatId: bob.id });
    await ann.act("vote", { seatId: cat.id });
    has(ann.secret, { vote: cat.id });
    has(await (await party.join({ as: "audience" })).act("vote", { seatId: bob.id }), {
      ballotsCast: 1,
      ballots: [],
      seats: { [ann.id]: { voted: true, secret: undefined }, [bob.id]: { voted: false } },
    });
    await until(() => tv.state.audience.voted === 1);
    has(tv.state.audience, { poll: [] });

    await tv.act("pause", { paused: true });
    has(await tv.act("reveal"), { moment: "count", notice: { kind: "closed-vote", count: 1, total: 3 } });
    has(await tv.act("skip"), {
      moment: "unmask",
      accusedId: cat.id,
      ballots: [{ voterId: "", suspectId: cat.id }],
      notice: { kind: "skipped-reveal" },
    });
    await until(() => tv.state.audience.poll.length > 0);
    has(tv.state.audience, { poll: [{ suspectId: bob.id, count: 1 }] });
  });

  it("judges a guess, lets the host count it, and ends the evening", async () => {
    const party = await gather(3);
    const { tv } = party;
    const { table, odd } = await party.deal();
    const [impostor] = odd;
    await party.toVote();
    await party.accuse(impostor);
    await party.skipReveal();
    await table[0].refused("not-your-guess", "guess", { text: "star" });
    await impostor.refused("guess-missing", "guess", { text: " " });
    await impostor.refused("guess-too-long", "guess", { text: "x".repeat(41) });
    await tv.refused("no-guess-to-accept", "acceptGuess");
    await impostor.act("guess", { text: "star" });
    await party.skipReveal();
    has(party.state, { winner: "table", canAcceptGuess: true });
    has(await tv.act("acceptGuess"), {
      winner: "impostors",
      ending: "right-guess",
      canAcceptGuess: false,
      guess: { verdict: "right" },
      notice: { kind: "accepted-guess", subject: party.state.seats[impostor.id].name },
      seats: { [impostor.id]: { score: 1, gained: 1 }, [table[0].id]: { score: 0, gained: 0 } },
    });

    has(await tv.act("start"), { matchNumber: 2, howTo: false, wordsRepeat: true, speakerId: "" });
    assert.equal(party.state.order[0], party.players[1].id);
    has(await tv.act("abandon"), {
      phase: "result",
      winner: "void",
      ending: "abandoned",
      notice: { kind: "abandoned" },
      seats: { [impostor.id]: { score: 1, gained: 0 } },
    });
    has(await tv.act("podium", { shown: true }), { podium: true, awards: { 0: { award: String } } });
    for (const award of party.state.awards) has(award, { award: String, seatId: String, count: Number });
    has(await tv.act("podium", { shown: false }), { podium: false, phase: "result" });
    has(await tv.act("newEvening"), { phase: "lobby", seats: { [impostor.id]: { score: 0 } } });
  });

  it("voids a match that loses its impostor, or its third player, during the clues", async () => {
    for (const [side, ending] of [
      ["odd", "impostor-left"],
      ["table", "too-few-left"],
    ]) {
      const party = await gather(3);
      const [{ id }] = (await party.deal())[side];
      await party.tv.act("skip");
      has(await party.tv.act("remove", { seatId: id }), { winner: "void", ending, seats: { [id]: { left: true } } });
    }
  });
});
