import assert from "node:assert/strict";
import { LANGUAGES, WORD_GAMES } from "../../common/protocol/vocabulary.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { useApp } from "../support/app.ts";
import { deckOf, FULL_PACK, MARKED_PACK, MARKED_WORDS } from "../support/packs.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

const wire = (screen) => Buffer.concat(screen.frames).toString("latin1");
const PATCH = 15;
const isPatch = (frame) => frame[0] === PATCH && frame.length > 1;
const wordsSentTo = (screen) => [...new Set(wire(screen).match(MARKED_WORDS))];

describe("secrets on the wire", () => {
  const served = useApp();

  for (const game of WORD_GAMES) {
    it(`${game}: each word is in its owner’s frames and in nobody else’s, until the result`, async () => {
      const table = await served.gather(6);
      await table.deal({ game, amnesiac: true });
      const cards = new Map(table.players.map((player) => [player.id, player.secret.word]));
      const join = (options) => Puppet.join(served.url, { code: table.code, ...options });

      await table.everyoneReady();
      const others = [table.tv, await join({ name: "Late" }), await join({ as: "tv" }), await join({ as: "audience" })];
      await table.everyoneSpeaks();
      const firstConnections = [...table.players];
      for (const [index, player] of firstConnections.entries()) {
        await player.drop();
        table.players[index] = await player.rejoin();
      }
      const { dealsTwin, cards: dealtCards } = table.tv.view.rules;
      await table.everyoneAccuses(table.players.find((player) => !player.secret.word) ?? table.odd()[0]);
      assert.equal((await table.skipReveal()).phase, "guess");
      others.push(await join({ name: "Later" }));
      await Promise.all(others.map((screen) => screen.sync()));

      assert.equal(new Set(cards.values()).size, Object.values(dealtCards).filter(Boolean).length);
      for (const player of [...firstConnections, ...table.players])
        assert.deepEqual(wordsSentTo(player), [cards.get(player.id)].filter(Boolean));
      for (const screen of others) assert.deepEqual(wordsSentTo(screen), []);
      // "civilian" and "infiltrator" are also field names, which each connection is sent once, as the schema.
      for (const screen of [...table.players, ...others])
        assert.doesNotMatch(Buffer.concat(screen.frames.slice(1)).toString("latin1"), /civilian|infiltrator(?!s)/);

      await table.tv.act("abandon");
      assert.equal(wordsSentTo(table.tv).length, dealsTwin ? 2 : 1);
    });
  }

  for (const [twist, power, holders] of [
    ["lovers", "lover", 2],
    ["avenger", "avenger", 1],
    ["jester", "jester", 1],
  ]) {
    it(`${twist}: the power is in its holder’s frames and in nobody else’s, through talk and a vote`, async () => {
      const table = await served.gather(6);
      const screens = [table.tv, await Puppet.join(served.url, { code: table.code, as: "audience" }), ...table.players];
      await table.deal({ game: "infiltrators", twists: [twist], talkSeconds: 60 });
      await table.everyoneReady();
      await table.everyoneSpeaks();
      await table.tv.act("skip");
      await Promise.all(screens.map((screen) => screen.sync()));
      // The twist's own name is public, and the schema names a kind of points after the Jester.
      const mentions = screens.map((screen) => wire(screen).split(power).length - wire(table.tv).split(power).length);
      assert.deepEqual(
        mentions,
        screens.map((screen) => Number(screen.view.seats[screen.id]?.secret.power === power)),
      );
      assert.equal(mentions.filter(Boolean).length, holders);
    });
  }

  it("tells nobody but its giver that a tip was given", async () => {
    const table = await served.gather(6);
    await table.deal({ game: "infiltrators", infiltrators: 1 });
    await table.everyoneReady();
    await table.everyoneSpeaks();
    const [odd] = table.odd();
    const prisoner = table.players.find((player) => player !== odd);
    await table.everyoneAccuses(prisoner);
    await table.skipReveal();
    await table.tv.act("openVote");
    await table.look();
    const screens = [table.tv, ...table.players];
    const marks = screens.map((screen) => screen.frames.length);
    await prisoner.act("tip", { seatId: odd.id });
    await table.look();
    const wasPatched = screens.map((screen, index) => screen.frames.slice(marks[index]).some(isPatch));
    assert.deepEqual(
      wasPatched,
      screens.map((screen) => screen === prisoner),
    );
  });

  it("sends everyone but the voter the same bytes for a ballot, with no suspect in them", async () => {
    const table = await served.gather(4);
    await table.deal();
    await table.tv.act("skip");
    await table.tv.act("openVote");
    await table.look();
    const [ann, bob, cat, dan] = table.players;
    const marks = [table.tv, ...table.players].map((screen) => screen.frames.length);
    await ann.act("vote", { seatId: cat.id });
    await ann.act("vote", { seatId: dan.id });
    await table.look();

    const [tv, own, ...rest] = [table.tv, ...table.players].map((screen, index) =>
      Buffer.concat(screen.frames.slice(marks[index]).filter(isPatch)).toString("latin1"),
    );
    assert.deepEqual(rest, [tv, tv, tv]);
    assert.deepEqual(
      [own.includes(cat.id), own.includes(dan.id), tv.length > 0, tv.includes(cat.id), tv.includes(dan.id)],
      [true, true, true, false, false],
    );
    assert.deepEqual([ann.secret.vote, bob.view.seats[ann.id].secret], [dan.id, undefined]);
  });

  it("never writes over bytes that a slow socket may still be holding, in that room or another", async () => {
    const [table, nextDoor] = [await served.gather(3), await served.gather(3)];
    const room = served.colyseus.getRoomById(table.tv.room.roomId);
    const tv = room.clients.getById(table.tv.room.sessionId);
    const held = [];
    const send = tv.raw.bind(tv);
    tv.raw = (bytes) => {
      held.push({ bytes, asSent: Buffer.from(bytes) });
      send(bytes);
    };
    room.sendFullState(tv);
    for (const party of [table, nextDoor]) {
      await party.deal();
      await party.everyoneReady();
      await party.players[0].rejoin();
    }
    assert.ok(held.length > 4);
    for (const { bytes, asSent } of held) assert.deepEqual(Buffer.from(bytes), asSent);
  });

  it("shows a guest who asks for a seat nothing of it until the host approves", async () => {
    const table = await served.gather(3);
    await table.deal({ game: "one-word-unites" });
    const bob = table.players[1];
    const { word } = bob.secret;
    await bob.drop();
    await table.tv.sees((view) => !view.seats[bob.id].connected);
    const asking = await Puppet.join(served.url, { code: table.code, name: "Bob", reclaim: true });
    assert.deepEqual([asking.id, await asking.try("ready")], ["", { ok: false, reason: "not-seated" }]);
    await table.tv.act("answerRequest", { requestId: (await table.look()).requests[0].id, approved: true });
    await until(() => asking.closeCode);
    assert.deepEqual([wordsSentTo(asking), (await asking.rejoin()).secret.word], [[], word]);
  });

  it("gives a late joiner the whole of the largest state there can be, and exactly what the view function says", async () => {
    const table = await served.gather(Array.from({ length: 20 }, (_, index) => `${"😀".repeat(18)}${index}`));
    await table.deal({ game: "infiltrators" });
    // He would remark on the result that is written into the save below.
    await table.tv.act("guard", { inspector: false });
    await table.disperse();
    const claim = await until(
      async () => !served.colyseus.getRoomById(table.tv.room.roomId) && served.store.claim(table.code),
    );
    const { match } = claim.party;
    const ids = match.players.map(({ id }) => id);
    const rounds = Array.from({ length: 18 }, (_, round) => ids.slice(round));
    match.clues = rounds.flatMap((speakers, round) =>
      speakers.map((seatId) => ({ seatId, round, lap: 1, kind: "text", text: "😀".repeat(40) })),
    );
    match.events = [...match.clues, ...match.clues].map(({ seatId, round }) => ({ kind: "ended-turn", seatId, round }));
    match.votes = [...rounds, ...rounds].map((voters) => ({
      round: 1,
      revote: false,
      candidates: voters,
      leaders: [],
      accusedId: "",
      ballots: voters.map((voterId) => ({ voterId, suspectId: ids[19] })),
    }));
    match.stage = { phase: "result", ending: "abandoned" };
    await claim.save(claim.party);

    const back = await table.players[19].rejoin();
    const expected = viewFor(claim.party, [back.id], {
      now: 0,
      deck: deckOf([MARKED_PACK]),
      online: new Set([back.id]),
    });
    assert.deepEqual({ ...back.view, hostAwaySince: 0, audience: { ...back.view.audience, id: "" } }, expected);
    assert.ok(Buffer.concat(back.frames).length > 40_000);
  });
});

