import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { nightMinutes, tickedTwists } from "../../common/present/night.ts";
import { packsHeading, packsLabel } from "../../common/present/pack-rows.ts";
import { labelOf } from "../../common/present/settings.ts";
import { joined } from "../../common/present/story.ts";
import { sortedBy } from "../../common/protocol/read-view.ts";
import { gamesOf, hasMedium, isMixed, SETTINGS, talkSecondsIn } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { GAME_IDS } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, MARGIN } from "../drawing/screen.ts";
import { wordCard } from "./index-card.ts";

const [WIDTH, TOP] = [1232, 890];
const SHUT = mix(PALETTE.folder, PALETTE.desk, 0.72);

/** Free play and the lengths of a night, and the host's own length if it is none of those. */
export function lengthsOffered({ settings }: PartyView): number[] {
  return sortedBy(Array.from(new Set([...(SETTINGS.cases.steps ?? []), settings.cases])), (cases) => -cases);
}

function tab(scene: Phaser.Scene, words: string, fill: string, colour: string): { shape: Group; width: number } {
  const label = new Label(scene, 20, -23, words, { font: "name", size: 34, width: 380, colour, align: "left" });
  const width = label.extent.width + 52;
  const outline = [inked(`M0 1V-40q0-8 8-8H${width - 22}q6 0 8 6L${width} 1`, fill, 4)];
  const paper = drawing(scene, { left: -3, top: -52, width: width + 6, height: 54 }, outline);
  return { shape: group(scene, 0, TOP, [paper, label]), width };
}

function keyCap(scene: Phaser.Scene, x: number, key: string): Group {
  return group(scene, x, TOP - 25, [
    drawing(scene, around(44), [line(box(-18, -18, 36, 36, 7), 3, PALETTE.folder)]),
    new Label(scene, 0, 0, key, { font: "body", size: 30, width: 30, colour: PALETTE.folder }),
  ]);
}

/** One tab for each choice, with the chosen one open. */
function tabs(scene: Phaser.Scene, view: PartyView, hasKeys: boolean): { behind: Group[]; open: Group[] } {
  const [chosen, twists] = [view.settings.cases, tickedTwists(view)];
  const row = { behind: [] as Group[], open: [] as Group[] };
  let left = 0;
  for (const cases of lengthsOffered(view)) {
    const isOpen = cases === chosen;
    const minutes = isOpen && text.night.minutes(nightMinutes(view, cases));
    const words = cases === 0 ? text.night.freePlay : joined(text.night.aNight(cases), minutes);
    const { shape, width } = tab(scene, words, isOpen ? PALETTE.folder : SHUT, isOpen ? PALETTE.ink : PALETTE.cream);
    row[isOpen ? "open" : "behind"].push(shape.setPosition(left, isOpen ? TOP + 1 : TOP));
    left += width - 2;
  }
  let right = WIDTH - 8;
  if (twists.length > 0) {
    const { shape, width } = tab(scene, text.tvNight.twistsOn(twists.length), PALETTE.red, PALETTE.cream);
    right -= width;
    row.behind.push(shape.setX(right));
  }
  if (hasKeys && right - left > 60) row.behind.push(keyCap(scene, left + 32, "N"));
  return row;
}

function billing(view: PartyView): { name: string; pitch: string } {
  const { settings, rules, cannotStart } = view;
  const games = gamesOf(settings).map((game) => text.games[game]);
  // There is no room to name them all.
  if (games.length === GAME_IDS.length) return { name: text.night.mix, pitch: text.night.mixPitch };
  if (isMixed(settings) && games.length > 1)
    return { name: text.night.mix, pitch: text.listed(games.map(({ name }) => name)) };
  const { name, pitch } = games[0] ?? text.games[settings.game];
  return { name, pitch: rules.hasRounds && cannotStart !== "too-few-players" ? text.split(view.split) : pitch };
}

/** The lobby's folder: free play or a night, the game or the mix, and the main settings. */
export function programme(scene: Phaser.Scene, view: PartyView, hasKeys: boolean): Group {
  const { settings, rules } = view;
  const { name, pitch } = billing(view);
  const { behind, open } = tabs(scene, view, hasKeys);
  const clues = rules.varied.includes("clues") ? text.settings.byGame : text.settingValues.clues(settings.clues);
  const talk = Math.min(...gamesOf(settings).map((game) => talkSecondsIn(game, settings)));
  const cards = [
    [packsHeading(view), packsLabel(view)],
    hasMedium(settings, "words")
      ? [text.settings.clues, joined(clues, !rules.hasRounds && settings.laps > 1 && text.tvNight.laps(settings.laps))]
      : [text.phoneNight.help.talk, text.settingValues.talkSeconds(talk)],
    [labelOf(view, "turnSeconds"), text.settingValues.turnSeconds(settings.turnSeconds)],
  ] as const;
  const words = { width: 450, align: "left" } as const;
  return group(scene, MARGIN, 0, [
    ...behind,
    sheet(scene, WIDTH, 210, PALETTE.folder).setPosition(WIDTH / 2, TOP + 105),
    ...open,
    new Label(scene, 24, 934, name, { ...words, font: "headline", size: 76, colour: PALETTE.ink, upper: true }),
    new Label(scene, 24, 1004, pitch, { ...words, font: "body", size: 30, lines: 2, height: 62, colour: PALETTE.desk }),
    ...cards.map(([lead, value], index) =>
      wordCard(scene, { x: 604 + index * 244, y: 968, width: 232, height: 120 }, lead, value, 46),
    ),
  ]).setDepth(DEPTH.cards);
}
