// @ts-nocheck -- The tour borrows this, and tests have no types.
import { atTheEasel, draws, midLine } from "./easel.ts";

/** A phone's screens in a match of Sketch with no TV, by name, from real play. */
export function padScreens(names) {
  const screens = {};
  const [host, guest] = names;
  const evening = atTheEasel(names);
  function look(screen, name) {
    const view = { ...evening.viewOf(name), hasTv: false, inspector: [] };
    screens[screen] = { view, seatId: evening.ids[name], now: evening.world.now + 6000 };
  }
  midLine(evening, 5);
  look("pad", evening.speaker);
  look("watching", host);
  draws(evening.does(evening.speaker, "clue")).does(host, "point", { seatId: evening.ids[evening.odd] });
  look("talk", host);
  evening.host("skip");
  look("vote", guest);
  evening.votesOut(evening.odd);
  look("guess", evening.odd);
  look("guessing", guest);
  evening.guesses(evening.odd, "snail");
  look("result", guest);
  evening.host("podium", { shown: true });
  look("podium", guest);
  return screens;
}
