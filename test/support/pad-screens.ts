// @ts-nocheck -- The tour borrows this, and tests have no types.
import { loadPacks } from "../../server/cli/pack-files.ts";
import { Evening } from "./evening.ts";

const PICTURES = (await loadPacks("packs")).filter(({ id, language }) => id === "pictures" && language === "en");

const along = (count, at) => Array.from({ length: count + 1 }, (_, step) => at(step / count).map(Math.round)).flat();
const arc = (x, y, r, turns) =>
  along(24, (t) => [x + r * Math.cos(t * turns * 6.28), y + r * Math.sin(t * turns * 6.28)]);

/** A boat, and one line by someone who has no idea. */
const BOAT = [
  [250, 450, 520, 455, 790, 445, 745, 520, 690, 565, 520, 575, 350, 565, 290, 515, 250, 450],
  [515, 455, 512, 260, 520, 80, 610, 110, 520, 145],
  [540, 160, 640, 240, 705, 330, 745, 410, 540, 415],
  along(40, (t) => [860 + (70 - 50 * t) * Math.cos(t * 10), 150 + (70 - 50 * t) * Math.sin(t * 10)]),
  along(56, (t) => [150 + 760 * t, 610 + 32 * Math.abs(Math.sin(t * 7 * Math.PI))]),
  [490, 190, 400, 310, 320, 410, 490, 412],
];
const lineAt = (turn) =>
  BOAT[turn] ?? arc(370 + ((turn * 97) % 300), turn < 9 ? 510 : 60 + turn * 9, 22, turn < 9 ? 1 : 0.5);

/** A phone's screens in a match of Sketch with no TV, by name, from real play. */
export function padScreens(names, word = "sailboat") {
  const screens = {};
  const [host] = names;
  const evening = new Evening(names, { packs: PICTURES });
  function look(screen, name) {
    const view = { ...evening.viewOf(name), hasTv: false, inspector: [] };
    screens[screen] = { view, seatId: evening.ids[name], now: evening.world.now + 6000 };
  }
  evening.deals("sketch", { word, roles: { impostor: names[2] }, talkSeconds: 45 }).everyoneIsReady();
  look("blank", evening.speaker);
  for (let turn = 0; evening.view.phase === "clues"; turn += 1) {
    const artist = evening.speaker;
    evening.does(artist, "draw", { points: lineAt(turn) });
    if (turn === 4) {
      look("pad", artist);
      look("watching", host);
    }
    evening.does(artist, "clue", {});
  }
  evening.does(host, "point", { seatId: evening.ids[names[2]] });
  look("talk", host);
  evening.host("skip");
  look("vote", names[1]);
  evening.votesOut(names[2]);
  look("guess", names[2]);
  look("guessing", names[1]);
  evening.guesses(names[2], "snail");
  look("result", names[1]);
  evening.host("podium", { shown: true });
  look("podium", names[1]);
  return screens;
}
