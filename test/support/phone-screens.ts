import { Evening } from "./evening.ts";

/** What a phone is sent at each screen of talk, the cells, the twists and a night, by name, from real play with no TV. */
export function phoneScreens(names, { clues, word, twin }) {
  const screens = {};
  const [host, second, third, fourth, fifth] = names;
  const last = names.at(-1);
  let evening = new Evening(names);
  let stepsBefore = 0;

  /** With no name, as the audience sees it. */
  function look(screen, name) {
    const view = evening.viewOf(name);
    // Steps differ between evenings, as they would on one phone.
    const shown = { ...view, step: view.step + stepsBefore, hasTv: false };
    screens[screen] = { view: shown, seatId: evening.ids[name] ?? "", now: evening.world.now };
  }
  function begin(game, twists, { players = names, ...settings } = {}) {
    stepsBefore += 1000;
    const roles = game === "infiltrators" ? { infiltrator: [second, third] } : { impostor: second };
    evening = new Evening(players).deals(game, { word, twin, roles, twists, clues: "typed", ...settings });
  }
  const speak = () => evening.everyoneSpeaks(names.map((_, turn) => clues[(turn + evening.view.round) % clues.length]));
  const seatOf = (power) => evening.party.match.players.filter((player) => player.power === power).map(({ id }) => id);
  const holder = (power) => evening.nameOf(seatOf(power)[0]);
  const bystander = () => evening.inPlay.find((name) => !evening.viewOf(name).seats[evening.ids[name]].secret.power);
  const point = (name, suspect) => evening.does(name, "point", { seatId: evening.ids[suspect] });
  const against = (name) => ({
    [name]: evening.inPlay.length - 1,
    [evening.inPlay.find((other) => other !== name)]: 1,
  });
  function until(condition) {
    while (!condition(evening.view)) evening.waitsOut();
  }
  function lookAtCards(power, withoutPower = bystander()) {
    look(`title card, ${evening.view.twist}`, host);
    evening.waits(6000);
    look(`card, ${power}`, holder(power));
    look(`card, no ${power}`, withoutPower);
  }

  look("lobby, host", host);
  evening.host("configure", { cases: 5, mix: ["impostor", "infiltrators"] });
  look("lobby of a night, host", host);
  look("lobby of a night, guest", second);
  look("lobby of a night, audience");

  begin("infiltrators", [], { cases: 3, talkSeconds: 45 });
  look("title card, first case", host);
  look("title card, audience");
  speak();
  look("talk, opening", host);
  for (const name of [host, third, fourth]) point(name, second);
  point(second, host).does(fifth, "ready");
  look("talk", host);
  look("talk, ready", fifth);
  look("talk, audience");
  evening.host("skip").votesOut(fourth).says(clues[0]).says(clues[1]);
  look("cells", fourth);
  look("clues, round 2", host);
  evening.does(fourth, "tip", { seatId: evening.ids[second] });
  speak();
  point(host, third);
  look("cells, tip given", fourth);
  look("talk, round 2", host);
  evening.host("skip").votesOut(second);
  speak().host("skip").votesOut(third);
  look("result of a case", host);
  evening.waitsOut();
  look("standings, host", host);
  look("standings, guest", fourth);
  look("standings, audience");
  for (const number of [2, 3]) {
    evening.deals("infiltrators", {
      word,
      twin,
      roles: { infiltrator: fifth },
      twists: ["ghosts", "judge"],
      talkSeconds: 20,
    });
    if (number === 3) look("title card, last case", host);
    speak().host("skip").votesOut(fifth).waitsOut();
  }
  look("standings, last case", host);
  evening.waitsOut();
  look("podium", second);
  look("podium, host", host);

  begin("infiltrators", ["lovers"]);
  lookAtCards("lover");
  speak().casts(against(holder("lover")));
  until(({ seats, accusedId }) => seats[accusedId]?.outBy === "lover");
  look("reveal, lover", host);

  begin("infiltrators", ["avenger"]);
  lookAtCards("avenger");
  speak().votesOut(holder("avenger"));
  look("choice, avenger", holder("avenger"));
  look("choice, watching the avenger", bystander());
  evening.does(holder("avenger"), "choose", { seatId: evening.ids[bystander()] });
  look("reveal, avenged", host);

  begin("infiltrators", ["ghosts"]);
  speak().votesOut(fourth);
  speak();
  look("ballot, ghost", fourth);

  begin("infiltrators", ["jester"]);
  lookAtCards("jester");
  speak().casts(against(holder("jester")));
  until(({ moment }) => moment === "unmask");
  look("reveal, jester", host);

  begin("infiltrators", ["mime"], { clues: "spoken" });
  lookAtCards("mime");
  evening.everyoneIsReady();
  while (evening.speaker !== holder("mime")) evening.says();
  look("turn, mime", holder("mime"));
  look("clues, watching the mime", bystander());

  begin("infiltrators", ["judge"], { players: names.slice(0, 6) });
  lookAtCards("judge");
  const [one, other] = evening.inPlay.filter((name) => name !== holder("judge"));
  speak().votes({ [one]: 3, [other]: 3 });
  look("choice, judge", holder("judge"));
  look("choice, audience");
  evening.does(holder("judge"), "choose", { seatId: evening.ids[one] });
  look("reveal, judged", host);

  stepsBefore += 1000;
  evening = new Evening(names.slice(0, 5)).host("configure", { twists: ["paranoia"], clues: "typed" }).host("start");
  while (!evening.party.match.paranoia) evening.host("dealAgain");
  speak().does(host, "vote", { seatId: "all" });
  look("ballot, all of us", host);
  evening.does(second, "vote", { seatId: "all" }).accuses(third, host).accuses(fourth, host).accuses(fifth, host);
  until(({ moment }) => moment === "accused");
  look("reveal, all of us", third);
  evening.watchesReveal();
  look("result, paranoia", second);

  begin("infiltrators", [], { players: names.slice(0, -1), talkSeconds: 45 });
  speak().joins(last);
  look("talk, latecomer", last);
  evening.host("abandon");
  look("result, no points", host);
  return screens;
}
