import { Evening } from "./evening.ts";

/** Ann sits out, and 30 pupils take turns through three matches of Impostor, each won by a table that votes as one. */
export function lesson(settings = {}) {
  const evening = new Evening(["Ann"]).does("Ann", "sitOut", { out: true });
  for (let pupil = 1; pupil <= 30; pupil += 1) evening.joins(`Pupil ${pupil}`, { wait: true });
  evening.host("configure", { game: "impostor", twists: [], secondImpostor: false, ...settings }).host("mend");
  for (let match = 0; match < 3; match += 1) {
    const [impostor] = evening.host("start").holders("impostor");
    evening.votesOut(impostor).guesses(impostor, "wrong");
  }
  return evening;
}
