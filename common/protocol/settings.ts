import { LIMITS } from "./limits.ts";
import { keysOf, mapFields } from "./records.ts";
import {
  BOT_SKILLS,
  CLUE_MODES,
  GAME_IDS,
  LANGUAGES,
  MEDIUMS,
  TWIST_IDS,
  VOTINGS,
  WORD_GAMES,
  type GameId,
  type Medium,
} from "./vocabulary.ts";

// One row for each setting. Its type, its check, its state field, its saved form and its place on both pages follow
// from the row. Rows are plain data, so that a phone need not download a validator.

interface Row<Value> {
  initial: Value;
  /** The games that it belongs to, if not all. */
  games?: readonly GameId[];
  /** Its value during a match of any other game, where the host's choice would otherwise have an effect. */
  elsewhere?: Value;
  /** Its value until the host chooses one, where that follows from the table or from other choices. */
  unchosen?: (players: number, chosen: { amnesiac?: boolean; cases?: number }) => Value;
  /** Each game remembers its own. */
  perGame?: true;
  /** It can still change while the cards are being looked at. */
  duringDeal?: true;
  /** On show at the top, or folded away under the house rules. The rest fold away together. */
  group?: "top" | "house";
}

interface Range {
  min: number;
  max: number;
  /** 0 is accepted too, and means "none". */
  orZero?: true;
  /** What the pages offer, if not every number. */
  steps?: readonly number[];
}

export type Flag = Row<boolean> & { kind: "flag" };
export type Count = Row<number> & Range & { kind: "count" };
export type Choice<Value extends string = string> = Row<Value> & { kind: "choice"; values: readonly Value[] };
/** Any number of `values`, or of any strings if the row has none. */
export type List<Value extends string = string> = Row<Value[]> & { kind: "list"; values?: readonly Value[] };
export type SettingRow = Flag | Count | Choice | List;

const flag = (row: Row<boolean>): Flag => ({ kind: "flag", ...row });
const count = (row: Row<number> & Range): Count => ({ kind: "count", ...row });

function choice<Value extends string>(values: readonly Value[], row: Row<NoInfer<Value>>): Choice<Value> {
  return { kind: "choice", values, ...row };
}

function list<Value extends string = string>(row: Row<NoInfer<Value>[]>, values?: readonly Value[]): List<Value> {
  return { kind: "list", values, ...row };
}

const ONE_VOTE_GAMES: GameId[] = ["impostor", "one-word-unites"];

const ANNOUNCED_TWISTS = TWIST_IDS.filter((id) => id !== "paranoia");

/** In the order that the pages show them. */
export const SETTINGS = {
  /** How many a night has, or 0 for free play. */
  cases: count({ initial: 0, ...LIMITS.cases, orZero: true, steps: [0, 3, 5, 8], group: "top" }),
  game: choice(GAME_IDS, { initial: "impostor", group: "top" }),
  /** The games that a night mixes. With none it keeps to `game`. */
  mix: list({ initial: [], group: "top" }, GAME_IDS),
  infiltrators: count({
    initial: 1,
    min: 0,
    max: LIMITS.infiltrators,
    games: ["infiltrators"],
    // One in three: a lone Infiltrator at a table of six has to survive four votes, and next to never does.
    unchosen: (players, { amnesiac }) => Math.max(1, Math.floor(players / 3) - (amnesiac ? 1 : 0)),
  }),
  amnesiac: flag({ initial: false, games: ["infiltrators"] }),
  laps: count({ initial: 1, min: 1, max: LIMITS.laps, games: ONE_VOTE_GAMES, elsewhere: 1, duringDeal: true }),
  clues: choice(CLUE_MODES, { initial: "spoken", games: WORD_GAMES, elsewhere: "typed", perGame: true }),
  cluesAtOnce: flag({ initial: false, games: ["one-word-unites", "infiltrators"], elsewhere: false }),
  turnSeconds: count({ initial: 30, ...LIMITS.turnSeconds, orZero: true, steps: [10, 15, 20, 30, 45, 60, 90, 120, 0] }),
  talkSeconds: count({ initial: 0, ...LIMITS.talkSeconds, orZero: true, steps: [20, 30, 45, 60, 90, 120, 180, 0] }),
  voting: choice(VOTINGS, { initial: "secret" }),
  /** How well the computer players play. */
  botSkill: choice(BOT_SKILLS, { initial: "sharp", games: WORD_GAMES, group: "top" }),
  /** Those that a match may draw. */
  twists: list({ initial: [], unchosen: (_, { cases }) => (cases ? ANNOUNCED_TWISTS : []) }, TWIST_IDS),
  language: choice(LANGUAGES, { initial: "en" }),
  /** Pack ids. None chosen means all of them. */
  packs: list({ initial: [] }),
  secondImpostor: flag({ initial: false, games: [...ONE_VOTE_GAMES, "sketch"], group: "house" }),
  categoryHint: flag({ initial: false, games: ONE_VOTE_GAMES, elsewhere: false, group: "house" }),
  showVoters: flag({ initial: true, group: "house" }),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]["initial"] };

export const SETTING_NAMES = keysOf(SETTINGS);

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is the very value that the type is taken from.
export const INITIAL_SETTINGS = mapFields(SETTINGS, (name) => SETTINGS[name].initial) as Settings;

export function isMixed({ cases, mix }: Settings): boolean {
  return cases > 0 && mix.length > 0;
}

/** The games that the next matches may be. */
export function gamesOf(settings: Settings): GameId[] {
  return isMixed(settings) ? GAME_IDS.filter((game) => settings.mix.includes(game)) : [settings.game];
}

/** Whether any of the next matches may be of this medium. */
export function hasMedium(settings: Settings, medium: Medium): boolean {
  return gamesOf(settings).some((game) => MEDIUMS[game] === medium);
}

export function isOnlyMedium(settings: Settings, medium: Medium): boolean {
  return gamesOf(settings).every((game) => MEDIUMS[game] === medium);
}

const USUAL_TALK_SECONDS = 45;

/** Answers have to be explained, so their talk cannot be turned off. */
export function talkSecondsIn(game: GameId, { talkSeconds }: Settings): number {
  return talkSeconds || (MEDIUMS[game] === "answers" ? USUAL_TALK_SECONDS : 0);
}

export function belongsTo(game: GameId, name: SettingName): boolean {
  return SETTINGS[name].games?.includes(game) ?? true;
}
