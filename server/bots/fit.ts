import { keysOf } from "../../common/protocol/records.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import { NO_TWIN, rankIn, termOf, type Term, type Topic } from "../packs/topics.ts";
import { blend, dot, type Vector } from "../packs/vector.ts";
import { holdsWord } from "../words/compare.ts";
import { tellingParts } from "../words/roots.ts";
import { isBabble } from "./babble.ts";
import { WEIGHTS } from "./weights.ts";

// How well a clue suits a word: the log of how many times likelier it is to come from that word than from any.

/** Of the words that list a clue, so many say well enough what it is about. */
const MOST_COMPANY = 24;
/** One word of a phrase proves a little less than it would alone. */
const PART_DISCOUNT = 0.5;
const MOST_PARTS = 4;

/** A term, with what the packs and the dictionary say about it. */
export interface Sense extends Term {
  /** The words that list it, and the words that it is. */
  listedBy: Topic[];
  namesakes: Topic[];
  company: Topic[];
  companyGist: Vector | null;
  links: string[];
}

/** A clue as a bot takes it. */
export interface Reading {
  text: string;
  key: string;
  roots: string[];
  /** The words that list it, or a part of it. */
  listers: Topic[];
  /** The whole, and then each word of a phrase that no pack lists. */
  senses: Sense[];
  /** `babble` is no word at all. A `stranger` could be one, but is in no pack and no dictionary. */
  kind: "known" | "stranger" | "babble";
  fits: WeakMap<Topic, number>;
}

function senseOf(term: Term, { topicsByClue, topicsByKey, thesaurus }: Knowledge): Sense {
  const [listedBy, namesakes] = [topicsByClue.get(term.key) ?? [], topicsByKey.get(term.key) ?? []];
  const stride = Math.ceil(listedBy.length / MOST_COMPANY);
  const company = [...namesakes.slice(0, 2), ...listedBy.filter((_, at) => at % stride === 0)];
  const companyGist = blend(company.map(({ gist }) => gist));
  return { ...term, listedBy, namesakes, company, companyGist, links: linksOf(term, thesaurus) };
}

function linksOf({ roots }: Term, thesaurus: Knowledge["thesaurus"]): string[] {
  const links: string[] = [];
  if (thesaurus) for (const root of roots.slice(0, MOST_PARTS)) links.push(...thesaurus.linksOf(root));
  return links;
}

function readAfresh(text: string, knowledge: Knowledge): Reading {
  const { language, thesaurus } = knowledge;
  const read = (part: string): Sense => senseOf(termOf(part, language, thesaurus), knowledge);
  const isKnown = ({ vector, company }: Sense): boolean => vector !== null || company.length > 0;
  const whole = read(text);
  const parts = whole.company.length > 0 ? [] : tellingParts(text, language).slice(0, MOST_PARTS);
  const meant = parts.flatMap((part) => (isKnown(read(part)) ? part : (thesaurus?.vocabulary.meantBy(part) ?? [])));
  const senses = meant.length === 1 && parts.length === 1 && isKnown(whole) ? [whole] : [whole, ...meant.map(read)];
  const kind = senses.some(isKnown) ? "known" : isBabble(text, knowledge) ? "babble" : "stranger";
  const listers = [...new Set(senses.flatMap(({ listedBy }) => listedBy))];
  return { text, key: whole.key, roots: whole.roots, listers, senses, kind, fits: new WeakMap() };
}

const MOST_KEPT = 1500;
const kept = new WeakMap<Knowledge, Map<string, Reading>>();

/** Every move of a match goes over the same clues, so the latest readings are kept, with their fits. */
export function readingOf(text: string, knowledge: Knowledge): Reading {
  const readings = kept.get(knowledge) ?? new Map<string, Reading>();
  const known = readings.get(text);
  if (known) return known;
  const reading = readAfresh(text, knowledge);
  readings.set(text, reading);
  if (readings.size > MOST_KEPT) readings.delete(readings.keys().next().value ?? "");
  kept.set(knowledge, readings);
  return reading;
}

const near = (a: Vector | null, b: Vector | null): number => (a && b ? dot(a, b) : 0);

/** Where the clue is in this word's list, or in that of the same word in another pair. */
export function rankOf({ key, listedBy }: Sense, topic: Topic): number {
  const rank = rankIn(topic, key);
  const other = rank < 0 && listedBy.find((some) => some.key === topic.key);
  return other ? rankIn(other, key) : rank;
}

