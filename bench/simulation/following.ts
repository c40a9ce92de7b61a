import type { Settings } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { hasClues, knowledgeOf, type Knowledge } from "../../server/packs/knowledge.ts";
import { listUnder } from "../../server/packs/list-under.ts";
import { pick, type Chance } from "../../server/rules/chance.ts";
import { isOdd, playerIn, type Match } from "../../server/rules/match.ts";
import type { Entry } from "../../server/words/word.ts";
import { vectorsFindTheOddOne } from "./baseline.ts";
import { rateOf, votedOut, type Rate } from "./figures.ts";
import { DRAWS, freshClue, peopleOf, plainly, withoutClues, type ClueSet } from "./people.ts";
import { partyOf, playMatch, type Player } from "./play.ts";
import { TARGETS, type Row } from "./report.ts";

// How well bots follow people, and how they sound to them. Stand-ins say the model-written clues.

const SEATS = 6;
const KEYBOARD = Array.from("qwertyuiopasdfghjklzxcvbnm");
const FIRST_THOUGHTS = 3;
/** With fewer, the stand-ins would all say the same thing. */
const FEWEST_UNLISTED = 2;
export const NAMES = { impostor: "Impostor", "one-word-unites": "One Word Unites", infiltrators: "Infiltrators" };

type WordGame = keyof typeof NAMES;
type Figure = Omit<Row, "game" | "figure">;
type Figures = Record<string, Figure>;

const share = (facts: boolean[], chance = NaN): Rate => rateOf(facts.map((happened) => ({ happened, chance })));
const wordOf = (view: PartyView, seatId: string): string => view.seats[seatId]?.secret?.word ?? "";
const saidIn = (view: PartyView): string[] => view.clues.map(({ text }) => text);

function typedIn(match: Match): { text: string; round: number; isTables: boolean }[] {
  return match.clues.flatMap((clue) =>
    clue.kind === "text" ? { ...clue, isTables: playerIn(match, clue.seatId)?.side === "table" } : [],
  );
}

/** Ballots that are not being measured go straight to the odd side, which ends the match soonest. */
function accusing(player: Player, isMeasured: (...turn: Parameters<Player>) => boolean = () => false): Player {
  return (view, seatId, truth) => {
    const targets = view.seats[seatId]?.secret?.targets ?? [];
    if (view.phase !== "vote" || isMeasured(view, seatId, truth)) return player(view, seatId, truth);
    return {
      name: "vote",
      fields: { seatId: targets.find((id) => playerIn(truth, id)?.side === "odd") ?? targets[0] },
    };
  };
}

