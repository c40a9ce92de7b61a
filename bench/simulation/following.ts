import type { Settings } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../../server/packs/knowledge.ts";
import { listUnder } from "../../server/packs/list-under.ts";
import { pick, type Chance } from "../../server/rules/chance.ts";
import { isOdd, playerIn, type Match } from "../../server/rules/match.ts";
import type { Entry } from "../../server/words/word.ts";
import { rateOf, votedOut, type Rate } from "./figures.ts";
import { DRAWS, freshClue, peopleOf, plainly, withoutClues, type ClueSet } from "./people.ts";
import { partyOf, playMatch, type Player } from "./play.ts";
import { TARGETS, type Row } from "./report.ts";

// How well bots follow people, and how they sound to them. Stand-ins say the model-written clues.

const SEATS = 6;
const KEYBOARD = Array.from("qwertyuiopasdfghjklzxcvbnm");
const FIRST_THOUGHTS = 3;
export const NAMES = { impostor: "Impostor", "one-word-unites": "One Word Unites", infiltrators: "Infiltrators" };

type WordGame = keyof typeof NAMES;
type Figures = Record<string, [Rate, Row["target"]?]>;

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
  const botKnowing = (known: Entry[]): Player => {
    const knowledge = knowledgeOf(known, "en");
    return (view, seatId) => nextMove(view, seatId, knowledge, chance);
  };
  const bot = botKnowing(entries);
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
  const asPerson = (view: PartyView, seatId: string, weightOf: (rank: number) => number): string | undefined =>
    wordOf(view, seatId) ? freshClue(people.cluesFor(wordOf(view, seatId)), saidIn(view), weightOf, chance) : undefined;

  /** One bot with the table's word, and five people of whom one has the twin. */
  function namesTheOddOne(player: Player, pairs: Entry[], weightOf: (rank: number) => number): Rate {
    const named = times(() => {
      const place = chance(SEATS - 1);
      const botIn = ({ players }: Match): string | undefined => players.filter((one) => !isOdd(one))[place]?.id;
      const match = play(
        "one-word-unites",
        pairs,
        saying(
          accusing(player, (_, id, truth) => id === botIn(truth)),
          (view, id, truth) => (id === botIn(truth) ? undefined : asPerson(view, id, weightOf)),
        ),
      );
      const ballot = match.votes[0]?.ballots.find(({ voterId }) => voterId === botIn(match));
      return playerIn(match, ballot?.suspectId ?? "")?.side === "odd";
    });
    return share(named, 1 / (SEATS - 1));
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
    "out for a good clue": [putOut(game, (view, id) => asPerson(view, id, DRAWS.evenly)), TARGETS.belowChance],
    "out for a good unlisted clue": [putOut(game, unlistedClue), TARGETS.belowChance],
    "out for an unrelated word": [putOut(game, strayWord), TARGETS.aboveChance],
    "out for random letters": [putOut(game, babble), TARGETS.aboveChance],
  });
  const figures: Record<WordGame, () => Figures> = {
    "one-word-unites"() {
      const unprepared = botKnowing(
        entries.map((entry) => (people.pairs.includes(entry) ? withoutClues(entry) : entry)),
      );
      return {
        "names the odd person": [namesTheOddOne(bot, clued, DRAWS.commonest), TARGETS.most],
        "the same, clues drawn evenly": [namesTheOddOne(bot, clued, DRAWS.evenly), TARGETS.most],
        "the same, pair with no clues": [namesTheOddOne(unprepared, people.pairs, DRAWS.commonest)],
        "the same, no clues and evenly": [namesTheOddOne(unprepared, people.pairs, DRAWS.evenly)],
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
        "guess is right, after people": [rightGuesses(amongPeople)],
        "guess is right, after bots": [rightGuesses(amongBots)],
        "wild guess, after people": [wildGuesses(amongPeople)],
        "wild guess, after bots": [wildGuesses(amongBots)],
        "bots' clue is a first thought": [share(amongBots.flatMap(firstThoughts))],
        "bots hand over the word": [share(amongBots.map(isHandedOver))],
      };
    },
    infiltrators() {
      const played = Array.from({ length: matches / 4 }, () => play("infiltrators", clued, bot));
      return { "later clue is recycled": [share(played.flatMap(recycled))] };
    },
  };
  return Object.entries({ ...figures[game](), ...outRows(game) }).map(([figure, [rate, target]]) => ({
    game: NAMES[game],
    figure,
    rate,
    target,
  }));
}
