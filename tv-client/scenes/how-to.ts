import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked } from "../../common/art/shapes.ts";
import { joined, storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { chosenPacks, packsInUse } from "../../common/present/words.ts";
import { mediumOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { PICTURES_PACK } from "../../common/protocol/vocabulary.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { isCalm, moveTo, pop } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import { CENTRE, HEADER_HEIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { exampleSheets } from "../sketch/example.ts";
import { avatar } from "../widgets/figure.ts";
import { Header } from "../widgets/header.ts";
import { disc, tick } from "../widgets/stamp.ts";
import { Suspect, type Look } from "../widgets/suspect.ts";
import { Screen } from "./shared/screen.ts";

const PANEL = { width: 552, height: 580, pitch: 588, y: 540 };
const PANEL_MS = 4500;
const BEAT_MS = PANEL_MS / 3;

interface Act {
  caption: string;
  looks: Look[];
  /** They hold up a drawing, in place of words. */
  draws?: boolean;
}

interface Panel {
  card: Group;
  actors: Suspect[];
}

/** The TV does not know the word. So only while every pack in play is built in can an example be sure not to be it. */
function exampleFor(view: PartyView): typeof text.tv.example {
  if (mediumOf(view) === "answers") return text.question.example;
  const isBuiltIn = packsInUse(view, [view.game]).every(
    ({ id }) => id === PICTURES_PACK || id.startsWith(`${view.settings.language}/`),
  );
  if (mediumOf(view) === "lines" && !chosenPacks(view).some(({ own }) => own))
    return { ...text.tv.blankExample, word: text.tvSketch.example };
  return isBuiltIn ? text.tv.example : text.tv.blankExample;
}

/** What is said under each panel, and what its actors hold up. The last of them is the odd one. */
function script(view: PartyView): Act[] {
  const { word, twin, clues } = exampleFor(view);
  const { game, rules, split } = view;
  const [dealing, speaking, voting] = text.games[game].howTo;
  const oddCards = [...(rules.cards.twin > 0 ? [twin] : []), ...(rules.cards.blank > 0 ? ["???"] : [])];
  const role = text.roles[(["infiltrator", "amnesiac"] as const).find((odd) => split[odd] > 0) ?? "impostor"];
  return [
    {
      caption: split.amnesiac > 0 ? `${dealing} ${text.tv.amnesiacHasNone}` : dealing,
      looks: [{ name: word }, { name: word }, ...oddCards.map((name): Look => ({ name, light: "lit" }))],
    },
    {
      caption: speaking,
      draws: mediumOf(view) === "lines",
      looks: clues.map((clue, index): Look => ({ name: text.quoted(clue), mood: index === 2 ? "nervous" : "talking" })),
    },
    {
      caption: voting,
      looks: [
        { mood: "cheering" },
        { mood: "cheering" },
        { light: "lit", mood: "out", tag: { word: role, look: "stamp" } },
      ],
    },
  ];
}

function panel(scene: Phaser.Scene, index: number, { caption, looks, draws }: Act, cast: Character[]): Panel {
  const { width, height } = PANEL;
  const [pitch, scale] = looks.length > 3 ? [130, 0.62] : [172, 0.72];
  const actors = looks.map((look, place) => {
    const spot = { x: (place - (looks.length - 1) / 2) * pitch, y: 112, scale, pitch, bust: false, ceiling: 0 };
    return new Suspect(scene, { character: cast[place] ?? "fox" }, spot).wear(
      draws ? { ...look, name: undefined } : look,
    );
  });
  const card = group(scene, CENTRE + (index - 1) * PANEL.pitch, PANEL.y, [
    sheet(scene, width, height, PALETTE.cream, [
      inked(box(12 - width / 2, 12 - height / 2, width - 24, 410, 4), PALETTE.line, 3),
    ]),
    ...actors,
    ...(draws ? exampleSheets(scene, cast.slice(0, looks.length), pitch) : []),
    new Label(scene, 0, 210, caption, {
      font: "body",
      size: 38,
      width: width - 40,
      lines: 4,
      height: 136,
      colour: PALETTE.ink,
    }),
    disc(scene, 22 - width / 2, 22 - height / 2, String(index + 1), 36, "amber"),
  ]);
  return { card, actors };
}

function readiness(scene: Phaser.Scene, view: PartyView): Group {
  const seats = seatsOf(view, view.order);
  const pitch = Math.min(130, 1728 / seats.length);
  const faces = seats.map((seat, index) =>
    group(scene, (index - (seats.length - 1) / 2) * pitch, 0, [
      avatar(scene, 0, 0, seat.character, pitch - 18).setAlpha(seat.ready ? 1 : 0.5),
      seat.ready && tick(scene, pitch * 0.26, pitch * 0.28),
    ]),
  );
  return group(scene, CENTRE, 956, faces);
}

/** Three panels, played during the first deal of each game. The actors are none of the players, so nobody is framed. */
export default class HowTo extends Screen {
  override readonly priority = 1;
  private panels!: Panel[];
  private header!: Header;
  private ready!: Slot;
  private beganAt!: number;
  private beat!: number;

  shows({ phase, howTo }: PartyView): boolean {
    return phase === "deal" && howTo;
  }

  override builtFrom({ game, split }: PartyView): unknown {
    return [game, split];
  }

  create(): void {
    const { seats } = this.view;
    this.lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 860, benches: [[868, 1080]] });
    const taken = Object.values(seats).map((seat) => seat.character);
    const cast = [...CHARACTERS.filter((character) => !taken.includes(character)), ...CHARACTERS];
    this.panels = script(this.view).map((act, index) => panel(this, index, act, cast));
    this.panels.forEach(({ card }, index) => pop(card, index * 200));
    this.header = new Header(this);
    this.ready = new Slot();
    this.beganAt = this.now;
    this.beat = -1;
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    this.header.show({
      headline: text.tv.howToPlay(text.games[view.game].name),
      detail: joined(text.tv.lookAtCard, storyOf(view).detail),
    });
    const changed = this.ready.show(
      seatsOf(view, view.order).map((seat) => [seat.id, seat.ready]),
      () => readiness(this, view),
    );
    if (changed && before) play(before.phase === "deal" ? "done" : "deal");
  }

  override update(): void {
    const beat = Math.floor((this.now - this.beganAt) / BEAT_MS);
    if (beat === this.beat || isCalm()) return;
    this.beat = beat;
    const active = Math.floor(beat / 3) % this.panels.length;
    this.panels.forEach(({ card }, index) =>
      moveTo(card, { y: PANEL.y - (index === active ? 14 : -10) }, { duration: 300 }),
    );
    this.panels[active]?.actors[beat % 3]?.hop();
  }
}
