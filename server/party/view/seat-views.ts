import { BLANK_SEAT, BLANK_SECRET } from "../../../common/protocol/blank.ts";
import type { PartyView, SeatView, Secret } from "../../../common/protocol/view.ts";
import type { CardKind, Language } from "../../../common/protocol/vocabulary.ts";
import { awaitedIn, isOver } from "../../rules/flow.ts";
import { gameOf } from "../../rules/games/index.ts";
import { lastTipOf, playerIn, type Match, type Player } from "../../rules/match.ts";
import { phaseOf } from "../../rules/phases/index.ts";
import type { Clue } from "../../rules/stages.ts";
import { twistOf } from "../../rules/twists/index.ts";
import { hasJested } from "../../rules/twists/jester.ts";
import { categoryIn, wordIn } from "../../words/word.ts";
import { seatMay } from "../actions.ts";
import { queueOf } from "../bench.ts";
import { seatIdsOf } from "../devices.ts";
import { languageOf } from "../languages.ts";
import { hasUnfitName } from "../names.ts";
import { isBanned, isBot, type Party, type Seat } from "../party.ts";
import { totalOf } from "../points.ts";
import { presentPoints, totalsOf } from "../scores.ts";
import type { World } from "../world.ts";

/** A copy that then grows gets a hidden class of its own from V8, which slows all the code that meets it. */
const BLANK_OWN_SEAT: SeatView = { secret: BLANK_SECRET, ...BLANK_SEAT };

function kindOfCard({ card }: Player, { entry }: Match): CardKind {
  return card.kind === "blank" ? "blank" : card.word.text === entry.word.text ? "word" : "twin";
}

// These fill in a fresh copy of a blank. Spreading parts over it takes several times as long, for each seat at each move.

export function showPlayer(view: SeatView, match: Match, player: Player, awaited: string[]): void {
  view.inPlay = player.inPlay;
  view.awaited = awaited.includes(player.id);
  view.pointed = match.pointed?.[player.id] ?? "";
  view.outBy = player.outBy ?? "";
  view.jested = hasJested(match, player);
  const isShown = player.shown || isOver(match);
  if (isShown) {
    view.role = player.role;
    view.side = player.side;
    view.card = kindOfCard(player, match);
  }
  if (player.power && (isShown || twistOf(match)?.hasOpenPower)) view.power = player.power;
  Object.assign(view, phaseOf(match).seatView?.(match, player.id));
}

function showCard(secret: Secret, match: Match, player: Player, language: Language): void {
  const { card } = player;
  const tip = lastTipOf(match, player.id);
  secret.power = player.power ?? "";
  if (tip?.round === match.round) secret.tip = tip.suspectId;
  // Someone who holds a word is not told which side it puts them on.
  if (card.kind === "blank") secret.role = player.role;
  else if (card.kind === "question") secret.question = wordIn(card.word, language).text;
  else {
    secret.word = wordIn(card.word, language).text;
    secret.picture = card.word.picture ?? "";
    secret.meaning = card.word.meaning ?? "";
  }
  Object.assign(secret, twistOf(match)?.secret?.(match, player));
}

function showMatch(secret: Secret, match: Match, seat: Seat, language: Language): void {
  if (match.settings.categoryHint) secret.category = categoryIn(match.entry, language);
  Object.assign(secret, gameOf(match).secret?.(match, language));
  const player = playerIn(match, seat.id);
  if (!player) return;
  // The seat of a player who left may since have gone to anyone who gave its name.
  if ((player.sealed || (player.left && !seat.left)) && !isOver(match)) secret.hidden = true;
  else showCard(secret, match, player, language);
  Object.assign(secret, phaseOf(match).secret?.(match, player.id));
}

function secretOf(party: Party, seat: Seat, held: Clue[], world: World): Secret {
  const secret: Secret = { ...BLANK_SECRET, may: seatMay(party, seat.id, world), moveCode: seat.moveCode ?? "" };
  if (seat.id === party.hostId && held.length > 0) {
    secret.heldIds = held.map(({ seatId }) => seatId);
    secret.heldTexts = held.map((clue) => (clue.kind === "text" ? clue.text : ""));
  }
  if (party.match) showMatch(secret, party.match, seat, languageOf(party, seat));
  return secret;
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
    const isOwn = ownSeatIds.includes(seat.id);
    const view: SeatView = {
      ...(isOwn ? BLANK_OWN_SEAT : BLANK_SEAT),
      name: seat.name,
      character: seat.character,
      language: languageOf(party, seat),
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
    };
    if (player) showPlayer(view, match, player, awaited);
    if (isOwn) view.secret = secretOf(party, seat, held, world);
    views[seat.id] = view;
  }
  return views;
}
