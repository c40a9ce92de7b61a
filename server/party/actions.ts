import {
  HOST_ACTIONS,
  HOST_MOVES,
  PLAYER_ACTIONS,
  PLAYER_MOVES,
  type Action,
  type ActionFields,
  type ActionName,
  type MoveName,
} from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { keepingEach } from "../remembering.ts";
import type { Match } from "../rules/match.ts";
import { hasMove, play, whyNoMove } from "../rules/moves.ts";
import { phaseOf } from "../rules/phases/index.ts";
import type { Phase } from "../rules/phases/phase.ts";
import { isRude } from "../words/filter.ts";
import { isHost, seatsSharingWith, type Actor } from "./devices.ts";
import { HANDLERS, type Handler } from "./handlers.ts";
import { languageOf } from "./languages.ts";
import { withAnnouncedMatch } from "./notices.ts";
import { isBot, seatIn, type Party } from "./party.ts";
import type { Context, World } from "./world.ts";

const BY_PLAYER: ActionName[] = [...PLAYER_ACTIONS, ...PLAYER_MOVES];
const BY_HOST: ActionName[] = [...HOST_ACTIONS, ...HOST_MOVES];

function isUnfit({ guards }: Party, played: Match, fields: object): boolean {
  const text = "text" in fields && typeof fields.text === "string" ? fields.text : "";
  // Whatever the pack, a right guess must be possible.
  return text !== "" && guards.familyFilter && isRude(text, played.settings.language) && !played.guess?.right;
}

function isVetted(party: Party, seatId: string): boolean {
  const seat = party.guards.approveClues && seatIn(party, seatId);
  return Boolean(seat && !isBot(seat) && seatId !== party.hostId);
}

function moveHandler(name: MoveName, waitsOutPause: boolean): Handler<ActionFields[MoveName]> {
  return {
    whyNot({ clock, match }, { seatId }) {
      if (waitsOutPause && clock.paused) return "paused";
      return match ? whyNoMove(match, name, seatId) : "wrong-phase";
    },
    run(party, fields, context) {
      const { seatId, chance } = context;
      const language = languageOf(party, seatIn(party, seatId));
      const mover = {
        seatId,
        chance,
        language,
        sharing: seatsSharingWith(party, seatId),
        isVetted: isVetted(party, seatId),
      };
      const played = party.match ? play(party.match, name, fields, mover) : "wrong-phase";
      if (typeof played === "string") return played;
      return isUnfit(party, played, fields) ? "not-for-family" : withAnnouncedMatch(party, played, context);
    },
  };
}

/** Players wait out a pause. The host can still put things right during one. */
const ALL_HANDLERS = new Map<string, Handler<ActionFields[ActionName]>>([
  ...PLAYER_MOVES.map((name) => [name, moveHandler(name, true)] as const),
  ...HOST_MOVES.map((name) => [name, moveHandler(name, false)] as const),
  ...Object.entries(HANDLERS),
]);

function whyNot(party: Party, name: ActionName, context: Context): ActionRefusal | null {
  return ALL_HANDLERS.get(name)?.whyNot?.(party, context) ?? null;
}

// The spread goes last: an object that begins with one and then grows is many times slower to build.
const contextOf = (seatId: string, world: World): Context => ({ seatId, ...world });

/** Lists what `act` would accept now, given the right fields. It asks about only those moves that the phase has. */
function allowedOf(
  actions: (keyof typeof HANDLERS)[],
  moves: MoveName[],
): (party: Party, context: Context) => ActionName[] {
  // What is always allowed comes first, so that a change of phase sends only the end of a list.
  const mayBeRefused = (name: keyof typeof HANDLERS): number => Number("whyNot" in HANDLERS[name]);
  const steadyFirst = actions.toSorted((a, b) => mayBeRefused(a) - mayBeRefused(b));
  const namesIn = keepingEach((phase: Phase<Match>) => [
    ...steadyFirst,
    ...moves.filter((name) => hasMove(phase, name)),
  ]);
  return (party, context) =>
    (party.match ? namesIn(phaseOf(party.match)) : steadyFirst).filter((name) => !whyNot(party, name, context));
}

const allowedToPlayer = allowedOf(PLAYER_ACTIONS, PLAYER_MOVES);
const allowedToHost = allowedOf(HOST_ACTIONS, HOST_MOVES);

export function seatMay(party: Party, seatId: string, world: World): ActionName[] {
  return seatIn(party, seatId) ? allowedToPlayer(party, contextOf(seatId, world)) : [];
}

export function hostMay(party: Party, world: World): ActionName[] {
  return allowedToHost(party, contextOf("", world));
}

export function act(party: Party, actor: Actor, action: Action, world: World): Outcome<Party> {
  const { name } = action;
  // A choice of language holds whatever has happened meanwhile.
  if (action.step !== party.step && name !== "setLanguage") return "stale";
  const byHost = BY_HOST.includes(name);
  if (byHost && !isHost(party, actor)) return "not-host";
  const wanted = byHost ? party.hostId : (action.for ?? actor.seatIds[0]);
  const seatId = actor.seatIds.find((id) => id === wanted) ?? "";
  if (BY_PLAYER.includes(name) && !seatIn(party, seatId)) return "not-seated";

  const context = contextOf(seatId, world);
  return whyNot(party, name, context) ?? ALL_HANDLERS.get(name)?.run(party, action.fields, context) ?? "bad-request";
}
