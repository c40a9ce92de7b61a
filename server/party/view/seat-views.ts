import { BLANK_SEAT, BLANK_SECRET } from "../../../common/protocol/blank.ts";
import type { PartyView, SeatView, Secret } from "../../../common/protocol/view.ts";
import type { CardKind, Language } from "../../../common/protocol/vocabulary.ts";
import { awaitedIn, isOver } from "../../rules/flow.ts";
import { gameOf } from "../../rules/games/index.ts";
import { lastTipOf, playerIn, type Match, type Player } from "../../rules/match.ts";
import { phaseOf } from "../../rules/phases/index.ts";
import { twistOf } from "../../rules/twists/index.ts";
import { hasJested } from "../../rules/twists/jester.ts";
import { categoryIn } from "../../words/word.ts";
import { seatMay } from "../actions.ts";
import { queueOf } from "../bench.ts";
import { seatIdsOf } from "../devices.ts";
import { languageOf } from "../languages.ts";
import { hasUnfitName } from "../names.ts";
import { isBanned, isBot, type Party, type Seat } from "../party.ts";
import { totalOf } from "../points.ts";
import { presentPoints, totalsOf } from "../scores.ts";
import type { World } from "../world.ts";
import { wordOnCard } from "./word-views.ts";

/** A copy that then grows gets a hidden class of its own from V8, which slows all the code that meets it. */
const BLANK_OWN_SEAT: SeatView = { secret: BLANK_SECRET, ...BLANK_SEAT };

function kindOfCard({ card }: Player, { entry }: Match): CardKind {
  return card.kind === "blank" ? "blank" : card.word.text === entry.word.text ? "word" : "twin";
}

export function playerView(match: Match, player: Player, awaited: string[]): Partial<SeatView> {
  const isShown = player.shown || isOver(match);
  return {
    inPlay: player.inPlay,
    awaited: awaited.includes(player.id),
    role: isShown ? player.role : "",
    side: isShown ? player.side : "",
    card: isShown ? kindOfCard(player, match) : "",
    power: isShown || twistOf(match)?.hasOpenPower ? (player.power ?? "") : "",
    pointed: match.pointed?.[player.id] ?? "",
    outBy: player.outBy ?? "",
    jested: hasJested(match, player),
    ...phaseOf(match).seatView?.(match, player.id),
  };
}

function playerSecret(match: Match, player: Player, seat: Seat, language: Language): Partial<Secret> {
  const { card } = player;
  const tip = lastTipOf(match, player.id);
  // The seat of a player who left may since have gone to anyone who gave its name.
  if ((player.sealed || (player.left && !seat.left)) && !isOver(match))
    return { hidden: true, ...phaseOf(match).secret?.(match, player.id) };
  return {
    // Someone who holds a word is not told which side it puts them on.
    role: card.kind === "blank" ? player.role : "",
    power: player.power ?? "",
    tip: tip?.round === match.round ? tip.suspectId : "",
    ...wordOnCard(card, language),
    ...twistOf(match)?.secret?.(match, player),
    ...phaseOf(match).secret?.(match, player.id),
  };
}

/** By device, for those that carry several seats. */
function firstSeats(party: Party): Map<string | null, string> {
  const carriers = party.seats.flatMap(({ guest, deviceId }) => (guest && deviceId ? [deviceId] : []));
  const shared = carriers.map((deviceId) => [deviceId, seatIdsOf(party, deviceId)] as const);
  return new Map(shared.flatMap(([deviceId, [first, second]]) => (first && second ? [[deviceId, first]] : [])));
}

export function seatViews(party: Party, ownSeatIds: readonly string[], world: World): PartyView["seats"] {
  const { match } = party;
  const awaited = match ? awaitedIn(match) : [];
  const [scoreOf, paid] = [totalsOf(party, "score"), presentPoints(party)];
  const [phones, held] = [firstSeats(party), (match && phaseOf(match).held?.(match)) ?? []];
  const queue = queueOf(party);
  const views: PartyView["seats"] = {};
  for (const seat of party.seats) {
    const player = match && playerIn(match, seat.id);
    const points = paid.get(seat.id) ?? BLANK_SEAT.points;
    const language = languageOf(party, seat);
    const isOwn = ownSeatIds.includes(seat.id);
    const view: SeatView = {
      ...(isOwn ? BLANK_OWN_SEAT : BLANK_SEAT),
      name: seat.name,
      character: seat.character,
      language,
      bot: isBot(seat),
      connected: !seat.left && (isBot(seat) || world.online.has(seat.id)),
      left: seat.left,
      banned: isBanned(party, seat),
      phoneOf: seat.left ? "" : (phones.get(seat.deviceId) ?? ""),
      bench: seat.left ? "" : (seat.bench ?? ""),
      queue: queue.indexOf(seat) + 1,
      unfit: hasUnfitName(party, seat),
      held: held.some(({ seatId }) => seatId === seat.id),
      score: scoreOf(seat),
      gained: totalOf(points),
      points,
      ...(player && playerView(match, player, awaited)),
    };
    if (isOwn)
      view.secret = {
        ...BLANK_SECRET,
        may: seatMay(party, seat.id, world),
        moveCode: seat.moveCode ?? "",
        ...(seat.id === party.hostId && {
          heldIds: held.map(({ seatId }) => seatId),
          heldTexts: held.map((clue) => (clue.kind === "text" ? clue.text : "")),
        }),
        category: match?.settings.categoryHint ? categoryIn(match.entry, language) : "",
        ...(match && gameOf(match).secret?.(match, language)),
        ...(player && playerSecret(match, player, seat, language)),
      };
    views[seat.id] = view;
  }
  return views;
}
