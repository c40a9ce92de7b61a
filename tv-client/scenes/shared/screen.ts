import type { PartyView } from "../../../common/protocol/view.ts";
import { shake } from "../../drawing/camera.ts";
import type { Group } from "../../drawing/group.ts";
import { isCalm, moveTo } from "../../drawing/motion.ts";
import type { Frame } from "../../drawing/picture.ts";
import { Lineup } from "./lineup.ts";
import { ViewScene } from "./view-scene.ts";

export const SLAM_MS = 180;

/** Two areas that hold no clue and no face. */
export interface InspectorPlace {
  /** He rises from its lower edge: down to his mug if it is as high as it is wide, and otherwise only his head. */
  figure: Frame;
  /** For what he says. */
  bubble: Frame;
}

/** One screen of the show, over the line-up and under the overlay. Each file in scenes/ exports one as its default. */
export abstract class Screen extends ViewScene {
  /** Of the screens that show a view, the highest runs. */
  readonly priority: number = 0;

  /** `now` is the server's time, for a screen that ends by the clock. */
  abstract shows(view: PartyView, now: number): boolean;

  /** What `create` builds on. The scene starts again when this changes. */
  builtFrom(_view: PartyView): unknown {
    return null;
  }

  /** Where the Inspector may appear. With no place of his own he speaks over the header's line of detail. */
  inspectorPlace(_view: PartyView): InspectorPlace | null {
    return null;
  }

  protected get lineup(): Lineup {
    return this.scene.get<Lineup>(Lineup.KEY);
  }

  /** Drops a stamp from three times its size, and shakes the room as it lands. */
  protected slam(stamp: Group | null): void {
    if (!stamp || isCalm()) return;
    stamp.setScale(3).setAlpha(0);
    moveTo(stamp, { scale: 1, alpha: 1 }, { duration: SLAM_MS, ease: "Quad.In" }, () => shake(this.lineup, this));
  }
}
