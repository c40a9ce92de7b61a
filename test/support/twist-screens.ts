import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { Evening } from "./evening.ts";

/** The view at each twist's moments, by name, from real play. It needs six names or more. */
export function twistScreens(names, { clues, word, twin, language = "en" }) {
  const views = {};
  const [first, second, third, fourth] = names;
  const odd = names.at(-1);
  let evening;
  const look = (screen) => (views[screen] = evening.view);
  const lookAtReveal = (prefix) => {
    for (; evening.view.phase === "reveal"; evening.waitsOut()) {
      const { moment, accusedId, seats } = evening.view;
      look(`${prefix} ${moment}${seats[accusedId]?.outBy ? ` by ${seats[accusedId].outBy}` : ""}`);
    }
  };
  const speak = () => evening.everyoneSpeaks(names.map((_, turn) => clues[turn % clues.length]));
  const against = (name) => ({ [name]: evening.inPlay.length - 1, [odd]: 1 });

  function deal(twist, power, holders, settings = {}) {
    evening = new Evening(names).host("configure", { language });
    const roles = { infiltrator: odd };
    evening.deals("infiltrators", { word, twin, clues: "typed", roles, twists: [twist], ...settings });
    evening.empowers(power, ...holders).everyoneIsReady();
  }

  deal("lovers", "lover", [second, odd]);
  speak().casts(against(second));
  lookAtReveal("lovers:");

  deal("avenger", "avenger", [third]);
  speak().casts(against(third));
  lookAtReveal("avenger:");
  look("avenger: choice");
  evening.does(third, "choose", { seatId: evening.ids[first] });
  lookAtReveal("avenger:");
  look("avenger: next round");

  deal("ghosts", "", []);
  speak().votes(against(second));
  speak().accuses(third, first);
  look("ghosts: vote");
  for (const voter of names) evening.accuses(voter, voter === fourth ? first : fourth);
  views["ghosts: count"] = evening.waitsOut().view;

  deal("judge", "judge", [fourth]);
  evening.says(clues[0]);
  look("judge: clues");
  const half = Math.floor(names.length / 2);
  speak().casts({ [first]: half, [odd]: half, ...(names.length % 2 === 1 && { [second]: 1 }) });
  lookAtReveal("judge:");
  look("judge: choice");
  evening.does(fourth, "choose", { seatId: evening.ids[odd] });
  lookAtReveal("judge:");

  deal("jester", "jester", [first]);
  speak().casts(against(first));
  lookAtReveal("jester:");

  deal("mime", "mime", [third], { clues: "spoken" });
  look("mime: waiting");
  evening.says().says();
  look("mime: turn");

  const few = names.slice(0, 12);
  evening = new Evening(few).host("configure", { language }).deals("impostor", { word, twists: ["paranoia"] });
  speak();
  few.forEach((voter, index) =>
    evening.does(voter, "vote", { seatId: index % 2 === 0 ? ALL_OF_US : evening.ids[first] }),
  );
  views["paranoia: count"] = evening.waitsOut().view;
  return views;
}
