import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { NO_AUDIENCE } from "../../server/party/audience.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { Evening } from "./evening.ts";
import { MARKED_PACK } from "./packs.ts";

export const CUPS = {
  kind: "number",
  questions: ["How many cups of tea or coffee do you drink in a day?", "How many pairs of socks do you own?"],
  answers: [3, 2, 4, 0, 27, 6],
};

/** Each is as long as a question may be. */
const LONGEST = [
  "How many marshmallows would your whole household manage to swallow while somebody hummed one anthem?",
  "Wie viele Weihnachtsbaumkugeln würden ungefähr in deine Waschmaschine passen, wenn niemand zuschaut?",
];
export const HUGE = { kind: "number", questions: LONGEST, answers: [9999, 7, 880, 48, 8000] };
export const WHO = { kind: "player", questions: LONGEST };

/** One pair. With `marks`, each language's words end in its code, which tells whose a screen shows. */
function packAsking({ kind, questions, marks }) {
  const [word, twin] = questions.map((text) => ({
    text,
    also: [],
    asks: { kind },
    ...(marks && {
      translations: Object.fromEntries(LANGUAGES.map((code) => [code, { text: `${text} [${code}]`, also: [] }])),
    }),
  }));
  return { id: "asked", name: "Asked", language: null, entries: [{ word, twin, category: "" }] };
}

/** A match of Odd Question at its deal, in which `odd` holds the second of the two questions. */
export function asked(names, asking, odd, settings = {}) {
  const pack = packAsking(asking);
  const evening = new Evening(names, { packs: [MARKED_PACK, pack] });
  evening.host("configure", { game: "odd-question", ...settings }).host("start");
  const [entry] = pack.entries;
  const players = evening.party.match.players.map((player) => {
    const isOdd = player.id === evening.ids[odd];
    const card = { kind: "question", word: isOdd ? entry.twin : entry.word };
    return { ...player, card, side: isOdd ? "odd" : "table", role: isOdd ? "impostor" : "civilian" };
  });
  return evening.keep({ ...evening.party, match: { ...evening.party.match, entry, players } });
}

/** With one onlooker, whose view it is if there is no `name`. */
export function viewWithNoTv({ party, ids, world }, name) {
  return viewFor(party, name ? [ids[name]] : [], world, { audience: { ...NO_AUDIENCE, size: 1 } });
}

/** Each screen of a match by name, from real play: the time, and the views of the TV, the host, the odd player and an onlooker. */
export function questionScreens(names, asking, settings = {}) {
  const screens = {};
  const odd = names[Math.min(4, names.length - 1)];
  const evening = asked(names, asking, odd, settings);
  const others = names.filter((name) => name !== odd);
  function look(screen, after = 0) {
    const now = evening.world.now + after;
    const of = (name) => ({ view: viewWithNoTv(evening, name), seatId: evening.ids[name] ?? "", now });
    screens[screen] = { now, view: evening.view, host: of(names[0]), odd: of(odd), onlooker: of() };
  }
  function answers(name) {
    const place = names.indexOf(name);
    const number = asking.answers?.[place % asking.answers.length];
    const seatId = evening.ids[names[(place * place + 1) % names.length]];
    evening.does(name, "answer", asking.kind === "number" ? { number } : { seatId });
  }
  const points = (name, target) => evening.does(name, "point", { seatId: evening.ids[target] });

  if (evening.view.titleAt) evening.waits(6000);
  look("how-to");
  evening.host("skipHowTo").does(names[0], "ready");
  look("deal");
  evening.everyoneIsReady();
  others.filter((_, place) => place % 2 === 0).forEach(answers);
  look("answering", 12_000);
  // At a big table the last is too slow, and shows a blank.
  names.filter((name, place) => !evening.seat(name).ready && (place < 7 || name !== names.at(-1))).forEach(answers);
  if (evening.view.phase === "answers") evening.waitsOut();
  look("placards");
  evening.waitsOut();
  look("question");
  evening.waitsOut();
  others.filter((_, place) => place % 3 !== 2).forEach((name) => points(name, odd));
  points(odd, others[1]).does(others[1], "ready");
  look("talk", 7000);
  evening.waitsOut();
  if (settings.voting === "open") {
    look("fingers");
    evening.waitsOut();
    look("entering");
    return screens;
  }
  evening.accuses(others[1], odd);
  look("vote");
  for (const name of names.filter((voter) => !evening.seat(voter).voted))
    evening.accuses(name, name === odd ? others[0] : odd);
  evening.watchesReveal();
  look("result", 15_000);
  return screens;
}
