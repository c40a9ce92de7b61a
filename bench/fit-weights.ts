import { writeFileSync } from "node:fs";
import { sum } from "../server/bots/draw.ts";
import { readingOf, signsOf } from "../server/bots/fit.ts";
import { hasClues, knowledgeOf, type Knowledge } from "../server/packs/knowledge.ts";
import type { Topic } from "../server/packs/topics.ts";
import { pick } from "../server/rules/chance.ts";
import { seededChance } from "../test/support/chance.ts";
import { builtInEntries } from "./simulation/packs.ts";
import { peopleOf, withoutClues } from "./simulation/people.ts";

// Writes server/bots/weights.ts, by logistic regression on the tuning clues. Each clue should score high with its own
// word, low with words drawn at random, and higher with its word than with the twin.

const [STEPS, RATE, MOMENTUM, DECAY] = [1500, 0.4, 0.95, 0.0005];
const RANDOM_WORDS = 4;

/** The weighted sum of these signs should be high. */
interface Example {
  signs: number[];
  weight: number;
}

const entries = await builtInEntries("en");
const people = peopleOf("tune", entries);
const chance = seededChance(1);

function fitted(knowledge: Knowledge, isUsed: (topic: Topic) => boolean): Record<string, number> {
  const deals = people.pairs
    .flatMap(({ word, twin }) => [word.text, twin?.text ?? ""])
    .flatMap((text) => knowledge.dealsByWord.get(text)?.slice(0, 1) ?? [])
    .filter(({ word }) => isUsed(word));
  let names: string[] = [];
  const examples = deals.flatMap(({ word, twin }) =>
    people.cluesFor(word.text).flatMap((clue): Example[] => {
      const { senses, kind } = readingOf(clue, knowledge);
      const [sense] = senses;
      if (!sense || kind !== "known" || senses.length > 1) return [];
      const signsFor = (topic: Topic): number[] => Object.values(signsOf(sense, topic, knowledge.thesaurus));
      names = Object.keys(signsOf(sense, word, knowledge.thesaurus));
      const [own, twins] = [signsFor(word), signsFor(twin)];
      const others = Array.from({ length: RANDOM_WORDS }, () => signsFor(pick(deals, chance).word));
      return [
        { signs: own, weight: 1 },
        ...others.map((signs) => ({ signs: signs.map((sign) => -sign), weight: 1 / RANDOM_WORDS })),
        ...(sense.key === twin.key ? [] : [{ signs: own.map((sign, at) => sign - (twins[at] ?? 0)), weight: 2 }]),
      ];
    }),
  );
  const total = sum(examples.map(({ weight }) => weight));
  let [weights, speeds] = [names.map(() => 0), names.map(() => 0)];
  for (let step = 0; step < STEPS; step += 1) {
    const slopes = weights.map((weight, at) => (at > 0 ? -DECAY * weight : 0));
    for (const { signs, weight } of examples) {
      const miss =
        weight / total / (1 + Math.exp(signs.reduce((score, sign, at) => score + sign * (weights[at] ?? 0), 0)));
      signs.forEach((sign, at) => (slopes[at] = (slopes[at] ?? 0) + miss * sign));
    }
    speeds = speeds.map((speed, at) => MOMENTUM * speed + RATE * (slopes[at] ?? 0));
    weights = weights.map((weight, at) => weight + (speeds[at] ?? 0));
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(2))]));
}

const isListed = ({ clues }: Topic): boolean => clues.length > 0;
const weights = {
  listed: fitted(knowledgeOf(entries, "en"), isListed),
  unlisted: fitted(
    knowledgeOf(
      entries.map((entry) => (people.pairs.includes(entry) ? withoutClues(entry) : entry)),
      "en",
    ),
    () => true,
  ),
  // Read as another language, the English packs have no table.
  noVectors: fitted(knowledgeOf(entries.filter(hasClues), "fr"), isListed),
};
writeFileSync(
  new URL("../server/bots/weights.ts", import.meta.url),
  `// Written by \`npm run bots:fit\`. \`signsOf\` in fit.ts says what each name measures.

/** For a word whose pack lists clues, for one whose pack does not, and where the table of English is no help. */
export const WEIGHTS = ${JSON.stringify(weights, null, 2)};
`,
);
