import type { Settings } from "../../common/protocol/actions.ts";
import type { PartyView, SeatView, Split } from "../../common/protocol/view.ts";
import { GAMES } from "../rules/games/index.ts";
import { playerIn, wordOf } from "../rules/match.ts";
import { audienceView, NO_AUDIENCE, type Audience } from "./audience.ts";
import { matchView } from "./match-view.ts";
import { whyNoStart } from "./matches.ts";
import { packViews } from "./pack-views.ts";
import { isBot, liveMatch, seated, settingsOf, type Party, type Seat, type World } from "./party.ts";
import { awardsOf, earned } from "./scores.ts";

export interface Surroundings extends Pick<World, "packs" | "online" | "awaySince"> {
  /** The last save failed. */
  unsaved: boolean;
  hasTv: boolean;
  audience?: Audience;
}

function splitOf(players: number, settings: Settings): Split {
  const odd = GAMES[settings.game].oddRoles(players, settings);
  const split = { civilian: Math.max(0, players - odd.length), impostor: 0, infiltrator: 0, amnesiac: 0 };
  for (const role of odd) split[role] += 1;
  return split;
}

function seatView(party: Party, seat: Seat, isOwn: boolean, connected: boolean): SeatView {
  const { match } = party;
  const stage = match?.stage;
  const player = match ? playerIn(match, seat.id) : undefined;
  const word = (match && player && wordOf(match, player)?.text) || "";
  const ballot = stage?.phase === "vote" ? stage.ballots.find(({ voterId }) => voterId === seat.id) : undefined;
  const isOver = stage?.phase === "result";
  const gained = earned(match, seat.id).score;
  const view: SeatView = {
    name: seat.name,
    character: seat.character,
    bot: isBot(seat),
    connected,
    left: seat.left,
    score: seat.banked.score + gained,
    gained,
    inPlay: player?.inPlay ?? false,
    ready: stage?.phase === "deal" && stage.ready.includes(seat.id),
    voted: ballot !== undefined,
    role: player && (player.shown || isOver) ? player.role : "",
    shownWord: isOver ? word : "",
  };
  if (isOwn) view.secret = { word, vote: ballot?.suspectId ?? "" };
  return view;
}

/**
 * All that a viewer may see: what is public, plus the secrets of the seats that are its own. A TV owns none and a
 * phone one. The room asks for all of them at once, and Colyseus hands each secret to its owner alone.
 */
export function viewFor(party: Party, ownSeatIds: readonly string[], around: Surroundings): PartyView {
  const [live, match] = [liveMatch(party), matchView(party.match)];
  const settings = live?.settings ?? settingsOf(party);
  const seatOrder = seated(party).map((seat) => seat.id);
  const seats: Record<string, SeatView> = {};
  for (const seat of party.seats) {
    const connected = !seat.left && (isBot(seat) || around.online.has(seat.id));
    seats[seat.id] = seatView(party, seat, ownSeatIds.includes(seat.id), connected);
  }
  return {
    code: party.code,
    step: party.step,
    hostId: party.hostId,
    hostAwaySince: around.awaySince?.get(party.hostId) ?? 0,
    guards: party.guards,
    requests: party.requests.map(({ id, seatId }) => ({ id, seatId })),
    audience: audienceView(around.audience ?? NO_AUDIENCE, party, match),
    seatOrder,
    seats,
    settings,
    packs: packViews(party, around.packs),
    split: splitOf(live?.players.length ?? seatOrder.length, settings),
    cannotStart: whyNoStart(party, around.packs) ?? "",
    game: (party.match ?? party).settings.game,
    matchNumber: party.matchNumber,
    howTo: party.howTo && live?.stage.phase === "deal",
    wordsRepeat: party.wordsRepeat,
    notice: party.notice,
    podium: party.podium,
    awards: party.podium ? awardsOf(party) : [],
    unsaved: around.unsaved,
    hasTv: around.hasTv,
    // Last: an object that begins with a spread and then grows is many times slower to build.
    ...party.clock,
    ...match,
  };
}
