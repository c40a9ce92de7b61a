// Plays real matches on the built product, and saves every TV and phone screen in screenshots/.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { launchBrowser, LivingRoom } from "../support/browser.ts";
import { everyoneAccuses, everyoneSpeaks, readCards, speakerAmong } from "../support/phone.ts";
import { ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { FOLDER, shoot, shootSheet, shootWhen } from "./camera.ts";
import { easel } from "./easel.ts";
import { evidence } from "./evidence.ts";
import { shootCaseFile } from "./case-file.ts";
import { Film } from "./film.ts";
import { sharing } from "./sharing.ts";
import { sketchOnPhones } from "./sketch-phones.ts";
import { tableWays } from "./table-ways.ts";
import { classroom } from "./classroom.ts";
import { phoneNight } from "./phone-night.ts";
import { twists } from "./twists.ts";
import { inspector } from "./inspector.ts";
import { lists } from "./lists.ts";
import { lobby } from "./lobby.ts";
import { pictures } from "./pictures.ts";
import { oddQuestion } from "./question.ts";
import { reasons } from "./reasons.ts";
import { nightOnTv } from "./night.ts";

const GUESTS = ["Maya", "Theo", "Priya", "Gus", "Rocco", "Nana Jo"];
const CROWD = [
  ...GUESTS,
  "Bea",
  "Omar",
  "Christopher",
  "Anne-Marie",
  "Maximiliana",
  "Big Dave from work",
  "Zoë",
  "Bartholomew",
  "Wolfgang Amadeus Jr.",
  "李小龙",
  "Captain Snacks 🍿",
  "فاطمة",
  "Jean-Baptiste",
  "<b>Al</b>",
];
const CLUES = [
  "weekend",
  "outdoors",
  "Monday morning",
  "noisy",
  "childhood",
  "expensive",
  "Donaudampfschifffahrtsgesellschaft",
  "colourful",
  "only on special occasions",
  "夏天",
];
const FULL_HD = { viewport: { width: 1920, height: 1080 } };

let cluesGiven = 0;
const nextClue = (count = CLUES.length) => CLUES[cluesGiven++ % count];

async function gather(room, tv) {
  await shoot(tv, "tv-lobby-empty");
  const first = await room.phone(`/${tv.code}`, { deviceScaleFactor: 2 });
  await first.page.getByLabel("Your name").fill(GUESTS[0]);
  await shoot(first, "phone-join");
  const phones = [
    await first.join(GUESTS[0]),
    ...(await room.guests(tv.code, GUESTS.slice(1), { deviceScaleFactor: 2 })),
  ];
  await shoot(tv, "tv-lobby", 900);
  await shoot(first, "phone-lobby-host");
  await shoot(phones[1], "phone-lobby-guest");
  await shootSheet(first, "Seats and players", "phone-seats");
  await shootSheet(phones[1], "Rules and tips", "phone-rules");
  await tv.press("ArrowDown");
  await shoot(tv, "tv-menu");
  await tv.press("Escape");
  return phones;
}

async function impostor(tv, phones) {
  const [host] = phones;
  await host.tap("Start the match");
  await shootWhen(tv, "How to play", "tv-how-to", 1200);
  await tv.press("Escape");
  await shoot(phones[1], "phone-card-covered");
  for (const phone of phones)
    await phone.readCard(() => shoot(phone, phone.card === "impostor" ? "phone-card-impostor" : "phone-card-word", 0));
  await shoot(tv, "tv-deal");
  const { odd, table } = await readCards(phones);

  for (const [turn] of phones.entries()) {
    const speaker = await speakerAmong(phones);
    if (turn === 3) {
      await shoot(tv, "tv-clues");
      await shoot(speaker, "phone-your-turn");
      await shoot(host, "phone-waiting");
      await host.readCard(() => shoot(host, "phone-peek"));
      await shootSheet(host, "Host’s controls", "phone-host-controls");
    }
    await speaker.giveClue(nextClue(6));
  }

  for (const phone of table.slice(0, 3)) await phone.accuse(odd[0]);
  for (const phone of [odd[0], table[3]]) await phone.accuse(table[0]);
  await table[4].pick(table[1]);
  await shoot(tv, "tv-vote");
  await shoot(table[4], "phone-ballot");
  await shoot(table[0], "phone-ballot-cast");
  const film = await Film.start(tv.page);
  await table[4].tap(`Accuse ${table[1].name}`);
  await tv.shows("Last guess");
  await film.save(`${FOLDER}/reveal.gif`);

  await shoot(tv, "tv-last-guess");
  await shoot(odd[0], "phone-guess");
  await odd[0].guess("sofa bed");
  await shootWhen(tv, "guesses", "tv-guess");
  await shootWhen(tv, "That’s wrong", "tv-verdict");
  await shootWhen(tv, "The table wins", "tv-result", 3400);
  await shoot(host, "phone-result-host");
  await shoot(odd[0] === host ? table[0] : odd[0], "phone-result");
}

async function chooseGame(host, game, choose) {
  await host.tap("Game and settings");
  await host.tap(new RegExp(`^${game}`));
  await choose?.();
  await host.tap("Close");
  await host.tap("Deal the next match");
}

async function tie(phones, [first, second]) {
  const rest = phones.filter((phone) => phone !== first && phone !== second);
  for (const [index, phone] of [second, first, ...rest].entries()) await phone.accuse(index % 2 === 0 ? first : second);
}

async function oneWordUnites(tv, phones) {
  await chooseGame(phones[0], "One Word Unites");
  const { odd, table } = await readCards(phones);
  await everyoneSpeaks(phones, () => "");
  await tie(phones, [odd[0], table[0]]);
  await shoot(table[1], "phone-counting", 300);
  await shootWhen(tv, "deciding", "tv-count", 400);
  await shootWhen(tv, "It’s a tie", "tv-tie");
  await shootWhen(tv, "vote again", "tv-revote");
  await everyoneAccuses(phones, table[0], odd[0]);
  await shootWhen(tv, "It’s you", "tv-accused", 750);
  await shootWhen(tv, "Sorry", "tv-innocent");
  await shoot(table[1], "phone-innocent", 0);
  await shootWhen(tv, "The impostor wins", "tv-result-impostor", 3400);
}

async function infiltrators(tv, phones) {
  const [host] = phones;
  await chooseGame(host, "Infiltrators", async () => {
    await host.moreSettings();
    await host.page.getByRole("switch", { name: "Add the Amnesiac" }).tap();
    await shoot(host, "phone-settings");
  });
  const { odd } = await readCards(phones);
  const [amnesiac, infiltrator] = odd[0].card === "Amnesiac" ? odd : odd.toReversed();
  await everyoneSpeaks(phones, () => nextClue());
  await everyoneAccuses(phones, infiltrator);
  await shootWhen(tv, "Gotcha", "tv-unmask", 800);
  const left = phones.filter((phone) => phone !== infiltrator);
  await speakerAmong(left);
  await shoot(infiltrator, "phone-out");
  await host.hostControl("Pause");
  await shoot(tv, "tv-paused");
  await shoot(host, "phone-paused");
  await host.tap("Resume");
  await everyoneSpeaks(left, () => nextClue());
  await shoot(tv, "tv-round-two");
  await everyoneAccuses(left, amnesiac);
  await amnesiac.guess(left.find((phone) => phone !== amnesiac).card);
  await shootWhen(tv, "That’s right", "tv-verdict-right");
  await shootWhen(tv, "The impostors win", "tv-result-infiltrators", 3400);
  await host.tap("End the evening");
  await shoot(tv, "tv-podium", 4200);
  await shoot(host, "phone-podium");
  await shootCaseFile(host);
}

async function crowd(room, server, size) {
  const tv = await room.tv(FULL_HD);
  const table = await PuppetTable.gather(server.url, CROWD.slice(0, size), await tv.party());
  await table.tv.act("configure", { game: "infiltrators", infiltrators: 4, amnesiac: true });
  await shoot(tv, `tv-${size}-lobby`, 900);
  await table.deal();
  await table.everyoneReady();
  for (let turn = 0; turn < size - 4; turn += 1)
    await table.byId((await table.look()).speakerId).act("clue", { text: nextClue() });
  await shoot(tv, `tv-${size}-clues`);
  await table.everyoneSpeaks();
  const [first, second] = table.players;
  for (const name of ["count", "draw"]) {
    await table.tv.sees((view) => view.phase === "vote");
    for (const [index, player] of table.players.entries())
      await player.act("vote", { seatId: (index % 2 === 0 ? second : first).id });
    await shootWhen(tv, name === "count" ? "deciding" : "Drawing lots", `tv-${size}-${name}`);
    await table.skipReveal();
  }
  for (let view = await table.look(); view.phase !== "result"; view = await table.skipReveal()) {
    await table.tv.act(view.phase === "guess" ? "skip" : "openVote");
    if (view.phase !== "guess") await table.everyoneAccuses(table.odd().find(({ id }) => view.order.includes(id)));
  }
  await shoot(tv, `tv-${size}-result`, 4400);
  await table.tv.act("podium", { shown: true });
  await shoot(tv, `tv-${size}-podium`, 4200);
  await table.disperse();
  await tv.page.close();
}

async function alone(room) {
  const tv = await room.tv(FULL_HD);
  const [host] = await room.guests(tv.code, ["Maya"], { deviceScaleFactor: 2 });
  const fan = await room.phone(`/${tv.code}`, { deviceScaleFactor: 2 });
  await fan.tap("Just watch");
  for (const _ of [1, 2, 3]) await tv.press("b");
  await shoot(tv, "tv-lobby-computers", 1200);
  await shootSheet(host, "Party options", "phone-options");
  await tv.choose("Your own packs");
  await tv.page.getByLabel("Paste a list").fill("moon / sun\ntea / coffee\nmoon / star");
  await tv.page.getByRole("button", { name: "Check the list" }).click();
  await shoot(tv, "tv-own-packs");
  await tv.press("Escape");
  await host.tap("Start the match");
  await host.tap("I’ve seen my card");
  await (await speakerAmong([host])).giveClue("everywhere");
  await fan.accuse({ name: "Chip" });
  await fan.tap("Laugh");
  await shoot(tv, "tv-computers-vote", 900);
  await shoot(fan, "phone-audience");
  await host.accuse({ name: "Bolt" });
  await shootWhen(tv, "The audience suspected", "tv-audience", 900);
  await room.close();
}

async function threeMatches(room) {
  const tv = await room.tv(FULL_HD);
  const phones = await gather(room, tv);
  for (const match of [impostor, oneWordUnites, infiltrators]) await match(tv, phones);
  await room.close();
}

const PARTS = {
  threeMatches,
  alone,
  lobby,
  evidence,
  easel,
  phoneNight,
  twists,
  pictures,
  reasons,
  lists: (room, server) => lists(room, server.url),
  tableWays,
  oddQuestion,
  sharing: (room, server) => sharing(room, server.url),
  sketchOnPhones,
  classroom: (room, server) => classroom(room, server.url),
  inspector,
  night: (room) => nightOnTv(room, GUESTS),
  async crowds(room, server) {
    for (const size of [12, 20]) await crowd(room, server, size);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
if (asked.length === 0) rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
// An address like a real one. Nothing is ever sent to it: it is only drawn.
const server = await new ServerProcess(["--public-url", "http://192.168.1.23:2567"]).start();
const browser = await launchBrowser();
try {
  const room = new LivingRoom(browser, server);
  for (const [name, part] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await part(room, server);
  console.log([`Saved ${readdirSync(FOLDER).length} pictures in ${FOLDER}/.`, ...room.faults].join("\n"));
  process.exitCode = room.faults.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  await server.stop();
}
