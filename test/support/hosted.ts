import { plain } from "../../common/locales/emphasis.ts";
import { lines } from "../../common/locales/en/remarks.ts";
import { lineOf } from "../../common/present/remarks.ts";
import { GAME_IDS, WORD_GAMES } from "../../common/protocol/vocabulary.ts";
import { tick } from "../../server/party/clock.ts";
import { withRemarks } from "../../server/party/inspector/inspector.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { seededChance } from "./chance.ts";
import { Evening } from "./evening.ts";
import { NAMES } from "./names.ts";
import { EVERY_GAMES_PACKS } from "./packs.ts";

/** An evening in which the Inspector's step follows every change, as it does in a room. */
export class HostedEvening extends Evening {
  /** Each remark that a screen would have shown, with the party as it was just then. */
  heard = [];
  /** Saving at every step is too slow for hundreds of nights. */
  saves = true;
  onStep = () => undefined;

  constructor(players = 6, options = {}) {
    super(0, { packs: EVERY_GAMES_PACKS, ...options });
    for (const name of typeof players === "number" ? NAMES.slice(0, players) : players) this.joins(name);
  }

  get lines() {
    return this.heard.map(({ remark }) => plain(lineOf(remark, lines)));
  }

  /** As "topic name". */
  get topics() {
    return this.heard.map(({ remark }) => `${remark.topic} ${remark.name}`.trim());
  }

  listen() {
    for (const { remark } of this.party.inspector.planned)
      if (remark.at <= this.world.now && remark.at > (this.heard.at(-1)?.remark.at ?? 0))
        this.heard.push({ remark, party: this.party });
  }

  keep(changed) {
    this.listen();
    if (changed === this.party) return this;
    const party = withRemarks(this.party, changed, this.world.now);
    this.onStep(this.party, changed, party);
    if (this.saves) super.keep(party);
    else this.party = party;
    this.listen();
    return this;
  }

  /** Lets time pass, with every deadline met on the dot. */
  idles(ms) {
    const end = this.world.now + Math.round(ms);
    while (this.party.clock.deadline > 0 && this.party.clock.deadline <= end) {
      this.world.now = this.party.clock.deadline;
      this.keep(tick(this.party, this.world.now));
    }
    this.world.now = end;
    return this.keep(this.party);
  }
}

const LINES = [
  [500, 300, 510, 305],
  [100, 100, 600, 300],
  [300, 600, 700, 100],
  [0, 0, 1000, 0, 0, 300, 1000, 700],
];

/** One move of a table that takes a few seconds over most things, and now and then far too long. */
function move(evening, chance, pace) {
  const pick = (items) => items[chance(items.length)];
  const { step } = evening.party;
  evening.idles(pace * (chance(15) === 0 ? 14_000 + chance(20_000) : 500 + chance(4000)));
  const { view, party } = evening;
  const id = pick(view.lineup.filter((seatId) => view.seats[seatId].awaited));
  if (party.step !== step || !id) return;
  const who = evening.nameOf(id);
  const odd = party.match.players.find((player) => player.side === "odd" && player.inPlay)?.id;
  const suspect = () => {
    const { targets } = evening.viewOf(who).seats[id].secret;
    const herd = party.matchNumber % 3 === 0 ? targets[0] : odd;
    return { seatId: targets.includes(herd) && chance(5) < 3 ? herd : pick(targets) };
  };
  const clue = ["sun", "the thing that my aunt keeps upstairs"][chance(20)] ?? `qq ${step}`;
  if (view.phase === "deal") evening.does(who, "ready");
  else if (view.phase === "answers")
    evening.does(who, "answer", { number: [0, 90][chance(12)] ?? 8 + chance(5), seatId: pick(view.order) });
  else if (view.strokes.at(-1)?.points.length === 0 && view.phase === "clues")
    evening.does(who, "draw", { points: pick(LINES) });
  else if (view.phase === "clues") evening.does(who, "clue", { text: view.settings.clues === "typed" ? clue : "" });
  else if (view.phase === "talk") evening.does(who, ...(chance(4) === 0 ? ["ready"] : ["point", suspect()]));
  else if (view.phase === "vote") evening.does(who, "vote", suspect());
  else if (view.phase === "choice") evening.does(who, "choose", suspect());
  else evening.does(who, "guess", { text: chance(3) === 0 ? party.match.entry.word.text : "qq" });
}

/** From the lobby to the podium, or else eight matches of free play. `pace` scales how long the table takes. */
export function playEight(evening, seed, { pace = 1, ...settings } = {}) {
  const chance = seededChance(seed);
  evening.host("configure", { cases: 8, mix: [...GAME_IDS], talkSeconds: 45, ...settings }).idles(pace * 40_000);
  for (let played = 0; played < 8;) {
    evening.host("start");
    if (chance(40) === 0) evening.idles(pace * 5000).host("abandon");
    else played += 1;
    while (evening.party.match.stage.phase !== "result") move(evening, chance, pace);
    evening.idles(pace * (14_000 + chance(25_000)));
  }
  if (!evening.party.podium) evening.host("podium", { shown: true });
  return evening.idles(60_000);
}

/** For `Tv.present`: this view, with the Inspector so many milliseconds into a line. */
export function saying(view, topic, variant, age, name = "", other = "") {
  const at = Math.max(view.deadline - 50, 10_000) - age;
  return { ...view, inspector: [{ topic, variant, name, other, count: 3, at }] };
}

/** A view of each screen that only a night has, from the first time that he speaks on it. */
export function nightScreens(names) {
  const evening = Object.assign(new HostedEvening(names, { seed: 3 }), { saves: false });
  const views = {};
  for (const { party } of playEight(evening, 3, { clues: "typed", mix: WORD_GAMES }).heard) {
    const screen = party.podium ? "podium" : party.night?.standingsAt ? "standings" : party.match?.stage.phase;
    if (["deal", "talk", "result", "standings", "podium"].includes(screen))
      views[`night, ${screen}`] ??= viewFor(party, [], evening.world, { hasTv: true });
  }
  return views;
}
