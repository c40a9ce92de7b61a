import { WORD_GAMES, type GameId } from "../../common/protocol/vocabulary.ts";
import { happens } from "../../server/bots/draw.ts";
import { casesPlayed } from "../../server/party/night.ts";
import type { Party } from "../../server/party/party.ts";
import { totalsOf } from "../../server/party/scores.ts";
import { pick } from "../../server/rules/chance.ts";
import { playerIn } from "../../server/rules/match.ts";
import { rateOf, type Rate } from "./figures.ts";
import { configured, playNext, type Player, type Table } from "./play.ts";
import { TARGETS, type Row } from "./report.ts";

const CASES = 8;
const RIGHT_BALLOTS = 0.7;
/** What the last case pays an odd player who gets away with one vote, which every game allows, against a rival's nothing. */
const LAST_SWING = 10;

interface Scores {
  beforeLast: number[];
  final: number[];
  /** What the same matches would have paid in free play. */
  wins: number[];
}

/** Bots, but for the ballots of two seats while they are on the table's side: the first is sharp, and the second random. */
function playersOf({ lobby, world: { chance }, bot }: Table): Player {
  const [sharpId, randomId] = lobby.seats.map(({ id }) => id);
  return (view, seatId, truth) => {
    const isOddSeat = (id: string): boolean => playerIn(truth, id)?.side === "odd";
    const { awaited, secret } = view.seats[seatId] ?? {};
    if (
      view.phase !== "vote" ||
      !awaited ||
      !secret ||
      isOddSeat(seatId) ||
      (seatId !== sharpId && seatId !== randomId)
    )
      return bot(view, seatId, truth);
    const isRight = happens(RIGHT_BALLOTS, chance);
    const aimed = seatId === sharpId ? secret.targets.filter((id) => isOddSeat(id) === isRight) : [];
    return { name: "vote", fields: { seatId: pick(aimed.length > 0 ? aimed : secret.targets, chance) } };
  };
}

function playNight(lobby: Party, player: Player, { world }: Table): Scores {
  const scoresOf = (party: Party): number[] => party.seats.map(totalsOf(party, "score"));
  let party = lobby;
  for (let number = 1; number < CASES; number += 1) party = playNext(party, player, world);
  const last = playNext(party, player, world);
  const wins = scoresOf({ ...last, night: undefined, match: null, records: casesPlayed(last) });
  return { beforeLast: scoresOf(party), final: scoresOf(last), wins };
}

const sharpIsAhead = ([sharp = 0, random = 0]: number[]): boolean => sharp > random;

function isOpen({ beforeLast }: Scores): boolean {
  const [first = 0, second = 0] = beforeLast.toSorted((a, b) => b - a);
  return first - second < LAST_SWING;
}

function isUpset({ beforeLast, final }: Scores): boolean {
  return final.some((score, seat) => score === Math.max(...final) && beforeLast[seat] !== Math.max(...beforeLast));
}

/** Nights as the pages set them up: a mix of the games, unless one is named, with the usual twists. */
export function nightRows(table: Table, nights: number, only?: GameId): Row[] {
  const lobby = configured(
    table.lobby,
    { cases: CASES, ...(only ? { game: only } : { mix: [...WORD_GAMES] }) },
    table.world,
  );
  const player = playersOf(table);
  const played = Array.from({ length: nights }, () => playNight(lobby, player, table));
  const share = (holds: (scores: Scores) => boolean): Rate =>
    rateOf(played.map((scores) => ({ happened: holds(scores), chance: NaN })));
  const [game, target] = [`Night of ${only ?? "mixed games"}`, TARGETS.most];
  return [
    { game, figure: "sharp seat outscores random seat", rate: share(({ final }) => sharpIsAhead(final)), target },
    { game, figure: "the same, by free play's points", rate: share(({ wins }) => sharpIsAhead(wins)) },
    { game, figure: "open before the last case", rate: share(isOpen), target },
    { game, figure: "won or shared from behind", rate: share(isUpset) },
  ];
}
