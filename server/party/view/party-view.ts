import { BLANK_VIEW } from "../../../common/protocol/blank.ts";
import { keysOf } from "../../../common/protocol/records.ts";
import { isMixed, type Settings } from "../../../common/protocol/settings.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { keepingEach } from "../../remembering.ts";
import { partsFor } from "../../rules/deal.ts";
import { GAMES } from "../../rules/games/index.ts";
import { hostMay } from "../actions.ts";
import { awardsOf } from "../awards.ts";
import { audienceView, NO_AUDIENCE, type Audience } from "../audience.ts";
import { tableSize } from "../bench.ts";
import { hasStandInHost } from "../hosting.ts";
import { remarksOf } from "../inspector/inspector.ts";
import { whyNoStart } from "../matches.ts";
import { mended } from "../mending.ts";
import { nightView } from "../night.ts";
import { liveMatch, seated, type Party } from "../party.ts";
import { playableGames } from "../programme.ts";
import { fixedSettings, settingsOf, variedSettings } from "../settings.ts";
import { sketchView } from "../sketches.ts";
import { packViews } from "../words.ts";
import type { World } from "../world.ts";
import { matchView } from "./match-view.ts";
import { seatViews } from "./seat-views.ts";
import { picturesView } from "./word-views.ts";

/** What only the room knows. */
export interface RoomFacts {
  /** The last save failed. */
  unsaved?: boolean;
  diskFull?: boolean;
  hasTv?: boolean;
  audience?: Audience;
}

const partsDealt = keepingEach((settings: Settings, players: number) => {
  const [split, cards] = [{ ...BLANK_VIEW.split }, { ...BLANK_VIEW.rules.cards }];
  for (const { role, card } of partsFor(players, settings)) {
    split[role] += 1;
    cards[card] += 1;
  }
  return { split, cards };
});

function rulesView(party: Party, chosen: Settings, world: World): Pick<PartyView, "split" | "rules"> {
  const live = liveMatch(party);
  const settings = !live && isMixed(chosen) ? settingsOf(party, playableGames(party, world.deck)[0]) : chosen;
  const players = live?.players.length ?? tableSize(party, settings.game);
  const { split, cards } = partsDealt(settings, players);
  const { hasRounds, dealsTwin, maxPlayers } = GAMES[settings.game];
  const [fixed, varied] = [keysOf(fixedSettings(party, chosen.game)), live ? [] : variedSettings(party, chosen)];
  return {
    split,
    rules: { hasRounds, dealsTwin, maxPlayers, cards, fixed, varied, mends: mended(party, world).steps },
  };
}

/**
 * All that a viewer may see: what is public, plus the secrets of the seats that are its own. It is built by adding to
 * a blank view. The room asks for every seat at once, and Colyseus hands each secret to its owner alone.
 */
export function viewFor(party: Party, ownSeatIds: readonly string[], world: World, room: RoomFacts = {}): PartyView {
  const { clock } = party;
  const live = liveMatch(party);
  const settings = live?.settings ?? settingsOf(party);
  const seatOrder = seated(party).map((seat) => seat.id);
  const night = nightView(party, settings);
  const { split, rules } = rulesView(party, settings, world);
  const view: PartyView = {
    ...matchView(party.match, party.seats),
    code: party.code,
    step: party.step,
    deadline: clock.deadline,
    duration: clock.duration,
    remaining: clock.remaining,
    paused: clock.paused,
    hostId: party.hostId,
    hostAwaySince: world.awaySince?.get(party.hostId) ?? 0,
    hostMay: hostMay(party, world),
    standInHost: hasStandInHost(party),
    guards: party.guards,
    requests: party.requests.map(({ id, seatId }) => ({ id, seatId })),
    seatOrder,
    seats: seatViews(party, ownSeatIds, world),
    settings,
    packs: packViews(party, world.deck),
    cannotStart: whyNoStart(party, world.deck) ?? "",
    game: (party.match?.settings ?? settings).game,
    matchNumber: party.matchNumber,
    night: party.podium ? { ...night, sketch: sketchView(party) } : night,
    pictures: picturesView(party),
    titleAt: live?.stage.phase === "deal" ? (party.titleAt ?? 0) : 0,
    howTo: party.howTo && live?.stage.phase === "deal",
    wordsRepeat: party.wordsRepeat,
    notice: party.notice,
    inspector: remarksOf(party),
    podium: party.podium,
    awards: party.podium ? awardsOf(party) : [],
    unsaved: room.unsaved ?? false,
    storage: { diskFull: room.diskFull ?? false, packsLost: party.packsLostAt === party.matchNumber },
    hasTv: room.hasTv ?? false,
    split,
    rules,
  };
  view.audience = audienceView(room.audience ?? NO_AUDIENCE, party, view);
  for (const [id, sent] of room.audience?.bySeat ?? []) Object.assign(view.seats[id] ?? {}, sent);
  return view;
}