export type Signs = typeof WEIGHTS.listed;
const SIGN_NAMES = keysOf(WEIGHTS.listed);

/** How many clues each word of the sense's company shares with this one: at most, and on average. */
function overlapOf({ key, company }: Sense, topic: Topic): { most: number; mean: number } {
  const keys = new Set([topic.key]);
  for (const clue of topic.clues) if (clue.key !== key) keys.add(clue.key);
  let [most, total] = [0, 0];
  for (const other of company) {
    if (other.key === topic.key) continue;
    let shared = Number(keys.has(other.key));
    for (const clue of other.clues) if (keys.has(clue.key)) shared += 1;
    most = Math.max(most, shared);
    total += shared;
  }
  return { most, mean: total / (company.length + 1) };
}

/** To the nearest two of the word's other clues. */
function nearnessToClues({ key, vector }: Sense, { clues }: Topic): number {
  let nearest = 0;
  let second = 0;
  for (const clue of clues) {
    const nearness = clue.key === key ? 0 : near(vector, clue.vector);
    second = Math.max(second, Math.min(nearest, nearness));
    nearest = Math.max(nearest, nearness);
  }
  return (2 * nearest + second) / 3;
}

/** What `WEIGHTS` weighs, by name. */
export function signsOf(sense: Sense, topic: Topic, thesaurus: Knowledge["thesaurus"]): Signs {
  const rank = rankOf(sense, topic);
  const overlap = overlapOf(sense, topic);
  const defines =
    linksOf(topic, thesaurus).includes(sense.key) || sense.links.some((link) => topic.roots.includes(link));
  return {
    always: 1,
    listed: Number(rank >= 0),
    obvious: rank >= 0 ? 1 / Math.sqrt(rank + 1) : 0,
    associated: Number(rank < 0 && topic.clues.length > 0 && thesaurus?.bringsToMind(topic.key, sense.key) === true),
    recallsWord: Number(thesaurus?.bringsToMind(sense.key, topic.key) === true),
    namesTwin: Number(topic.twinNames.includes(sense.key)),
    listsWord: Number(sense.namesakes.some((namesake) => rankIn(namesake, topic.key) >= 0)),
    common: Math.log1p(sense.listedBy.length) / 4,
    closestCompany: rank >= 0 ? 0 : Math.min(4, overlap.most) / 4,
    usualCompany: Math.sqrt(overlap.mean),
    nearWord: near(sense.vector, topic.vector),
    nearGist: near(sense.vector, topic.gist),
    nearClues: nearnessToClues(sense, topic),
    nearCompany: rank >= 0 ? 0 : near(sense.companyGist, topic.gist),
    defines: Number(defines),
    definedByClues: Math.sqrt(topic.clues.filter(({ key }) => key !== sense.key && sense.links.includes(key)).length),
  };
}

function fitOfSense(sense: Sense, topic: Topic, { thesaurus }: Knowledge): number {
  const weights =
    !sense.vector || !topic.gist ? WEIGHTS.noVectors : topic.clues.length > 0 ? WEIGHTS.listed : WEIGHTS.unlisted;
  const signs = signsOf(sense, topic, thesaurus);
  return SIGN_NAMES.reduce((fit, name) => fit + weights[name] * signs[name], 0);
}

export function fitOf(reading: Reading, topic: Topic, knowledge: Knowledge): number {
  if (topic === NO_TWIN) return 0;
  const known = reading.fits.get(topic);
  if (known !== undefined) return known;
  const fit = Math.max(
    ...reading.senses.map((sense, at) => fitOfSense(sense, topic, knowledge) - (at > 0 ? PART_DISCOUNT : 0)),
  );
  reading.fits.set(topic, fit);
  return fit;
}

/** The rules would not let this word's holder say that. Their check is slow, so it is asked only where it may apply. */
export function names({ text, senses }: Reading, topic: Topic, { language }: Knowledge): boolean {
  const isAlike = senses.some(({ key, roots }) => topic.names.some((name) => name === key || roots.includes(name)));
  return isAlike && holdsWord(text, { text: topic.text, also: topic.also }, language);
}

export function isListed({ senses }: Reading, topic: Topic): boolean {
  return senses.some((sense) => rankOf(sense, topic) >= 0);
}
