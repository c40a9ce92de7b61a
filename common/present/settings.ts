import { cycled } from "../cycle.ts";
import { LANGUAGE_NAMES, text } from "../locales/text.ts";
import { hasBots } from "../protocol/read-view.ts";
import {
  belongsTo,
  gamesOf,
  isMixed,
  isOnlyMedium,
  SETTING_NAMES,
  SETTINGS,
  talkSecondsIn,
  type Count,
  type SettingName,
  type SettingRow,
} from "../protocol/settings.ts";
import type { PartyView } from "../protocol/view.ts";
import { GAME_IDS, MEDIUMS, type GameId, type Language, type TwistId } from "../protocol/vocabulary.ts";
import { nightMinutes, tickedTwists, twistsOf } from "./night.ts";
import { packsFold } from "./pack-rows.ts";
import { note, offered, type Row } from "./rows.ts";
import { change, member } from "./setting-changes.ts";
import { pairsSingleWords, picturesSuggestion } from "./words.ts";

type Value = string | number;

/** A setting's value as it reads on a page. */
export function valueLabel(name: SettingName, value: Value): string {
  // A method's parameter is checked loosely, which lets each setting's function name its own type of value.
  type Show = { show(value: Value): string }["show"];
  const shows: Partial<Record<SettingName, Show>> = {
    language: (language: Language) => LANGUAGE_NAMES[language],
    mix: (game: GameId) => text.games[game].name,
    twists: (twist: TwistId) => text.twists[twist].name,
    ...text.settingValues,
  };
  return shows[name]?.(value) ?? String(value);
}

/** How the roles are shared out, once there are enough players to say. A mix has no one answer. */
export function splitOf(view: PartyView): string {
  return view.cannotStart === "too-few-players" || isMixed(view.settings) ? "" : text.split(view.split);
}

function stepsOf({ steps, min, max, orZero }: Count): readonly number[] {
  return steps ?? [...Array.from({ length: max - min + 1 }, (_, index) => min + index), ...(orZero ? [0] : [])];
}

export function labelOf({ settings }: PartyView, name: SettingName): string {
  return name === "turnSeconds" && isOnlyMedium(settings, "answers")
    ? text.gameKinds.answerSeconds
    : text.settings[name];
}

function rowOf(view: PartyView, name: SettingName, row: SettingRow = SETTINGS[name]): Row {
  const [value, label]: [unknown, string] = [view.settings[name], labelOf(view, name)];
  if (row.kind === "flag") return { kind: "toggle", id: name, label, on: value === true, flip: change(name, !value) };
  if (row.kind === "list") {
    const chosen = Array.isArray(value) ? value.map(String) : [];
    const rows = (row.values ?? []).map((id) => member(name, chosen, id, valueLabel(name, id)));
    return { kind: "fold", id: name, label, value: text.settings.ticked(chosen.length), rows };
  }
  const values: readonly Value[] = row.kind === "count" ? stepsOf(row) : row.values;
  const present = typeof value === "number" ? value : String(value);
  const [previous, next] = [change(name, cycled(values, present, -1)), change(name, cycled(values, present))];
  const shown = view.rules.varied.includes(name) ? text.settings.byGame : valueLabel(name, present);
  return { kind: "stepper", id: name, label, value: shown, previous, next };
}

function nightCards(view: PartyView): Row {
  const { freePlay, freePlayPitch, aNight, minutes } = text.night;
  const offers = new Set([...stepsOf(SETTINGS.cases), view.settings.cases]);
  const cards = Array.from(offers, (cases) => ({
    label: cases === 0 ? freePlay : aNight(cases),
    note: cases === 0 ? freePlayPitch : minutes(nightMinutes(view, cases)),
    chosen: cases === view.settings.cases,
    choose: change("cases", cases),
  }));
  return { kind: "cards", id: "cases", label: text.settings.cases, cards };
}

function gameCards({ settings }: PartyView): Row {
  const cards = GAME_IDS.map((game) => ({
    label: text.games[game].name,
    note: text.games[game].pitch,
    chosen: game === settings.game && !isMixed(settings),
    choose: change("game", game),
  }));
  const mix = {
    label: text.night.mix,
    note: text.night.mixPitch,
    chosen: isMixed(settings),
    choose: change("mix", [...GAME_IDS]),
  };
  return { kind: "cards", id: "game", label: text.settings.game, cards: settings.cases > 0 ? [mix, ...cards] : cards };
}

