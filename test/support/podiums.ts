import { Evening } from "./evening.ts";
import { LONG } from "./long-words.ts";
import { NAMES } from "./names.ts";

const FAMILY = ["Granny", "Maya", "Theo", "Priya", "Gus", "Bea"];
const ABROAD = [
  "عبد الرحمن بن محمد",
  "欧阳娜娜和她的二十个字的名字真的非常非常长",
  "שרה לוי!",
  "李雷",
  "فاطمة",
  "Łukasz 🎉",
];
const falling = (place) => Math.max(0, 27 - 3 * place);
const sharedBy = (winners) => (place) => (place < winners ? 12 : 9 - (place % 7));
const BLUFF = { word: "wedding", twin: "", clue: "overrated" };
const LONG_BLUFF = { word: LONG.word, twin: LONG.twin, clue: LONG.clues[0] };

/** A podium's view. `awards` are by the place of their holder. */
function podium(names, { scoreAt = falling, cases = 8, bluff = BLUFF, guess = "piano", awards } = {}) {
  const { view } = new Evening(names.map((name) => Array.from(name).slice(0, 20).join("")));
  const idAt = (place) => view.seatOrder[place % names.length];
  for (const [place, id] of view.seatOrder.entries()) view.seats[id].score = scoreAt(place);
  const given = awards ?? {
    "best-bluffer": bluff ? [2] : [],
    "sharpest-eye": [3],
    "wrongly-accused": [4],
    "mind-reader": [5],
  };
  const stories = { "best-bluffer": bluff, "mind-reader": { word: guess } };
  const awardOf = (award, place) => ({
    award,
    seatId: idAt(place),
    count: 3,
    word: "",
    twin: "",
    clue: "",
    ...stories[award],
  });
  const played = Array.from({ length: cases }, (_, at) => ({ game: "impostor", twist: "", solved: at % 3 !== 1 }));
  return {
    ...view,
    podium: true,
    night: { ...view.night, cases, played },
    awards: Object.entries(given).flatMap(([award, places]) => places.map((place) => awardOf(award, place))),
  };
}

const long = { bluff: LONG_BLUFF, guess: LONG.word, cases: 12 };
const tied = {
  "best-bluffer": [0, 1],
  "sharpest-eye": [0, 1, 2, 3, 4],
  "wrongly-accused": [4, 5],
  "mind-reader": [2, 3],
};

/** The ways in which an evening can end. */
export const PODIUMS = {
  "one winner": () => podium(FAMILY),
  "two winners": () => podium(FAMILY, { scoreAt: sharedBy(2), bluff: { ...BLUFF, twin: "funeral" } }),
  "six winners": () => podium(NAMES.slice(0, 9), { scoreAt: sharedBy(6), cases: 3 }),
  "twenty winners": () => podium(LONG.names, { ...long, scoreAt: sharedBy(20) }),
  "nobody scored": () => podium(FAMILY, { scoreAt: () => 0, cases: 0, awards: {} }),
  "no awards": () => podium(FAMILY.slice(0, 3), { cases: 3, awards: {} }),
  "no bluff": () => podium(FAMILY, { bluff: null, cases: 5 }),
  "spoken clues": () =>
    podium(FAMILY.slice(0, 4), { bluff: { ...BLUFF, clue: "" }, awards: { "best-bluffer": [1], "sharpest-eye": [2] } }),
  "long names": () => podium(LONG.names, long),
  "other scripts": () => podium(ABROAD, { bluff: { word: "زفاف", twin: "", clue: "مبالغ فيه جدا!" }, guess: "钢琴" }),
  "a Chinese winner": () => podium([...ABROAD.slice(1), ABROAD[0]], { bluff: { ...BLUFF, clue: "很".repeat(40) } }),
  "shared awards": () => podium(FAMILY, { scoreAt: sharedBy(3), cases: 0, awards: tied }),
};
