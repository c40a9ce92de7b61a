import { mix, PALETTE } from "../../common/art/palette.ts";
import { isTitleShowing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Group } from "../drawing/group.ts";
import { arrive, isCalm } from "../drawing/motion.ts";
import { colourOf } from "../drawing/paint.ts";
import { DEPTH, HEIGHT, WIDTH } from "../drawing/screen.ts";
import { play, type Cue } from "../sound/cues.ts";
import { doubleSeal, folder, suspectsCard, twistCard } from "../title/folder.ts";
import { skitFor } from "../title/skits.ts";
import { FLOOR, Stage } from "../title/stage.ts";
import { caseStrip } from "../title/strip.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const AT = { seal: 600, card: 1200, light: 1800 };
/** A beat that is later than this has been missed, and is shown with no fuss. */
const LATE_MS = 400;

interface Beat {
  at: number;
  play(isLive: boolean): void;
}

/** Opens a case: its folder, then its twist, then a little scene in the spotlight. */
export default class TitleCard extends Screen {
  override readonly priority = 2;
  private beats!: Beat[];

  shows(view: PartyView, now: number): boolean {
    return view.phase === "deal" && isTitleShowing(view, now);
  }

  override builtFrom({ titleAt, lineup }: PartyView): unknown {
    return [titleAt, lineup];
  }

  override inspectorPlace(): InspectorPlace {
    return {
      figure: { left: 96, top: 8, width: 100, height: 84 },
      bubble: { left: 210, top: 20, width: 760, height: 64 },
    };
  }

  create(): void {
    const { view } = this;
    const { night, twist } = view;
    this.drawRoom(night.double);
    if (night.cases > 0) caseStrip(this, night).setDepth(DEPTH.cards);
    const file = folder(this, view).setDepth(DEPTH.cards);
    const card = (twist ? twistCard(this, twist) : suspectsCard(this, view)).setDepth(DEPTH.cards);
    const stage = new Stage(this, view, skitFor(view));
    const entrance = (at: number, thing: Group, cue: Cue, enter: () => void): Beat => {
      thing.setVisible(false);
      return {
        at,
        play(isLive) {
          thing.setVisible(true);
          if (!isLive) return;
          play(cue);
          enter();
        },
      };
    };
    const seal = night.double && doubleSeal(this).setDepth(DEPTH.cards);
    this.beats = [
      entrance(0, file, "folder", () => arrive(file, { x: -500 }, { duration: 450, ease: "Back.Out" })),
      ...(seal ? [entrance(AT.seal, seal, "vote", () => this.slam(seal))] : []),
      twist
        ? entrance(AT.card, card, "gavel", () => this.slam(card))
        : entrance(AT.card, card, "slap", () => arrive(card, { x: -500 }, { duration: 300 })),
      entrance(AT.light, stage, "breaker", () => undefined),
      // With less motion the scene is only its opening picture.
      ...(isCalm() ? [] : stage.beats.map(({ at, act }) => ({ at: AT.light + at, play: act }))),
    ];
  }

  protected draw(): void {
    this.update();
  }

  override update(): void {
    const elapsed = Math.max(0, this.now - this.view.titleAt);
    const isDue = ({ at }: Beat): boolean => isCalm() || at <= elapsed;
    const due = this.beats.filter(isDue);
    this.beats = this.beats.filter((beat) => !isDue(beat));
    for (const beat of due) beat.play(elapsed >= beat.at && elapsed - beat.at < LATE_MS);
  }

  /** An office with light through its blinds, red for the last case. The desk hides whoever drops below it. */
  private drawRoom(isLast: boolean): void {
    const [wall, slat] = isLast ? ["#3A1014", "#4F1418"] : [PALETTE.floor, "#0E3942"];
    const room = this.add.graphics().fillStyle(colourOf(wall)).fillRect(0, 0, WIDTH, FLOOR).fillStyle(colourOf(slat));
    for (let y = 20; y < FLOOR - 40; y += 96) room.fillRect(0, y, WIDTH, 44);
    const desk = this.add.graphics().setDepth(DEPTH.furniture);
    const hasStrip = this.view.night.cases > 0;
    const bands = [
      [FLOOR, FLOOR + 4, PALETTE.ink],
      [FLOOR + 4, FLOOR + 16, PALETTE.deskEdge],
      [FLOOR + 16, FLOOR + 44, PALETTE.desk],
      [FLOOR + 44, HEIGHT, hasStrip ? PALETTE.ink : mix(PALETTE.deskShadow, PALETTE.ink, 0.3)],
    ] as const;
    for (const [top, bottom, colour] of bands) desk.fillStyle(colourOf(colour)).fillRect(0, top, WIDTH, bottom - top);
  }
}