describe("pictures, meanings and translations on the wire", () => {
  const served = useApp(() => ({ catalogue: new Catalogue([FULL_PACK]) }));
  const marksSentTo = (screen) => new Set(wire(screen).match(/zq(?:left|right)\d+[a-z]+?w/g));

  for (const game of WORD_GAMES) {
    it(`${game}: a phone is sent its own picture and meaning, and its word in its own language alone`, async () => {
      const table = await served.gather(0);
      const join = (options) => Puppet.join(served.url, { code: table.code, ...options });
      const languages = ["en", "fr", "es", "es", "fr", "en"];
      for (const [at, language] of languages.entries()) table.players.push(await join({ name: `P${at}`, language }));
      const others = [table.tv, await join({ as: "audience" })];
      await table.deal({ game, amnesiac: true });
      await table.everyoneReady();
      others.push(await join({ name: "Late", language: "fr" }));
      await table.everyoneSpeaks();
      await table.everyoneAccuses(table.players.find((player) => !player.secret.word) ?? oddPictureOf(table));
      assert.equal((await table.skipReveal()).phase, "guess");
      await Promise.all([...others, ...table.players].map((screen) => screen.sync()));

      for (const [at, player] of table.players.entries()) {
        const stem = player.secret.picture.replace("picturew", "");
        const own = stem ? [languages[at], "picture", "meaning"].map((part) => `${stem}${part}w`) : [];
        assert.deepEqual(marksSentTo(player), new Set(own));
      }
      assert.ok(table.players.filter((player) => player.secret.picture).length >= 5);
      for (const screen of others) assert.deepEqual(marksSentTo(screen), new Set());

      await table.tv.act("abandon");
      const { word, names } = table.tv.view.pictures;
      assert.deepEqual(
        names.map((name) => name.word),
        LANGUAGES.filter((language) => language !== "de").map((language) => word.replace("picture", language)),
      );
    });
  }

  function oddPictureOf({ players }) {
    return players.find(
      ({ secret }) => players.filter((other) => other.secret.picture === secret.picture).length === 1,
    );
  }
});
