import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { MendId } from "../../common/protocol/vocabulary.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { wantsToPlay } from "./bench.ts";
import { addBot } from "./joining.ts";
import { whyNoStart } from "./matches.ts";
import { hasBots, isBot, liveMatch, present, type Party } from "./party.ts";
import { removeSeat } from "./seats.ts";
import { configure, setGuards, settingsOf } from "./settings.ts";
import type { Context, World } from "./world.ts";

const MOST_STEPS = 8;

const MENDS: Record<MendId, (party: Party, context: Context) => Outcome<Party>> = {
  "add-bots": addBot,
  "remove-bots": (party, context) =>
    present(party)
      .filter(isBot)
      .reduce<Outcome<Party>>(
        (next, { id }) => (typeof next === "string" ? next : removeSeat(next, id, true, context)),
        party,
      ),
  "take-turns": (party, context) => setGuards(party, { takeTurns: true }, context),
  "add-infiltrator": (party, context) => configure(party, { infiltrators: 1 }, context),
  "all-packs": (party, context) => configure(party, { packs: [] }, context),
  "all-packs-if-needed": (party, context) => configure(party, { packs: [] }, context),
};

function mendFor(refusal: ActionRefusal, party: Party, isInDoubt: boolean): MendId | undefined {
  const people = party.seats.filter((seat) => wantsToPlay(seat) && !isBot(seat)).length;
  const byRefusal: Partial<Record<ActionRefusal, MendId>> = {
    ...(party.hostId && { "too-few-players": "add-bots" }),
    "too-many-players": "take-turns",
    "no-impostors": "add-infiltrator",
    "no-words": "all-packs",
    "no-words-for-bots":
      people >= LIMITS.fewestPlayers ? "remove-bots" : isInDoubt ? "all-packs-if-needed" : "all-packs",
  };
  return byRefusal[refusal];
}

/**
 * The party changed just enough for a match to start, with the steps taken. It takes none unless they get there.
 * Whether new computer players know the words of an own pack is looked up only `forReal`, as they are seated.
 */
export function mended(
  party: Party,
  world: World & { seatId?: string },
  forReal = false,
): { party: Party; steps: MendId[] } {
  if (liveMatch(party)) return { party, steps: [] };
  const stock = hasBots(party) ? world.deck : world.deck.beforeBots(forReal);
  const isInDoubt = !hasBots(party) && party.ownPacks.length > 0 && settingsOf(party).language === "en";
  const steps = new Set<MendId>();
  let next: Outcome<Party> = party;
  for (let taken = 0; taken < MOST_STEPS && typeof next !== "string"; taken += 1) {
    const refusal = whyNoStart(next, stock);
    if (!refusal) return { party: next, steps: [...steps] };
    const step = mendFor(refusal, next, isInDoubt);
    if (!step) break;
    steps.add(step);
    next = MENDS[step](next, { seatId: "", ...world });
  }
  return { party, steps: [] };
}
