import { Evening } from "./evening.ts";

/**
 * Each screen of clues at once and of an open vote, by name, from real play: the time, and the views of the host, of a
 * player who is slow to write, and of the TV.
 */
export function waysScreens(names, { clues, word, twin, language = "en" }) {
  const screens = {};
  const [host, second, third] = names;
  const evening = new Evening(names).host("configure", { language });
  function look(screen, after = 0) {
    const now = evening.world.now + after;
    const of = (name) => ({ view: { ...evening.viewOf(name), hasTv: false }, seatId: evening.ids[name], now });
    screens[screen] = { now, view: evening.view, host: of(host), guest: of(second) };
  }
  const writes = (name) => evening.does(name, "clue", { text: clues[names.indexOf(name) % clues.length] });
  const declares = (...tied) => evening.host("declare", { seatIds: tied.map((name) => evening.ids[name]) });

  evening.deals("infiltrators", { word, twin, roles: { infiltrator: third }, cluesAtOnce: true, voting: "open" });
  evening.everyoneIsReady();
  names.filter((_, index) => index % 2 === 0).forEach(writes);
  look("writing", 4000);
  names.filter((_, index) => index % 2 === 1).forEach(writes);
  while (evening.view.clues.length < names.length * 0.6) evening.waitsOut();
  look("turning");
  evening.host("skip");
  look("ready");
  look("three", 2500);
  look("point", 5500);
  evening.waitsOut();
  look("entering");
  declares(second, third);
  look("tie");
  evening.watchesReveal();
  look("revote");
  evening.host("countDown").waitsOut();
  declares(third);
  look("accused");
  evening.watchesReveal();
  look("result");
  return screens;
}
