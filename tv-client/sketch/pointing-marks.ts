import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { readyToVote } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { countPin, readyPips } from "../board/marks.ts";
import { fingersAt, targetOf, type Pointing } from "../board/suspicion.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { pop } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { play } from "../sound/cues.ts";
import { avatar } from "../widgets/figure.ts";
import { HEADER_RIGHT } from "../widgets/header.ts";
import { tick } from "../widgets/stamp.ts";

function accusation(scene: Phaser.Scene, x: number, y: number, suspect: Character): Group {
  const shapes = [inked(box(-46, -19, 76, 38, 19), PALETTE.red, 3), line("M-34 0h22m-9-9l9 9l-9 9", 5, PALETTE.cream)];
  return group(scene, x, y, [drawing(scene, around(100, 44), shapes), avatar(scene, 22, 0, suspect, 54)]);
}

/** String would cross the drawing. So each finger has the face that it means, and each suspect a count. A tick is a ready. */
export class PointingMarks {
  private readonly scene: Phaser.Scene;
  private readonly slots = new Map<string, Record<"target" | "count" | "ready", Slot>>();
  private readonly pips = new Slot();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  show(view: PartyView, all: Pointing[], lineup: Lineup, isLive: boolean): void {
    const { scene } = this;
    for (const id of view.lineup) {
      const suspect = lineup.suspect(id);
      if (!suspect) continue;
      const slots = this.slots.get(id) ?? { target: new Slot(), count: new Slot(), ready: new Slot() };
      this.slots.set(id, slots);
      const [{ x, y, scale, pitch }, face] = [suspect.spot, suspect.facePlace];
      const [target, fingers] = [view.seats[targetOf(all, id)]?.character, fingersAt(all, id)];
      const [isRoomy, outward] = [pitch > 240, x < HEADER_RIGHT ? -1 : 1];
      const place = isRoomy ? { x: x + outward * 154, y: y - 52 } : { x, y: y + 10 };
      const fresh = slots.target.show(target, () =>
        target ? accusation(scene, place.x, place.y, target).setDepth(DEPTH.cards) : null,
      );
      const corner = { x: (isRoomy ? 118 : 78) * scale, y: face.y - 58 * scale };
      const pin = slots.count.show(fingers, () =>
        fingers > 0 ? countPin(scene, x + outward * corner.x, corner.y, fingers, isRoomy ? 34 : 25) : null,
      );
      const isReady = view.phase === "talk" && view.seats[id]?.ready;
      const mark = slots.ready.show(isReady, () => (isReady ? tick(scene, x - outward * corner.x, corner.y) : null));
      if (!isLive) continue;
      if (fresh) play("twang", all.length / 20);
      for (const thing of [fresh, pin, mark]) pop(thing);
    }
    const { ready, people } = readyToVote(view);
    const needed = view.phase === "talk" && people > 0 ? Math.floor(people / 2) + 1 : 0;
    this.pips.show([ready, needed], () => (needed > 0 ? readyPips(scene, HEADER_RIGHT, 150, ready, needed) : null));
  }
}
