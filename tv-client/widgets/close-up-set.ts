import { CAST } from "../../common/art/cast.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { companionOf, showOf, type Show } from "../acting/close-up.ts";
import { group, type Group } from "../drawing/group.ts";
import { arrive, swing } from "../drawing/motion.ts";
import { CENTRE, DEPTH, WIDTH } from "../drawing/screen.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { brokenHeart, handcuffs, lightning, NECK_Y } from "./close-up-props.ts";
import { confetti } from "./confetti.ts";
import { JudgeBench } from "./judge-bench.ts";
import { heartPool, LIGHTS, roundPool } from "./pool.ts";
import { DOCK_CENTRE, matchSpots, type Spot } from "./spots.ts";
import type { Suspect } from "./suspect.ts";

const SCALE = 2.3;
const RADIUS = 410;
const COMPANION = { x: 1640, neck: 720, scale: 1.3 };
/** The back row first. The front left corner is the Inspector's. */
const ONLOOKERS = [
  [170, 860],
  [WIDTH - 170, 860],
  [370, 865],
  [WIDTH - 370, 865],
  [WIDTH - 110, 1040],
  [WIDTH - 310, 1050],
] as const;

/** How long someone who goes out with another takes to get there, before their stamp comes down. */
export const ENTRANCE_MS = 1100;

function spotFor({ character }: NamedSeat, x: number, neck: number, scale: number): Spot {
  return { x, y: neck + CAST[character].shoulders * scale, scale, pitch: 440, bust: false, ceiling: 0 };
}

/** Who stands where in a close-up, in what light, and how they come on. */
export class CloseUpSet {
  readonly show: Show;
  readonly companion: NamedSeat | undefined;
  private readonly lineup: Lineup;
  private readonly view: PartyView;
  private readonly accused: Suspect | undefined;
  private readonly light: Group;
  private readonly halves: Group[];
  private bench: JudgeBench | undefined;

  constructor(lineup: Lineup, view: PartyView) {
    [this.lineup, this.view, this.show, this.companion] = [lineup, view, showOf(view), companionOf(view)];
    const { show, companion } = this;
    lineup.setRoom({ wallTop: 0, floorTop: 850, darkness: 0.5 });
    this.halves = show === "smitten" || show === "heartbreak" ? heartPool(lineup, RADIUS + 50) : [];
    const colour = show === "jest" ? LIGHTS.circus : show === "vow" || show === "revenge" ? LIGHTS.angry : LIGHTS.amber;
    const pool = this.halves.length > 0 ? this.halves : [roundPool(lineup, RADIUS, colour)];
    this.light = group(lineup, CENTRE, NECK_Y, pool).setDepth(DEPTH.beam);
    this.placeOnlookers();
    if (companion) {
      const spot = spotFor(companion, COMPANION.x, COMPANION.neck, COMPANION.scale);
      lineup.place(companion, spot);
      if (show === "ruling") this.bench = new JudgeBench(lineup, companion, spot);
    }
    const [seat] = seatsOf(view, [view.accusedId]);
    this.accused = seat && lineup.place(seat, spotFor(seat, CENTRE, NECK_Y, SCALE));
  }

  /** Once everyone has their part. Unless it `isNew`, all is simply as it ends. */
  open(isNew: boolean): void {
    const { lineup, show, light } = this;
    if (show === "smitten") swing(light, { scale: 1.05 }, { duration: 170, repeatDelay: 380 });
    if (show === "jest") confetti(lineup, CENTRE, WIDTH - 400, -10);
    if (show === "heartbreak") this.breakHeart(isNew);
    else if (show === "revenge") {
      const from = { x: COMPANION.x - 278, y: COMPANION.neck - 42 };
      lightning(lineup, from, { x: CENTRE + 180, y: NECK_Y - 20 }, isNew ? ENTRANCE_MS - 380 : undefined);
      if (isNew) this.stepForward();
    } else if (isNew && this.view.moment === "accused") {
      this.bench?.knock();
      this.stepForward();
    }
  }

  private placeOnlookers(): void {
    const { view, companion, lineup } = this;
    const others = seatsOf(view, view.order).filter(({ id }) => id !== view.accusedId && id !== companion?.id);
    ONLOOKERS.filter(([x]) => !companion || x < CENTRE).forEach(([x, y], index) => {
      const seat = others[index];
      if (seat) lineup.place(seat, { x, y, scale: 0.8, pitch: 200, bust: false, ceiling: 0 });
    });
  }

  private stepForward(): void {
    const { lineup, accusedId } = this.view;
    // After a choice they come from the dock, or else they could start in front of the chooser.
    const x = this.companion ? DOCK_CENTRE : (matchSpots(lineup.length)[lineup.indexOf(accusedId)]?.x ?? CENTRE);
    const timing = { duration: 700, ease: "Cubic.InOut" };
    arrive(this.accused ?? null, { x, y: 800, scale: 1 / SCALE }, timing);
    arrive(this.light, { x, scale: 0.45 }, timing);
  }

  /** The partner is hauled in by the handcuffs, and the heart behind them splits. */
  private breakHeart(isNew: boolean): void {
    const [from, to] = [
      { x: COMPANION.x - 138, y: COMPANION.neck + 116 },
      { x: CENTRE + 226, y: NECK_Y + 186 },
    ];
    const chain = handcuffs(this.lineup, from, to);
    const pieces = brokenHeart(this.lineup, COMPANION.x, COMPANION.neck - 250);
    this.halves.forEach((half, side) => half.lean(side === 0 ? -6 : 6));
    if (!isNew) return;
    const [haul, far] = [{ duration: ENTRANCE_MS - 300, ease: "Back.Out" }, 1150];
    arrive(this.accused ?? null, { x: CENTRE - far, angle: -12 }, haul);
    arrive(chain, { scaleX: 1 + far / (from.x - to.x) }, haul);
    for (const half of [...this.halves, ...pieces])
      arrive(half, { angle: 0 }, { duration: 450, delay: ENTRANCE_MS - 400, ease: "Bounce.Out" });
  }
}