export function followingRows(
  game: WordGame,
  entries: Entry[],
  set: ClueSet,
  matches: number,
  chosen: Partial<Settings>,
  chance: Chance,
): Row[] {
  const people = peopleOf(set, entries);
  const lobby = partyOf(SEATS);
  const botKnowing =
    (known: Knowledge): Player =>
    (view, seatId) =>
      nextMove(view, seatId, known, chance);
  const knowledge = knowledgeOf(entries, "en");
  const bot = botKnowing(knowledge);
  const clued = people.pairs.filter(hasClues);
  const times = <Result>(trial: () => Result): Result[] => Array.from({ length: matches }, trial);
  const play = (game: Settings["game"], pairs: Entry[], player: Player): Match =>
    playMatch(lobby, { ...chosen, game }, pick(pairs, chance), player, chance);

  /** `say` gives a seat's clue, or nothing to leave it to the bot. */
  const saying =
    (player: Player, say: (...turn: Parameters<Player>) => string | undefined): Player =>
    (view, seatId, truth) => {
      const text = view.phase === "clues" ? say(view, seatId, truth) : undefined;
      return text ? { name: "clue", fields: { text } } : player(view, seatId, truth);
    };
  const asPerson = (
    view: PartyView,
    seatId: string,
    weightOf: (rank: number) => number,
    cluesFor = people.cluesFor,
  ): string | undefined =>
    wordOf(view, seatId) ? freshClue(cluesFor(wordOf(view, seatId)), saidIn(view), weightOf, chance) : undefined;

  /** One bot with the table's word, and five people of whom one has the twin. The yardstick hears the same clues. */
  function namesTheOddOne(
    known: Knowledge,
    pairs: Entry[],
    weightOf: (rank: number) => number,
    cluesFor = people.cluesFor,
  ): Figure {
    const named = times(() => {
      const place = chance(SEATS - 1);
      const botIn = ({ players }: Match): string | undefined => players.filter((one) => !isOdd(one))[place]?.id;
      const match = play(
        "one-word-unites",
        pairs,
        saying(
          accusing(botKnowing(known), (_, id, truth) => id === botIn(truth)),
          (view, id, truth) => (id === botIn(truth) ? undefined : asPerson(view, id, weightOf, cluesFor)),
        ),
      );
      const ballot = match.votes[0]?.ballots.find(({ voterId }) => voterId === botIn(match));
      return {
        byBot: playerIn(match, ballot?.suspectId ?? "")?.side === "odd",
        byVectors: vectorsFindTheOddOne(match, botIn(match) ?? "", known),
      };
    });
    return {
      rate: share(
        named.map(({ byBot }) => byBot),
        1 / (SEATS - 1),
      ),
      baseline: share(named.map(({ byVectors }) => byVectors)).rate,
    };
  }

  /** One innocent person among five bots, in the first round. */
  function putOut(
    game: Settings["game"],
    clueFor: (view: PartyView, seatId: string, truth: Match) => string | undefined,
  ): Rate {
    const played = times(() => {
      const place = chance(1000);
      function personIn({ players }: Match): string {
        const innocents = players.filter((one) => !isOdd(one));
        return innocents[place % innocents.length]?.id ?? "";
      }
      let hasSpoken = false;
      const match = play(
        game,
        clued,
        saying(
          accusing(bot, ({ round }) => round === 1),
          (view, id, truth) => {
            if (view.round > 1) return "…";
            const text = id === personIn(truth) && view.round === 1 ? clueFor(view, id, truth) : undefined;
            hasSpoken ||= text !== undefined;
            return text;
          },
        ),
      );
      const votes = match.votes.filter(({ round }) => round === 1);
      return hasSpoken ? [{ match: { ...match, votes }, seatId: personIn(match) }] : [];
    });
    return votedOut(played.flat(), "innocent");
  }
  const words = entries.flatMap(({ word, twin }) => (twin ? [word, twin] : [word]));
  const lists = new Map<string, string[]>();
  for (const { text, clues = [] } of words) for (const clue of clues) listUnder(lists, plainly(text), plainly(clue));
  const listsOf = (text: string): string[] => lists.get(plainly(text)) ?? [];
  function unlistedClue(view: PartyView, seatId: string): string | undefined {
    const taken = [...listsOf(wordOf(view, seatId)), ...saidIn(view).map(plainly)];
    const clues = people.cluesFor(wordOf(view, seatId)).filter((clue) => !taken.includes(plainly(clue)));
    return clues.length > 0 ? pick(clues, chance) : undefined;
  }
  function inNeitherList(text: string): string[] {
    const { word, twin } = clued.find((pair) => [pair.word.text, pair.twin?.text].includes(text)) ?? {};
    const taken = [word, twin].flatMap((side) => listsOf(side?.text ?? ""));
    return people.cluesFor(text).filter((clue) => !taken.includes(plainly(clue)));
  }
  const babble = (): string => Array.from({ length: 5 + chance(4) }, () => pick(KEYBOARD, chance)).join("");
  function strayWord(view: PartyView, seatId: string): string {
    const { text } = pick(words, chance);
    return text.includes(" ") ||
      plainly(text).includes(plainly(wordOf(view, seatId)).slice(0, 3)) ||
      plainly(wordOf(view, seatId)).includes(plainly(text))
      ? strayWord(view, seatId)
      : text;
  }

  /** A guess fits a clue that the packs or the stand-ins list for it. */
  function wildGuesses(played: Match[]): Rate {
    const wrong = played.flatMap((match) => (match.guess?.right === false ? { match, guess: match.guess.text } : []));
    return share(
      wrong.map(({ match, guess }) => {
        const fitting = [...listsOf(guess), ...people.cluesFor(guess).map(plainly)];
        return typedIn(match).filter(({ text }) => fitting.includes(plainly(text))).length <= 1;
      }),
    );
  }
  const rightGuesses = (played: Match[]): Rate => share(played.flatMap(({ guess }) => guess?.right ?? []));

  /** An impostor who has the stand-ins' lists by heart finds that the table's clues suit the word better than any other. */
  function isHandedOver(match: Match): boolean {
    const said = typedIn(match).flatMap(({ text, isTables }) => (isTables ? plainly(text) : []));
    const suited = (word: string): number =>
      people.cluesFor(word).filter((clue) => said.includes(plainly(clue))).length;
    const own = suited(match.entry.word.text);
    const rivals = people.pairs.flatMap(({ word, twin }) => [word.text, twin?.text ?? ""]);
    return own >= FIRST_THOUGHTS && rivals.every((word) => word === match.entry.word.text || suited(word) < own);
  }
  const firstThoughts = (match: Match): boolean[] =>
    typedIn(match)
      .filter(({ isTables }) => isTables)
      .map(({ text }) =>
        people.cluesFor(match.entry.word.text).slice(0, FIRST_THOUGHTS).map(plainly).includes(plainly(text)),
      );
  const recycled = (match: Match): boolean[] =>
    typedIn(match).flatMap(({ text, round }, place, all) => {
      const earlier = all.slice(0, place).map((clue) => plainly(clue.text));
      return round > 1 ? text === "…" || text.split(",").some((part) => earlier.includes(plainly(part))) : [];
    });

  const outRows = (game: Settings["game"]): Figures => ({
    "out for a good clue": {
      rate: putOut(game, (view, id) => asPerson(view, id, DRAWS.evenly)),
      target: TARGETS.belowChance,
    },
    "out for a good unlisted clue": { rate: putOut(game, unlistedClue), target: TARGETS.belowChance },
    "out for an unrelated word": { rate: putOut(game, strayWord), target: TARGETS.aboveChance },
    "out for random letters": { rate: putOut(game, babble), target: TARGETS.aboveChance },
  });
  const figures: Record<WordGame, () => Figures> = {
    "one-word-unites"() {
      const unprepared = knowledgeOf(
        entries.map((entry) => (people.pairs.includes(entry) ? withoutClues(entry) : entry)),
        "en",
      );
      const loose = clued.filter(({ word, twin }) =>
        [word, twin].every((side) => inNeitherList(side?.text ?? "").length >= FEWEST_UNLISTED),
      );
      return {
        "names the odd person": { ...namesTheOddOne(knowledge, clued, DRAWS.commonest), target: TARGETS.most },
        "the same, clues drawn evenly": { ...namesTheOddOne(knowledge, clued, DRAWS.evenly), target: TARGETS.most },
        "the same, only unlisted clues": namesTheOddOne(knowledge, loose, DRAWS.evenly, inNeitherList),
        "the same, pair with no clues": namesTheOddOne(unprepared, people.pairs, DRAWS.commonest),
        "the same, no clues and evenly": namesTheOddOne(unprepared, people.pairs, DRAWS.evenly),
      };
    },
    impostor() {
      const amongBots = times(() => play("impostor", clued, accusing(bot)));
      const amongPeople = times(() =>
        play(
          "impostor",
          clued,
          saying(accusing(bot), (view, id) => asPerson(view, id, DRAWS.commonest)),
        ),
      );
      return {
        "guess is right, after people": { rate: rightGuesses(amongPeople) },
        "guess is right, after bots": { rate: rightGuesses(amongBots) },
        "wild guess, after people": { rate: wildGuesses(amongPeople) },
        "wild guess, after bots": { rate: wildGuesses(amongBots) },
        "bots' clue is a first thought": { rate: share(amongBots.flatMap(firstThoughts)) },
        "bots hand over the word": { rate: share(amongBots.map(isHandedOver)) },
      };
    },
    infiltrators() {
      const played = Array.from({ length: matches / 4 }, () => play("infiltrators", clued, bot));
      return { "later clue is recycled": { rate: share(played.flatMap(recycled)) } };
    },
  };
  return Object.entries({ ...figures[game](), ...outRows(game) }).map(([figure, measured]) => ({
    game: NAMES[game],
    figure,
    ...measured,
  }));
}
