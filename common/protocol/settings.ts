import { LIMITS } from "./limits.ts";
import { keysOf, mapFields } from "./records.ts";
import { CLUE_MODES, GAME_IDS, LANGUAGES, TWIST_IDS, type GameId } from "./vocabulary.ts";

// One row for each setting. Its type, its check, its state field, its saved form and its place on both pages follow
// from the row. Rows are plain data, so that a phone need not download a validator.

interface Row<Value> {
  initial: Value;
  /** The games that it belongs to, if not all. */
  games?: readonly GameId[];
  /** Its value during a match of any other game, where the host's choice would otherwise have an effect. */
  elsewhere?: Value;
  /** Until the host chooses, the size of the table does. */
  byTable?: (players: number, chosen: { amnesiac?: boolean }) => Value;
  /** Each game remembers its own. */
  perGame?: true;
  /** It can still change while the cards are being looked at. */
  duringDeal?: true;
  /** Folded away under the house rules. */
  group?: "house";
  /** For programs: neither page offers it. */
  hidden?: true;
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

/** In the order that the pages show them. */
export const SETTINGS = {
  game: choice(GAME_IDS, { initial: "impostor" }),
  infiltrators: count({
    initial: 1,
    min: 0,
    max: LIMITS.infiltrators,
    games: ["infiltrators"],
    // One in three: a lone Infiltrator at a table of six has to survive four votes, and next to never does.
    byTable: (players, { amnesiac }) => Math.max(1, Math.floor(players / 3) - (amnesiac ? 1 : 0)),
  }),
  amnesiac: flag({ initial: false, games: ["infiltrators"] }),
  laps: count({ initial: 1, min: 1, max: LIMITS.laps, games: ONE_VOTE_GAMES, elsewhere: 1, duringDeal: true }),
  clues: choice(CLUE_MODES, { initial: "spoken", perGame: true }),
  turnSeconds: count({ initial: 30, ...LIMITS.turnSeconds, orZero: true, steps: [10, 15, 20, 30, 45, 60, 90, 120, 0] }),
  language: choice(LANGUAGES, { initial: "en" }),
  /** Pack ids. None chosen means all of them. */
  packs: list({ initial: [] }),
  secondImpostor: flag({ initial: false, games: ONE_VOTE_GAMES, group: "house" }),
  categoryHint: flag({ initial: false, games: ONE_VOTE_GAMES, elsewhere: false, group: "house" }),
  showVoters: flag({ initial: true, group: "house" }),
  /** Those that a match may draw. */
  twists: list({ initial: [], hidden: true }, TWIST_IDS),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]["initial"] };

export const SETTING_NAMES = keysOf(SETTINGS);

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is the very value that the type is taken from.
export const INITIAL_SETTINGS = mapFields(SETTINGS, (name) => SETTINGS[name].initial) as Settings;

export function belongsTo(game: GameId, name: SettingName): boolean {
  return SETTINGS[name].games?.includes(game) ?? true;
}
