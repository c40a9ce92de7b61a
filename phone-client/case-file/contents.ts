import { text } from "../../common/locales/text.ts";
import { standings, type NamedSeat, type Standing } from "../../common/protocol/read-view.ts";
import type { AwardView, PartyView } from "../../common/protocol/view.ts";
import { AWARD_IDS, type AwardId, type Character } from "../../common/protocol/vocabulary.ts";

export interface Bluff {
  seat: NamedSeat;
  lead: string;
  punchline: string;
  word: string;
}

export interface Award {
  id: AwardId;
  holders: NamedSeat[];
  deed: string;
}

export interface Sketch {
  word: string;
  /** An artist may have left the party since. */
  lines: { points: number[]; character: Character | undefined }[];
}

/** What a case file says, in this phone's language. */
export interface Contents {
  weekday: string;
  date: string;
  subtitle: string;
  /** For each case of a night, whether the table solved it. */
  solved: boolean[];
  /** Nobody, if nobody scored. */
  winners: Standing[];
  others: Standing[];
  bluff: Bluff | undefined;
  awards: Award[];
  /** The evening's last drawing. */
  sketch: Sketch | undefined;
}

/** A party that ends after midnight is still the evening before's. */
const SMALL_HOURS_MS = 5 * 60 * 60 * 1000;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What a player typed, kept from turning round the words and marks beside it. */
export function isolated(typed: string): string {
  return RIGHT_TO_LEFT.test(typed) ? `\u2068${typed}\u2069` : typed;
}

export function namesOf(seats: NamedSeat[], most?: number): string {
  return text.listed(
    seats.map(({ name }) => isolated(name)),
    most,
  );
}

function holderOf({ seats }: PartyView, { seatId }: AwardView): NamedSeat[] {
  const seat = seats[seatId];
  return seat ? [{ ...seat, id: seatId }] : [];
}

function bluffOf(view: PartyView): Bluff | undefined {
  const bluffs = view.awards.filter(({ award, word }) => award === "best-bluffer" && word);
  const best = bluffs.find(({ clue }) => clue) ?? bluffs[0];
  const [seat] = best ? holderOf(view, best) : [];
  if (!best || !seat) return undefined;
  const { had, andSaid, gotAway, quoted } = text.caseFile;
  const lead = had(isolated(seat.name), best.twin && quoted(isolated(best.twin)));
  return best.clue
    ? { seat, word: best.word, lead: andSaid(lead), punchline: quoted(isolated(best.clue)) }
    : { seat, word: best.word, lead, punchline: gotAway };
}

function awardOf(view: PartyView, id: AwardId, bluff: Bluff | undefined): Award[] {
  const given = view.awards.filter(({ award }) => award === id);
  const [first, second] = given;
  if (!first || (id === "best-bluffer" && bluff && !second)) return [];
  const { guessed, quoted } = text.caseFile;
  const namesTheWord = id === "mind-reader" && first.word && !second;
  const deed = namesTheWord ? guessed(quoted(isolated(first.word))) : text.awards[id].deed(first.count);
  return [{ id, deed, holders: given.flatMap((award) => holderOf(view, award)) }];
}

function sketchOf({ night: { sketch }, seats }: PartyView): Sketch | undefined {
  const lines = sketch.strokes
    .filter(({ points }) => points.length > 0)
    .map(({ seatId, points }) => ({ points, character: seats[seatId]?.character }));
  return lines.length > 0 ? { word: sketch.word, lines } : undefined;
}

export function contentsOf(view: PartyView, now: number, languageTag: string): Contents {
  const evening = new Date(now - SMALL_HOURS_MS);
  const everyone = standings(view);
  const winners = everyone.filter(({ rank, score }) => rank === 1 && score > 0);
  const solved = view.night.played.map((played) => played.solved);
  const bluff = bluffOf(view);
  return {
    weekday: evening.toLocaleDateString(languageTag, { weekday: "long" }),
    date: evening.toLocaleDateString(languageTag, { dateStyle: "long" }),
    subtitle: solved.length > 0 ? text.night.aNight(solved.length) : text.night.freePlay,
    solved,
    winners,
    others: everyone.slice(winners.length),
    bluff,
    awards: AWARD_IDS.flatMap((id) => awardOf(view, id, bluff)),
    sketch: sketchOf(view),
  };
}

/** The picture in words, for a screen reader. */
export function describe(contents: Contents): string {
  const { weekday, date, subtitle, solved, winners, others, bluff, awards, sketch } = contents;
  const { caseFile } = text;
  const [winner] = winners;
  return [
    `${caseFile.title}, ${weekday} ${date}, ${subtitle}`,
    solved.length > 0 && caseFile.solved(solved.filter(Boolean).length),
    winner
      ? `${caseFile.winners(winners.length)}: ${namesOf(winners)}, ${caseFile.points(winner.score)}`
      : caseFile.nobodyScored,
    others.length > 0 && others.map(({ name, score }) => `${isolated(name)} ${score}`).join(", "),
    bluff && `${caseFile.bestBluff}: ${bluff.lead} ${bluff.punchline}. ${text.wordWas} ${bluff.word}`,
    ...awards.map(({ id, holders, deed }) => `${text.awards[id].title}: ${namesOf(holders)}. ${deed}`),
    sketch && `${text.sketch.exhibit}: ${text.sketch.described(sketch.lines.length)}. ${text.wordWas} ${sketch.word}`,
  ]
    .filter(Boolean)
    .join(". ");
}
