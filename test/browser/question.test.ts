import assert from "node:assert/strict";
import { loadLocale } from "../../common/locales/text.ts";
import { axeFaults, MEASURE, SMALLEST } from "../support/access.ts";
import { faultsOf } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG } from "../support/long-words.ts";
import { CUPS, HUGE, questionScreens, WHO } from "../support/question-screens.ts";
import { awaitedOn, secretOf, sharedPhone } from "../support/shared-phone.ts";
import { stagedPhone } from "../support/staged-phone.ts";

describe("Odd Question on the pages @long", function () {
  const scene = useLivingRoom(this);
  const small = { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" };

  it("is played on one shared phone, which keeps each answer from the next holder", async () => {
    const tv = await scene.room.tv(small);
    const table = await scene.puppets(0, tv);
    const { phone, puppet } = await sharedPhone(scene.room, table, ["Ann", "Bob"], { reducedMotion: "reduce" });
    const cat = await table.seat("Cat");
    await table.deal({ game: "odd-question", turnSeconds: 0 });
    // The deal is random, and only a number needs the keypad.
    while (cat.secret.answerKind !== "number") await table.tv.act("dealAgain").then(() => table.look());
    await table.tv.act("skip");
    await table.look();
    const { page } = phone;
    const questionOf = (name) => Object.values(puppet.view.seats).find((seat) => seat.name === name).secret.question;
    const field = page.getByLabel("Your answer, a whole number");

    const first = await awaitedOn(phone);
    await phone.tap(`I’m ${first}`);
    await page.locator(".question:focus", { hasText: questionOf(first) }).waitFor();
    await field.fill("2.5");
    await phone.tap("That’s my answer");
    await phone.shows("Answer with a whole number");
    await field.fill("٧٣");
    await phone.tap("That’s my answer");

    const second = first === "Ann" ? "Bob" : "Ann";
    await phone.button(`I’m ${second}`).waitFor();
    assert.ok(!(await page.textContent("body")).includes(questionOf(first)));
    await phone.tap(`I’m ${second}`);
    assert.equal(await field.inputValue(), "");
    for (const key of ["4", "8", "Delete a digit", "1", "That’s my answer"]) await phone.tap(key);
    await tv.shows("2 of 3 answered");

    await phone.tap("Cards");
    await phone.tap(`${second}’s answer`);
    await phone.tap(`I’m ${second}`);
    assert.equal(await field.inputValue(), "41");
    for (const key of ["5", "That’s my answer"]) await phone.tap(key);
    await phone.shows("The suspects answer");
    assert.doesNotMatch([...(await tv.words()), await page.textContent("body")].join(), /73|415/);

    await cat.act("answer", { number: 9999 });
    await Promise.all([tv.shows("415"), phone.shows("415")]);
    await table.tv.sees(({ question }) => question);
    await Promise.all([tv.shows(table.tv.view.question), phone.shows(table.tv.view.question)]);
    assert.deepEqual((await page.locator(".answer bdi").allTextContents()).toSorted(), ["415", "73", "9999"]);
  });

  it("keeps an answer behind a hand-over, and shows the real question in each of its languages", async () => {
    const es = await loadLocale("es");
    const table = await scene.puppets(0);
    const { phone, puppet } = await sharedPhone(scene.room, table, ["Ann"]);
    const { page } = phone;
    await puppet.act("addGuest", { name: "Abuela", language: "es" });
    await table.seat("Cat");
    await table.deal({ game: "odd-question", turnSeconds: 0, talkSeconds: 180 });
    await table.tv.act("skip");
    async function answers(name, claim) {
      await phone.button(claim).waitFor();
      assert.equal(await page.locator(".question").count(), 0);
      await phone.tap(claim);
      await puppet.sync();
      const { question, answerKind, answer } = secretOf(puppet, name);
      assert.equal(await page.locator(".question").textContent(), question);
      if (!answer) await (answerKind === "number" ? phone.tap("7") : phone.pick({ name: "Cat" }));
      await page.locator(".footer .primary").click();
      await page.locator(".answering").waitFor({ state: "detached" });
    }
    await answers("Ann", "I’m Ann");
    await answers("Abuela", es.sharing.iAm("Abuela"));
    await phone.tap("Cards");
    await phone.tap("Ann’s answer");
    // The same answer again also ends her time with the phone.
    await answers("Ann", "I’m Ann");
    await phone.button("Menu").waitFor();

    while ((await table.look()).phase !== "talk") await table.tv.room.request("skip", { step: table.tv.view.step });
    const [english, spanish] = ["Ann", "Abuela"].map((name) => secretOf(puppet, name).tableQuestion);
    await page.locator(".question span", { hasText: english }).waitFor();
    await page.locator(".question [lang=es]", { hasText: spanish }).waitFor();
    await table.tv.act("skip");
    await phone.tap("Abuela");
    await phone.tap(es.sharing.iAm("Abuela"));
    await page.locator(".question span", { hasText: spanish }).waitFor();
    await table.disperse();
  });

  it("takes a number that was typed but not sent when the time runs out", async () => {
    const phone = await stagedPhone(scene.room, { reducedMotion: "reduce" });
    const { page } = phone;
    const screen = questionScreens(LONG.names.slice(0, 5), CUPS).answering.odd;
    const now = screen.view.deadline - 500;
    await phone.stage({ ...screen, now, view: { ...screen.view, paused: true } });
    for (const key of ["0", "4", "2"]) await phone.tap(key);
    assert.deepEqual(await page.evaluate("sent"), []);
    await phone.stage({ ...screen, now });
    await page.waitForFunction("sent.length > 0");
    assert.deepEqual(await page.evaluate("sent"), [["answer", { number: 42 }]]);
  });

  it("shows the odd player what it shows anyone, once the question has dropped", async () => {
    const phone = await stagedPhone(scene.room, { reducedMotion: "reduce" });
    const screens = questionScreens(LONG.names.slice(0, 5), CUPS);
    for (const moment of ["question", "talk", "vote"]) {
      const { view, seatId, now } = screens[moment].odd;
      const { secret } = view.seats[seatId];
      assert.equal(secret.question, CUPS.questions[1]);
      const pages = [];
      for (const question of CUPS.questions) {
        const seats = { ...view.seats, [seatId]: { ...view.seats[seatId], secret: { ...secret, question } } };
        await phone.stage({ view: { ...view, seats }, seatId, now });
        pages.push(await phone.page.innerHTML("main"));
      }
      assert.ok(pages[0].includes(CUPS.questions[0]), moment);
      assert.equal(pages[1], pages[0], moment);
    }
  });

  for (const { language, players, asking } of [
    { language: "en", players: 3, asking: HUGE },
    { language: "de", players: 20, asking: WHO },
    { language: "fr", players: 8, asking: WHO },
    { language: "es", players: 20, asking: HUGE },
  ]) {
    it(`fits the TV and a 320 px phone with ${players} players in ${language}`, async () => {
      const options = { viewport: SMALLEST, reducedMotion: "reduce", locale: language };
      const watching = language === "es";
      const [tv, phone] = await Promise.all([
        scene.room.tv({ ...small, locale: language }),
        stagedPhone(scene.room, { ...options, watching }),
      ]);
      const faults = [];
      const screens = questionScreens(LONG.names.slice(0, players), asking, { language });
      for (const name of ["how-to", "answering", "question", "talk", "vote", "result"]) {
        const screen = screens[name];
        const found = faultsOf(await tv.present(screen.view, { now: screen.now, isHost: true }));
        for (const seat of watching
          ? [screen.onlooker]
          : name === "answering"
            ? [screen.odd, screen.host]
            : [screen.odd]) {
          await phone.stage(seat);
          found.push(...(await phone.page.evaluate(MEASURE)));
          if (language === "en" || (language === "fr" && /answering|talk/.test(name)))
            found.push(...(await axeFaults(phone.page)));
          const hasQuestion = (await phone.page.textContent("main")).includes(asking.questions[0]);
          if (screen.view.question && !hasQuestion) found.push("no question");
        }
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
});
