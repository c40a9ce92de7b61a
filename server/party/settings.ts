import type { ActionFields } from "../../common/protocol/actions.ts";
import { keysOf } from "../../common/protocol/records.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import {
  belongsTo,
  gamesOf,
  INITIAL_SETTINGS,
  isMixed,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
} from "../../common/protocol/settings.ts";
import type { GameId } from "../../common/protocol/vocabulary.ts";
import { keepingEach, keepingLast } from "../remembering.ts";
import { takesSettings, withSettings } from "../rules/deal.ts";
import { GAMES } from "../rules/games/index.ts";
import { tableSize, withSeatsOpened } from "./bench.ts";
import { announce } from "./notices.ts";
import { hasBots, liveMatch, type Party } from "./party.ts";
import type { Context } from "./world.ts";

const DERIVED = SETTING_NAMES.filter((name) => SETTINGS[name].unchosen);
const PER_GAME = SETTING_NAMES.filter((name) => SETTINGS[name].perGame);

/** `fields` without those that are present but undefined, which would otherwise erase what they are spread over. */
function given<Fields extends object>(
  fields: Fields,
  keeps = (_field: keyof Fields & string) => true,
): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const field of keysOf(fields)) if (fields[field] !== undefined && keeps(field)) kept[field] = fields[field];
  return kept;
}

const NONE_FIXED: Partial<Settings> = {};
const FIXED_BY_BOTS: Partial<Settings> = { clues: "typed", voting: "secret" };
const FIXED_AT_ONCE: Partial<Settings> = { clues: "typed" };

/** Whatever the host chose: a computer player can neither hear nor point, and clues at once cannot be spoken. */
export function fixedSettings(party: Party, game: GameId): Partial<Settings> {
  if (hasBots(party)) return FIXED_BY_BOTS;
  return party.choices.cluesAtOnce && belongsTo(game, "cluesAtOnce") ? FIXED_AT_ONCE : NONE_FIXED;
}

const merged = keepingEach(
  (
    choices: Party["choices"],
    choicesByGame: Party["choicesByGame"],
    fixed: Partial<Settings>,
    game: GameId,
    players: number,
  ): Settings => ({
    ...INITIAL_SETTINGS,
    ...Object.fromEntries(DERIVED.map((name) => [name, SETTINGS[name].unchosen?.(players, choices)])),
    ...GAMES[game].defaults,
    ...choices,
    ...choicesByGame[game],
    ...fixed,
    game,
  }),
);

/** Each view asks a dozen times. */
const settingsFor = keepingLast((party: Party, game: GameId) =>
  merged(party.choices, party.choicesByGame, fixedSettings(party, game), game, tableSize(party, game)),
);

/** The settings that the next match would have: of the chosen game, or of this one of a mix. */
export function settingsOf(party: Party, game: GameId = party.choices.game ?? INITIAL_SETTINGS.game): Settings {
  return settingsFor(party, game);
}

export function variedSettings(party: Party, settings: Settings): SettingName[] {
  if (!isMixed(settings)) return [];
  const ofEach = gamesOf(settings).map((game) => settingsOf(party, game));
  return PER_GAME.filter((name) => ofEach.some((other) => other[name] !== settings[name]));
}

export function whyNoConfigure(party: Party): ActionRefusal | null {
  const live = liveMatch(party);
  return live && !takesSettings(live) ? "wrong-phase" : null;
}

export function configure(party: Party, fields: ActionFields["configure"], context: Context): Outcome<Party> {
  const before = settingsOf(party);
  // To choose one game is to stop mixing.
  const change = given(fields.game && !fields.mix && before.mix.length > 0 ? { ...fields, mix: [] } : fields);
  const after = { ...before, ...change };
  const { language } = after;
  const offered = context.deck.idsOffered(party.ownPacks, language);
  if (change.packs?.some((id) => !offered.includes(id))) return "no-such-pack";

  const forAll = given(change, (name) => !SETTINGS[name].perGame);
  const forGame = given(change, (name) => !(name in forAll));
  const byGame = [after.game, ...gamesOf(after)].map((game) => [game, { ...party.choicesByGame[game], ...forGame }]);
  const isNewLanguage = language !== before.language;
  const remembered = isNewLanguage ? (party.packsByLanguage?.[language] ?? []) : [];
  // A pack that serves both languages keeps its tick, or its lack of one.
  const offeredBefore = context.deck.idsOffered(party.ownPacks, before.language);
  const packs = change.packs ?? [...remembered.filter((id) => !offeredBefore.includes(id)), ...before.packs];
  const configured = {
    ...party,
    ...(isNewLanguage && { packsByLanguage: { ...party.packsByLanguage, [before.language]: before.packs } }),
    choices: { ...party.choices, ...forAll, packs: [...new Set(packs)].filter((id) => offered.includes(id)) },
    choicesByGame: { ...party.choicesByGame, ...Object.fromEntries(byGame) },
  };
  const live = liveMatch(party);
  if (!live) return configured;
  if (keysOf(change).some((name) => !SETTINGS[name].duringDeal)) return "wrong-phase";
  const match = withSettings(live, change);
  const { laps } = match.settings;
  const changed = { ...configured, match };
  return laps === live.settings.laps ? changed : announce(changed, { kind: "set-laps", count: laps }, context);
}

export function setGuards(party: Party, fields: ActionFields["guard"], context: Context): Party {
  const changed = { ...party, guards: { ...party.guards, ...given(fields) } };
  const guarded = changed.guards.seatsClosed ? changed : withSeatsOpened(changed);
  const { locked } = guarded.guards;
  return locked === party.guards.locked
    ? guarded
    : announce(guarded, { kind: locked ? "locked" : "unlocked" }, context);
}
