import Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { inked, line } from "../../common/art/shapes.ts";
import { timeLeft } from "../../common/protocol/read-view.ts";
import type { BallotView, PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, isCalm, slant } from "../drawing/motion.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { play } from "../sound/cues.ts";
import type { Point } from "./face.ts";
import { avatar } from "./figure.ts";
import { cardPlace, type Spot } from "./spots.ts";
import { disc } from "./stamp.ts";

const DIMMING_MS = 600;
const HOVER_MS = 1400;
const FLIGHT_MS = { count: 520, decider: 340 };
export const HOVER_AT: Point = { x: CENTRE, y: 300 };
const BALLOT_WIDTH = 88;

function ballotCard(scene: Phaser.Scene, view: PartyView, voterId: string, size: number): Group {
  const voter = view.seats[voterId];
  const [arm, y] = voter ? [10 * size, 38 * size] : [24 * size, 0];
  const cross = line(
    `M${-arm} ${y - arm}L${arm} ${y + arm}M${arm} ${y - arm}L${-arm} ${y + arm}`,
    6 * size,
    PALETTE.red,
  );
  return group(scene, 0, 0, [
    sheet(scene, BALLOT_WIDTH * size, 124 * size, PALETTE.cream, [cross]),
    voter && avatar(scene, 0, -16 * size, voter.character, 74 * size),
  ]).setDepth(DEPTH.flying);
}

function burst(scene: Phaser.Scene, { x, y }: Point, count: number, radius: number): Group {
  const points = Array.from({ length: 28 }, (_, index) => {
    const [angle, reach] = [(index / 28) * 2 * Math.PI, radius * (index % 2 === 0 ? 1 : 0.8)];
    return `${Math.sin(angle) * reach} ${Math.cos(angle) * reach}`;
  });
  return group(scene, x, y, [
    drawing(scene, around(2 * radius + 8), [inked(`M${points.join("L")}Z`, PALETTE.red, 4)]),
    new Label(scene, 0, 0, String(count), {
      font: "headline",
      size: radius * 1.3,
      width: radius * 1.4,
      outlined: true,
    }),
  ]);
}

/** Where the `place`th of a suspect's `total` ballots comes to rest. Below a bust, the count takes the left end. */
function restingPlace(spot: Spot, place: number, total: number): Point {
  const { x, y, width } = cardPlace(spot);
  const [centre, room] = spot.bust ? [x + 34, width - 124] : [x, width - BALLOT_WIDTH];
  const spacing = Math.min(spot.bust ? 44 : 76, room / Math.max(1, total - 1));
  return { x: centre + (place - (total - 1) / 2) * spacing, y: y + (spot.bust ? -4 : 14) };
}

/** Ballots fly from voter to suspect. All of it follows the server's clock, so a pause or a late page shows it right. */
export class BallotCount {
  private readonly scene: Phaser.Scene;
  private readonly lineup: Lineup;
  private readonly allOfUs: Spot | undefined;
  private readonly cards: Group[] = [];
  private readonly counts = new Map<string, Slot>();
  private readonly hovering: Group;
  /** How many ballots the `count` moment had: the rest belong to the decider. */
  private beforeDecider = 0;
  private landed = -1;

  constructor(scene: Phaser.Scene, lineup: Lineup, allOfUs: Spot | undefined) {
    this.allOfUs = allOfUs;
    this.scene = scene;
    this.lineup = lineup;
    const mark = new Label(scene, 0, 0, "?", { font: "headline", size: 120, width: 100, colour: PALETTE.red });
    this.hovering = group(scene, HOVER_AT.x, HOVER_AT.y, [sheet(scene, 116, 156), mark])
      .setDepth(DEPTH.flying)
      .setVisible(false);
  }

  /** Gives the ballots that have landed, and whether the deciding one is in the air. */
  tick(view: PartyView, now: number): { landed: BallotView[]; isHovering: boolean } {
    const elapsed = view.duration - timeLeft(view, now);
    if (view.moment === "count") this.beforeDecider = view.ballots.length;
    const flown = view.ballots.map((_, index) => this.progress(view, index, elapsed));
    const landed = view.ballots.filter((_, index) => flown[index] === 1);
    view.ballots.forEach((ballot, index) => this.fly(view, ballot, index, flown[index] ?? 0, landed));

    const isHovering = view.moment === "count" && elapsed > view.duration - HOVER_MS;
    if (isHovering && !this.hovering.visible) {
      play("roll");
      arrive(this.hovering, { scale: 0 }, { duration: 250, ease: "Back.Out" });
    }
    this.hovering.setVisible(isHovering).setAngle(isCalm() ? 0 : Math.sin(elapsed / 110) * 10);

    if (landed.length !== this.landed) this.recount(view, landed);
    return { landed, isHovering };
  }

