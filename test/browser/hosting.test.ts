import assert from "node:assert/strict";
import { useLivingRoom } from "../support/living-room.ts";
import { speakerAmong } from "../support/phone.ts";
import { until } from "../support/until.ts";

describe("hosting in the browser", function () {
  const scene = useLivingRoom(this, ["--public-url", "http://party.test:2567"]);

  it("has every control on the host’s phone @long", async () => {
    const tv = await scene.room.tv();
    const [ann, bob] = await scene.room.guests(tv.code, ["Ann", "Bob"]);
    await ann.shows("It takes 3 players");
    const table = await scene.puppets(["Cat", "Dan"], tv);

    await ann.moreSettings();
    await ann.tap("Each turn: next");
    await tv.shows("45 sec");
    await ann.tap("Clues: next");
    await tv.shows("Typed");
    await ann.tap("Seats and players");
    await ann.tap("Move Bob up");
    await table.tv.sees((view) => view.seats[view.seatOrder[0]].name === "Bob");
    await ann.tap("Close");
    await ann.tap("Start the match");

    const first = [await ann.readCard(), await bob.readCard()].find((card) => card !== "impostor");
    await ann.hostControl("Deal again", { asks: true });
    await Promise.all([tv.shows("Ann dealt again"), bob.shows("Ann dealt again")]);
    assert.ok(![await ann.readCard(), await bob.readCard()].includes(first));
    await ann.hostControl("Start the clues now");
    assert.equal(await speakerAmong([ann, bob]), bob);
    await bob.tap("That’s my clue");
    await bob.shows("Type a clue first.");

    await ann.hostControl("Pause");
    await Promise.all([ann.page.reload(), tv.page.reload()]);
    await Promise.all([tv.shows(/^PAUSED$/), bob.shows("Paused")]);
    await ann.tap("Resume");
    await ann.tap("End Bob’s turn");
    await tv.shows("Ann, your clue?");
    await ann.hostControl("Go straight to the vote", { asks: true });
    await ann.tap("Host’s controls");
    await ann.button("Pause").waitFor();
    assert.equal(await ann.button(/^Reveal now/).count(), 0);
    await ann.tap("Close");
    await bob.accuse(ann);
    await bob.page.reload();
    await bob.shows("You accused Ann");
    await ann.hostControl("Reveal now (1 of 4)", { asks: true });
    await tv.shows("Ann closed the vote at 1 of 4");
    if ((await table.skipReveal()).phase === "guess") await table.tv.act("abandon");

    await ann.tap("Deal the next match");
    await ann.hostControl("Abandon the match", { asks: true });
    await tv.shows("Case dismissed");
    await ann.hostControl("Seats and players");
    await ann.tap("More for Bob");
    await ann.confirm("Remove Bob for good");
    await bob.shows("The host has removed you");
    await bob.tap("Join the line-up");
    await bob.shows("The host has removed you");
    await ann.tap("Close");
    await ann.tap("End the evening");
    await tv.shows("Case closed");
  });

  it("pauses, reloads and resumes in every phase, on the host’s phone and on the TV @long", async () => {
    const tv = await scene.room.tv();
    const [ann] = await scene.room.guests(tv.code, ["Ann"]);
    const table = await scene.puppets(["Bob", "Cat"], tv);
    table.players.push(await ann.puppet(scene.server.url, tv.code));
    async function pauseAndReload(phase, resume) {
      await table.tv.act("pause", { paused: true });
      await Promise.all([ann.page.reload(), tv.page.reload()]);
      await Promise.all([tv.shows(/^PAUSED$/), ann.shows("Paused")]);
      assert.equal((await table.look()).phase, phase);
      await (resume === "phone" ? ann.tap("Resume") : tv.press("p"));
      await table.tv.sees((view) => !view.paused);
    }
    await pauseAndReload("lobby", "phone");
    await table.deal({ turnSeconds: 120 });
    await pauseAndReload("deal", "tv");
    await table.everyoneReady();
    await pauseAndReload("clues", "phone");
    await table.everyoneSpeaks();
    await pauseAndReload("vote", "tv");
    await table.players.find((player) => player.secret.word).act("vote", { seatId: table.odd()[0].id });
    await table.tv.act("pause", { paused: true });
    await table.tv.act("reveal");
    await pauseAndReload("reveal", "phone");
    await table.skipReveal();
    await pauseAndReload("guess", "tv");
    await table.tv.act("abandon");
    await pauseAndReload("result", "phone");
  });

  it("runs from the TV’s keyboard or a remote’s arrows, while a second TV only shows @long", async () => {
    const tv = await scene.room.tv();
    assert.equal(await until(() => tv.scan()), `http://party.test:2567/${tv.code}`);
    for (const way of ["Cast this browser tab", "HDMI", `/tv/${tv.code}`, "same WiFi"]) await tv.shows(way);
    const table = await scene.puppets(3, tv);
    const second = await scene.room.tv({ path: `/tv/${tv.code}` });
    await second.press(" ");
    await second.shows("Only the host can do that");
    await second.page.close();

    await tv.choose("Choose the host", "Cat");
    await tv.shows("Cat starts the match");
    await tv.press("Enter");
    await tv.shows("How to play");
    await tv.press("Escape");
    await tv.shows("Reading…");
    await tv.press(" ");
    await tv.shows("Ann, your clue?");
    await tv.press(" ");
    await tv.shows("Bob, your clue?");

    await table.seat("Late");
    await tv.shows("In the next match: Late");
    assert.equal(await until(() => tv.scan()), `http://party.test:2567/${tv.code}`);
    await tv.choose("Party options", "Hide the code");
    await tv.press("Escape");
    await until(async () => !(await tv.words()).includes(tv.code));
    assert.deepEqual([await tv.scan(), (await tv.narration()).includes(tv.code)], [undefined, false]);

    await tv.press("f");
    await until(() => tv.page.evaluate(() => document.fullscreenElement !== null));
    await until(() =>
      tv.page.evaluate(
        () => getComputedStyle(game.canvas).cursor === "none" && !document.querySelector("video").paused,
      ),
    );
  });

  it("explains a refused join, and keeps what was typed for another try", async () => {
    const table = await scene.puppets(19);
    const phone = await scene.room.phone("/");
    async function tryJoining(code, name, sentence) {
      await phone.page.getByLabel("Room code").fill(code);
      await phone.page.getByLabel("Your name").fill(name);
      await phone.tap("Join the line-up");
      await phone.shows(sentence);
      assert.equal(await phone.page.getByLabel("Your name").inputValue(), name);
    }
    await tryJoining(table.code, "", "Type your name to join.");
    await tryJoining("KR", "Sam", "A room code is four letters");
    await tryJoining("AEIO", "Sam", "No party has that code.");
    await tryJoining(table.code.toLowerCase().split("").join(" "), "ann ", "Someone here has that name");
    await table.tv.act("guard", { locked: true });
    await tryJoining(table.code, "Sam", "The host has locked this party.");
    await table.tv.act("guard", { locked: false });
    await table.seat("Zoe");
    await phone.tap("Join the line-up");
    await phone.shows("The table is full.");
  });

  it("gives a guest in another browser their seat and card back, once the host or the TV approves @long", async () => {
    const tv = await scene.room.tv();
    const [ann, bob] = await scene.room.guests(tv.code, ["Ann", "Bob"]);
    const table = await scene.puppets(["Cat"], tv);
    await table.deal({ game: "one-word-unites" });
    async function askFor(lost) {
      const card = await lost.readCard();
      await lost.page.close();
      await table.tv.sees((view) =>
        Object.values(view.seats).some((seat) => seat.name === lost.name && !seat.connected),
      );
      const phone = await scene.room.phone(`/${tv.code}`);
      await phone.page.getByLabel("Your name").fill(lost.name);
      await phone.tap("Join the line-up");
      await phone.tap(/ask for my seat back/);
      await phone.shows("Waiting for the host or the TV");
      return async () => assert.equal(await phone.readCard(), card);
    }
    const bobIsBack = await askFor(bob);
    await ann.tap("Yes, it’s them");
    await bobIsBack();
    const annIsBack = await askFor(ann);
    await tv.page.getByRole("dialog").waitFor();
    await tv.choose("Yes, it’s them");
    await annIsBack();
  });

  it("offers the controls to a player once the host has been away for 20 seconds @long", async () => {
    const table = await scene.puppets(2);
    const [cat] = await scene.room.guests(table.code, ["Cat"]);
    await table.players[0].drop();
    await cat.button("Take the controls").click({ timeout: 60_000 });
    await cat.button("Start the match").waitFor();

    await table.tv.act("start");
    const asker = await scene.room.phone(`/${table.code}`);
    await asker.page.getByLabel("Your name").fill("Ann");
    await asker.tap("Join the line-up");
    await asker.tap(/ask for my seat back/);
    await cat.shows("only standing in, so the card stays hidden");
    await cat.tap("Yes, it’s them");
    assert.equal(await asker.readCard(), "kept back");
  });

  it("offers to go on with the last party on another evening, and not on a reload @long", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    await table.deal({ game: "infiltrators" });
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await table.everyoneAccuses(table.odd()[0]);
    const { packs } = await table.skipReveal();
    const totalScore = async () => Object.values((await table.look()).seats).reduce((sum, seat) => sum + seat.score, 0);
    await tv.page.reload();
    await tv.shows("The Civilians win!");
    assert.equal(await tv.page.getByRole("dialog").count(), 0);

    async function comeBack(choice, meanwhile) {
      await tv.page.goto("/healthz");
      await tv.page.evaluate(() => localStorage.setItem("odd-word-out:tv:seen", `${Date.now() - 86_400_000}`));
      await tv.page.goto("/tv");
      await tv.page.getByText(/Your last party played (1 match|2 matches), with Ann, Bob and Cat/).waitFor();
      await meanwhile?.();
      await tv.choose(choice);
    }
    await comeBack("with the scores");
    await table.tv.sees((view) => view.phase === "lobby");
    assert.equal(await totalScore(), 2);

    await table.players[2].drop();
    await tv.shows(/^away$/i);
    await tv.press("Enter");
    await tv.page.getByText("Cat is away, and would be dealt in.").waitFor();
    assert.equal((await table.look()).phase, "lobby");
    await tv.choose("Start the match");
    await table.tv.sees((view) => view.phase === "deal");
    await table.tv.act("skip");
    await comeBack("Finish that match", () => table.tv.sees((view) => view.paused && view.phase === "clues"));
    await table.tv.sees((view) => !view.paused && view.phase === "clues");
    await comeBack("from zero points");
    await table.tv.sees((view) => view.phase === "lobby" && !view.paused);
    // The pictures share words with the other packs.
    const unplayed = (all) => all.filter(({ id }) => id !== "pictures").reduce((sum, pack) => sum + pack.unplayed, 0);
    assert.deepEqual([await totalScore(), unplayed(table.tv.view.packs)], [0, unplayed(packs) - 1]);
  });
});