function mixFold({ settings: { mix } }: PartyView): Row {
  const rows = GAME_IDS.map((game) =>
    Object.assign(
      member("mix", mix, game, text.games[game].name),
      MEDIUMS[game] === "lines" && { note: text.gameKinds.needsSight },
    ),
  );
  return { kind: "fold", id: "mix", label: text.settings.mix, value: text.settings.ticked(mix.length), rows };
}

/** "None" is not offered where every game talks, and says so where only some do. */
function talkRows(view: PartyView): Row[] {
  const { settings } = view;
  const games = gamesOf(settings);
  const talkers = games.filter((game) => talkSecondsIn(game, { ...settings, talkSeconds: 0 }) > 0);
  const [talker] = talkers;
  if (!talker) return [rowOf(view, "talkSeconds")];
  if (talkers.length < games.length) {
    const always = settings.talkSeconds === 0 && note(text.gameKinds.alwaysTalks(text.games[talker].name));
    return offered<Row>([rowOf(view, "talkSeconds"), always]);
  }
  const steps = stepsOf(SETTINGS.talkSeconds).filter((seconds) => seconds > 0);
  const played = { ...settings, talkSeconds: talkSecondsIn(talker, settings) };
  return [rowOf({ ...view, settings: played }, "talkSeconds", { ...SETTINGS.talkSeconds, steps })];
}

function twistsFold(view: PartyView): Row {
  const { twists } = view.settings;
  const rows = twistsOf(gamesOf(view.settings)).map((id) =>
    Object.assign(member("twists", twists, id, text.twists[id].name), { note: text.twists[id].pitch }),
  );
  return {
    kind: "fold",
    id: "twists",
    label: text.settings.twists,
    value: text.settings.ticked(tickedTwists(view).length),
    rows,
  };
}

function atOnceRow({ settings }: PartyView): Row {
  const { cluesAtOnce: on, amnesiac } = settings;
  const { atOnceRule, notWithAmnesiac } = text.ways;
  return {
    kind: "toggle",
    id: "cluesAtOnce",
    label: text.settings.cluesAtOnce,
    note: amnesiac && gamesOf(settings).includes("infiltrators") ? notWithAmnesiac : atOnceRule,
    on,
    flip: change("cluesAtOnce", !on),
  };
}

/** The settings that show more than their row says. */
const SPECIAL: Partial<Record<SettingName, (view: PartyView) => Row[]>> = {
  cases: (view) => [nightCards(view)],
  game: (view) => [gameCards(view)],
  mix: (view) => (isMixed(view.settings) ? [mixFold(view)] : []),
  talkSeconds: talkRows,
  twists: (view) => [twistsFold(view)],
  packs: (view) => [packsFold(view)],
  amnesiac: (view) =>
    offered<Row>([rowOf(view, "amnesiac"), !isMixed(view.settings) && splitOf(view) !== "" && note(splitOf(view))]),
  cluesAtOnce: (view) => [atOnceRow(view)],
  botSkill: (view) => (hasBots(view) ? [rowOf(view, "botSkill")] : []),
  voting: (view) =>
    offered<Row>([rowOf(view, "voting"), view.settings.voting === "open" && note(text.ways.openVoteRule)]),
};

function rowsOf(view: PartyView, name: SettingName): Row[] {
  if (view.rules.fixed.includes(name)) return name === "clues" && hasBots(view) ? [note(text.botsNote)] : [];
  return SPECIAL[name]?.(view) ?? [rowOf(view, name)];
}

/** Every setting of the chosen games, from the rows in the protocol. */
export function settingRows(view: PartyView): Row[] {
  const names = SETTING_NAMES.filter((name) => gamesOf(view.settings).some((game) => belongsTo(game, name)));
  const inGroup = (group: SettingRow["group"]): Row[] =>
    names.filter((name) => SETTINGS[name].group === group).flatMap((name) => rowsOf(view, name));
  return [
    ...picturesSuggestion(view),
    ...inGroup("top"),
    ...(pairsSingleWords(view) ? [note(text.words.paired)] : []),
    { kind: "fold", id: "more", label: text.settings.moreSettings, rows: inGroup(undefined) },
    { kind: "fold", id: "house", label: text.settings.houseRules, rows: inGroup("house") },
  ];
}
