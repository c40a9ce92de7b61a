import type { Language } from "../../common/protocol/vocabulary.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { nextMove, thinkingMs } from "../bots/bot.ts";
import { knowledgeOf, type Knowledge } from "../bots/knowledge.ts";
import { act } from "../party/actions.ts";
import { packsIn } from "../party/deck.ts";
import type { Party, World } from "../party/party.ts";
import { viewFor } from "../party/view.ts";
import type { Chance } from "../rules/chance.ts";
import type { Pack } from "../words/pack.ts";

const learnt = new WeakMap<Pack[], Partial<Record<Language, Knowledge>>>();

/** What a bot knows of words in general, learnt once for each list of packs. */
function knowledgeFor(language: Language, packs: Pack[]): Knowledge {
  const byLanguage = learnt.get(packs) ?? {};
  learnt.set(packs, byLanguage);
  return (byLanguage[language] ??= knowledgeOf(
    packsIn(language, packs)
      .filter((pack) => pack.entries.some((entry) => entry.word.clues))
      .flatMap((pack) => pack.entries),
    language,
  ));
}

/** One move by a bot, from the view that a phone in its seat would get. */
export function botStep(party: Party, seatId: string, world: World): Party {
  const view = viewFor(party, [seatId], { ...world, unsaved: false, hasTv: false });
  const move = nextMove(view, seatId, knowledgeFor(party.settings.language, world.packs), world.chance);
  const next = move && act(party, { seatId, hostTv: false }, { ...move, step: party.step }, world);
  return next === null || typeof next === "string" ? party : next;
}

function awaitedBots({ phase, paused, order, speakerId, guesserId, seats }: PartyView): string[] {
  const awaited = phase === "deal" || phase === "vote" ? order : [speakerId, guesserId];
  return paused ? [] : awaited.filter((id) => seats[id]?.bot && !seats[id].ready && !seats[id].voted);
}

/** Gives each computer player that the table is waiting for a human moment, and then its move. */
export class BotDriver {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly chance: Chance;
  private readonly move: (seatId: string) => void;

  constructor(chance: Chance, move: (seatId: string) => void) {
    this.chance = chance;
    this.move = move;
  }

  /** Null stops them all. */
  follow(view: PartyView | null): void {
    const wanted = new Map(view ? awaitedBots(view).map((id) => [`${view.step}/${id}`, id]) : []);
    for (const [key, timer] of this.timers) {
      if (wanted.has(key)) continue;
      clearTimeout(timer);
      this.timers.delete(key);
    }
    for (const [key, id] of wanted) {
      if (view && !this.timers.has(key))
        this.timers.set(
          key,
          setTimeout(() => this.move(id), thinkingMs(view, this.chance)),
        );
    }
  }
}
