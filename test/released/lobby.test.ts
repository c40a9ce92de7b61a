// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
import assert from "node:assert/strict";
import { has, Party, until, useServer } from "./harness.ts";

// prettier-ignore
const CHARACTERS = [
  "fox", "frog", "panda", "pig-face", "raccoon", "lion", "rabbit-face", "cat-face", "dog-face", "koala", "tiger-face",
  "monkey-face", "cow-face", "mouse-face", "bear", "wolf", "hamster", "polar-bear", "chicken", "unicorn",
];

describe("released: between matches", () => {
  const server = useServer();

  it("has every state field, seat field and default", async () => {
    const party = await Party.open(server.url, 3);
    const ids = party.players.map(({ id }) => id);
    const { state } = party.players[2];
    // prettier-ignore
    has(state, {
      code: party.code, phase: "lobby", step: Number, deadline: 0, duration: 0, paused: false, remaining: 0,
      settings: {
        game: "impostor", clues: "spoken", laps: 1, turnSeconds: 30, infiltrators: 1, amnesiac: false,
        secondImpostor: false, categoryHint: false, showVoters: true, language: "en", packs: [],
      },
      guards: { locked: false, codeHidden: false, familyFilter: false, reactions: true },
      hostId: ids[0], hostAwaySince: 0, seatOrder: ids, requests: [],
      split: { civilian: 2, impostor: 1, infiltrator: 0, amnesiac: 0 }, cannotStart: "",
      game: "impostor", matchNumber: 0, round: 0, lap: 0, howTo: false, category: "", wordsRepeat: false,
      lineup: [], order: [], speakerId: "", clues: [], candidates: [], revote: false, ballotsCast: 0,
      moment: "", ballots: [], tied: [], accusedId: "", guesserId: "", guess: { seatId: "", text: "", verdict: "" },
      winner: "", ending: "", word: "", twin: "", pastBallots: [], canDealAgain: false, canAcceptGuess: false,
      podium: false, awards: [],
      notice: { serial: 0, at: 0, kind: "", actor: "", subject: "", count: 0, total: 0 },
      audience: { size: 0, voted: 0, poll: [], reactions: { laugh: 0, gasp: 0, doubt: 0, applause: 0 } },
      hasTv: true, unsaved: false,
    });
    // prettier-ignore
    has(state.seats[ids[2]], {
      name: "Cat", character: String, bot: false, connected: true, left: false, score: 0, gained: 0, inPlay: false,
      ready: false, voted: false, role: "", shownWord: "", secret: { word: "", vote: "" },
    });
    has(state.seats[ids[0]], { name: "Ann", secret: undefined });
    const animals = state.packs.find(({ id }) => id === "en/animals");
    has(animals, { name: String, own: false, size: Number, unplayed: Number });
  });

  for (const [setting, good, bad] of [
    ["game", ["one-word-unites", "infiltrators", "impostor"], ["no-such-game"]],
    ["clues", ["typed", "spoken"], ["no-such-mode"]],
    ["laps", [2, 1], [0, 3, 1.5]],
    ["turnSeconds", [0, 10, 120], [-1, 9, 121, "30"]],
    ["infiltrators", [0, 9], [-1, 10]],
    ["amnesiac", [true, false], [1]],
    ["secondImpostor", [true, false], [1]],
    ["categoryHint", [true, false], [1]],
    ["showVoters", [false, true], [1]],
    ["language", ["fr", "es", "de", "en"], ["xx"]],
    ["packs", [["en/animals", "en/food"], []], ["en/animals"]],
  ]) {
    it(`takes ${String(setting)} within its range`, async () => {
      const { tv } = await Party.open(server.url);
      for (const value of good) has((await tv.act("configure", { [setting]: value })).settings, { [setting]: value });
      for (const value of bad) await tv.refused("bad-request", "configure", { [setting]: value });
    });
  }

  it("keeps the settings that are not named, and each game's kind of clues", async () => {
    const { tv } = await Party.open(server.url, 6);
    await tv.act("configure", { turnSeconds: 45, laps: 2 });
    has(await tv.act("configure", { game: "infiltrators" }), {
      settings: { clues: "typed", turnSeconds: 45, infiltrators: 2 },
      split: { civilian: 4, impostor: 0, infiltrator: 2, amnesiac: 0 },
    });
    has(await tv.act("configure", { infiltrators: 9, amnesiac: true }), { split: { infiltrator: 1, amnesiac: 1 } });
    has(await tv.act("configure", { infiltrators: 0, amnesiac: false }), { cannotStart: "no-impostors" });
    await tv.refused("no-impostors", "start");
    has(await tv.act("configure", { game: "impostor" }), { settings: { clues: "spoken", laps: 2 } });
    has(await tv.act("addBot"), { settings: { clues: "typed" } });
    await tv.act("addBot");
    has(await tv.act("configure", { secondImpostor: true }), { split: { civilian: 6, impostor: 2 } });
    await tv.refused("no-such-pack", "configure", { packs: ["en/no-such-pack"] });
  });

  it("says why a match cannot start", async () => {
    const party = await Party.open(server.url, 2, { language: "fr" });
    has(party.state, { cannotStart: "too-few-players" });
    await party.tv.refused("too-few-players", "start");
    await party.join({ name: "Cat" });
    await party.upload("word,twin\nzorglub,\n");
    has(await party.tv.act("configure", { game: "one-word-unites" }), { cannotStart: "no-words" });
    await party.tv.refused("no-words", "start");
    await party.tv.act("configure", { game: "impostor" });
    await party.tv.act("addBot");
    await party.tv.refused("no-words-for-bots", "start");
  });

  it("refuses the wrong sender, a stale step and a malformed action", async () => {
    const party = await Party.open(server.url, 2);
    const [ann, bob] = party.players;
    const fields = { seatId: ann.id, seatIds: [], packId: "own/1", requestId: "none" };
    Object.assign(fields, { approved: true, paused: true, shown: true, text: "x", character: "wolf" });
    const [first, second] = [await party.join({ as: "tv" }), await party.join({ as: "tv" })];
    for (const name of ["configure", "start", "addBot", "freeEmptySeats", "orderSeats", "removePack", "newEvening"])
      await first.refused("not-host", name, fields);
    for (const name of ["dealAgain", "skipHowTo", "skip", "openVote", "reveal", "pause", "abandon", "acceptGuess"])
      await bob.refused("not-host", name, fields);
    for (const name of ["podium", "remove", "makeHost", "answerRequest", "guard"])
      await bob.refused("not-host", name, fields);
    for (const name of ["ready", "clue", "vote", "guess", "pickCharacter", "leave", "takeHost"])
      await second.refused("not-seated", name, fields);
    for (const name of [
      "ready",
      "clue",
      "vote",
      "guess",
      "dealAgain",
      "skip",
      "openVote",
      "reveal",
      "abandon",
      "podium",
    ])
      await ann.refused("wrong-phase", name, fields);
    await ann.refused("stale", "addBot", { step: party.state.step + 1 });
    await ann.refused("bad-request", "addBot", { step: undefined });
    await ann.refused("bad-request", "remove");
    await bob.refused("host-is-here", "takeHost");
  });

  it("arranges seats, characters and the host", async () => {
    const party = await Party.open(server.url, 3);
    const { tv } = party;
    const [ann, bob, cat] = party.players;
    const taken = ({ id }) => party.state.seats[id].character;
    await ann.refused("character-taken", "pickCharacter", { character: taken(bob) });
    await ann.refused("bad-request", "pickCharacter", { character: "no-such-character" });
    for (const [index, character] of CHARACTERS.entries()) {
      const player = party.players.find((other) => taken(other) === character) ?? party.players[index % 3];
      has((await player.act("pickCharacter", { character })).seats[player.id], { character });
    }
    has(await ann.act("orderSeats", { seatIds: [cat.id, ann.id, bob.id] }), { seatOrder: [cat.id, ann.id, bob.id] });
    await ann.refused("seats-changed", "orderSeats", { seatIds: [cat.id] });

    const botId = (await tv.act("addBot")).seatOrder[3];
    has(party.state.seats[botId], { bot: true, connected: true, name: String });
    await tv.refused("bot-cannot-host", "makeHost", { seatId: botId });
    await tv.refused("no-such-seat", "makeHost", { seatId: "none" });
    await tv.refused("no-such-seat", "remove", { seatId: "none" });
    has(await ann.act("makeHost", { seatId: bob.id }), {
      hostId: bob.id,
      notice: { kind: "new-host", actor: "Ann", subject: "Bob" },
    });
    await bob.room.leave();
    await until(() => tv.state.hostAwaySince > 0);
    has(tv.state.seats[bob.id], { connected: false });
    has(await tv.act("freeEmptySeats"), { seatOrder: [cat.id, ann.id, botId], notice: { kind: "freed-seats" } });
    await tv.room.leave();
    await until(() => !ann.state.hasTv);
  });

  it("sets guards, and counts the audience and its reactions", async () => {
    const party = await Party.open(server.url, 1);
    const { tv } = party;
    for (const reaction of ["laugh", "gasp", "doubt", "applause"])
      await (await party.join({ as: "audience" })).act("react", { reaction });
    await until(() => tv.state.audience.reactions.applause === 1);
    has(tv.state.audience, { size: 4, reactions: { laugh: 1, gasp: 1, doubt: 1 } });

    const [eager, late] = [await party.join({ as: "audience" }), await party.join({ as: "audience" })];
    const burst = await Promise.all([1, 2, 3].map(() => eager.attempt("react", { reaction: "laugh" })));
    assert.deepEqual(burst, ["ok", "ok", "too-fast"]);
    await tv.refused("not-in-audience", "react", { reaction: "laugh" });
    const guards = { locked: true, codeHidden: true, familyFilter: true, reactions: false };
    const { serial } = party.state.notice;
    has(await tv.act("guard", guards), { guards, notice: { serial: serial + 1, kind: "locked", actor: "" } });
    assert.ok(Math.abs(party.state.notice.at - Date.now()) < 60_000);
    await late.refused("reactions-off", "react", { reaction: "laugh" });
    has(await tv.act("guard", { locked: false }), {
      guards: { ...guards, locked: false },
      notice: { kind: "unlocked" },
    });
  });
});
