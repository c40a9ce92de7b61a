import { BLANK_SEAT } from "../../../common/protocol/blank.ts";
import type { NamedSeat } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { awaitedIn } from "../../rules/flow.ts";
import { GAMES } from "../../rules/games/index.ts";
import { isBanned, isBot, seated, type Party } from "../party.ts";
import { totalOf } from "../points.ts";
import { isVoid, recordOf, type MatchRecord } from "../record.ts";
import { presentPoints, totalsOf } from "../scores.ts";
import { matchView } from "../view/match-view.ts";
import { showPlayer } from "../view/seat-views.ts";

export interface Score {
  id: string;
  now: number;
  /** Before the match on the screens. */
  before: number;
}

/** All that the Inspector knows. It is put together by the code that makes the TV's view, so it holds no secret. */
export interface Facts {
  /** Only its part about the match is filled in, which is far cheaper than the whole. */
  view: PartyView;
  players: NamedSeat[];
  hasRounds: boolean;
  /** An open vote has none. */
  hasBallots: boolean;
  seats: { id: string; bot: boolean }[];
  newcomerId: string;
  matchNumber: number;
  deadline: number;
  duration: number;
  howTo: boolean;
  podium: boolean;
  night: { number: number; cases: number; showsStandings: boolean } | undefined;
  /** The matches before this one, oldest first. */
  earlier: MatchRecord[];
  /** This one, once it has a result. */
  record: MatchRecord | null;
  scores(): Score[];
}

const NOBODY: NamedSeat = { id: "", ...BLANK_SEAT };

/** In free play, what happened longer ago than this is forgotten. */
const MATCHES_RECALLED = 12;

function earlierIn({ night, records, matchNumber, match, inspector }: Party): MatchRecord[] {
  if (night) return night.played;
  const count = Math.min(MATCHES_RECALLED, matchNumber - inspector.matchesBeforeFreePlay - (match ? 1 : 0));
  return count > 0 ? records.slice(-count).filter((record) => !isVoid(record)) : [];
}

function scoresOf(party: Party): Score[] {
  const [scoreOf, paid] = [totalsOf(party, "score"), presentPoints(party)];
  return party.seats
    .filter((seat) => !isBanned(party, seat) && (!seat.left || scoreOf(seat) > 0))
    .map((seat) => {
      const now = scoreOf(seat);
      return { id: seat.id, now, before: now - totalOf(paid.get(seat.id) ?? BLANK_SEAT.points) };
    });
}

export function factsOf(party: Party): Facts {
  const { match, night, clock } = party;
  const awaited = match ? awaitedIn(match) : [];
  const players = match?.players.map((player) => {
    const seat: NamedSeat = { ...NOBODY, id: player.id, bot: player.bot ?? false };
    showPlayer(seat, match, player, awaited);
    return seat;
  });
  return {
    view: matchView(match, party.seats),
    players: players ?? [],
    hasRounds: match !== null && GAMES[match.settings.game].hasRounds,
    hasBallots: match?.settings.voting !== "open",
    seats: seated(party).map((seat) => ({ id: seat.id, bot: isBot(seat) })),
    newcomerId: party.inspector.newcomerId,
    matchNumber: party.matchNumber,
    deadline: clock.deadline,
    duration: clock.duration,
    howTo: party.howTo,
    podium: party.podium,
    night: night && { number: night.played.length + 1, cases: night.cases, showsStandings: night.standingsAt > 0 },
    earlier: earlierIn(party),
    record: recordOf(match),
    scores: () => scoresOf(party),
  };
}