  private spotOf(suspectId: string): Spot | undefined {
    return suspectId === ALL_OF_US ? this.allOfUs : this.lineup.suspect(suspectId)?.spot;
  }

  private progress({ moment, duration, ballots }: PartyView, index: number, elapsed: number): number {
    const isCounting = moment === "count";
    if (!isCounting && (moment !== "decider" || index < this.beforeDecider)) return 1;
    const flight = FLIGHT_MS[isCounting ? "count" : "decider"];
    const [from, until, first] = isCounting
      ? [DIMMING_MS, duration - HOVER_MS, 0]
      : [0, duration - 120, this.beforeDecider];
    const start = from + ((until - flight - from) * (index - first)) / Math.max(1, ballots.length - first - 1);
    const share = Phaser.Math.Clamp((elapsed - start) / flight, 0, 1);
    return isCalm() ? Math.floor(share) : share;
  }

  private fly(
    view: PartyView,
    { voterId, suspectId }: BallotView,
    index: number,
    share: number,
    landed: BallotView[],
  ): void {
    const spot = this.spotOf(suspectId);
    if (!spot || share === 0) return;
    const card = (this.cards[index] ??= ballotCard(this.scene, view, voterId, spot.bust ? 0.66 : 1).lean(
      slant(index, 7),
    ));
    const isTheirs = (ballot: BallotView): boolean => ballot.suspectId === suspectId;
    const place = view.ballots.slice(0, index).filter(isTheirs).length;
    const to = restingPlace(spot, place, Math.max(place + 1, landed.filter(isTheirs).length));
    const voter = this.lineup.suspect(voterId);
    const from = voter && index !== this.beforeDecider ? { x: voter.x, y: voter.y + voter.faceY } : HOVER_AT;
    const lift = Math.sin(share * Math.PI);
    card
      .setPosition(Phaser.Math.Linear(from.x, to.x, share), Phaser.Math.Linear(from.y, to.y, share ** 2) - lift * 170)
      .setAngle(card.restingAngle + lift * 24)
      .setScale(1 + lift * 0.35);
  }

  private recount(view: PartyView, landed: BallotView[]): void {
    const newest = landed[landed.length - 1];
    if (newest && this.landed >= 0) {
      const isDecider = this.landed === this.beforeDecider && view.moment === "decider";
      play(isDecider ? "rimshot" : "slap", landed.length / view.ballotsCast);
      this.lineup.suspect(newest.suspectId)?.flinch();
    }
    this.landed = landed.length;
    if (view.settings.voting === "open") return;
    const countOf = (id: string): number => landed.filter((ballot) => ballot.suspectId === id).length;
    const most = Math.max(1, ...view.candidates.map(countOf));
    for (const id of view.candidates) this.showCount(id, countOf(id), countOf(id) === most);
    // However high it gets, this pile puts nobody out.
    this.showCount(ALL_OF_US, countOf(ALL_OF_US), false);
  }

  private showCount(seatId: string, count: number, leads: boolean): void {
    const spot = this.spotOf(seatId);
    if (!spot) return;
    const slot = this.counts.get(seatId) ?? new Slot();
    this.counts.set(seatId, slot);
    const place = cardPlace(spot);
    const at = spot.bust
      ? { x: spot.x - (count > 0 ? place.width / 2 - 34 : 0), y: place.y - 4 }
      : { x: spot.x, y: 830 };
    const fresh = slot.show([count, leads], () => {
      if (leads) return burst(this.scene, at, count, spot.bust ? 46 : 72).setDepth(DEPTH.flying + 1);
      return disc(
        this.scene,
        at.x,
        at.y,
        String(count),
        count > 0 && !spot.bust ? 42 : 28,
        count > 0 ? "amber" : "ink",
      ).setDepth(DEPTH.flying + 1);
    });
    if (count > 0) arrive(fresh, { scale: 1.5 }, { duration: 200 });
  }
}
