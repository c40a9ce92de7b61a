import Phaser from "phaser";
import type { NamedSeat } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import type { Part } from "../../acting/part.ts";
import { fitCamera } from "../../drawing/camera.ts";
import { isSlow } from "../../drawing/frame-rate.ts";
import { group, type Group } from "../../drawing/group.ts";
import { DEPTH } from "../../drawing/screen.ts";
import { drawRoom, type Room } from "../../widgets/backdrop.ts";
import type { Point } from "../../widgets/face.ts";
import type { Spot } from "../../widgets/spots.ts";
import { Suspect } from "../../widgets/suspect.ts";
import { Trappings } from "../../widgets/trappings.ts";

/**
 * The room, and one suspect for each seat, which last from screen to screen. A screen says who stands where, and adds to
 * this scene whatever belongs behind them.
 */
export class Lineup extends Phaser.Scene {
  static readonly KEY = "lineup";
  private room!: Phaser.GameObjects.Graphics;
  private suspects!: Map<string, Suspect>;
  /** Every shadow is behind every suspect, and every pointing arm in front. */
  private shadows!: Group;
  private arms!: Group;
  private hasWall = false;

  constructor() {
    super(Lineup.KEY);
  }

  create(): void {
    fitCamera(this);
    this.room = this.add.graphics().setDepth(DEPTH.backdrop);
    this.suspects = new Map();
    this.shadows = group(this, 0, 0, []).setDepth(DEPTH.suspects - 0.5);
    this.arms = group(this, 0, 0, []).setDepth(DEPTH.suspects + 0.5);
    this.hasWall = false;
  }

  override update(): void {
    this.shadows.setVisible(this.hasWall && !isSlow());
    for (const suspect of this.suspects.values()) suspect.carry();
  }

  setRoom(room: Room): void {
    drawRoom(this.room, room);
    this.hasWall = true;
  }

  /** The seat's suspect, if they are in sight. */
  suspect(seatId: string): Suspect | undefined {
    const suspect = this.suspects.get(seatId);
    return suspect?.visible ? suspect : undefined;
  }

  /** Brings a seat's suspect to a spot, in front of those placed before. One who is in sight walks there. */
  place(seat: NamedSeat, spot: Spot): Suspect {
    const suspect = this.suspects.get(seat.id) ?? new Suspect(this, seat, spot);
    suspect.trappings ??= new Trappings(suspect, this.shadows, this.arms);
    this.suspects.set(seat.id, suspect);
    this.children.bringToTop(suspect);
    this.children.queueDepthSort();
    return suspect.standAt(spot, seat.character);
  }

  /** Places these seats, and sends everyone else out of sight. */
  arrange(seats: NamedSeat[], spots: Spot[]): void {
    for (const [id, suspect] of this.suspects) if (!seats.some((seat) => seat.id === id)) suspect.setVisible(false);
    seats.forEach((seat, index) => spots[index] && this.place(seat, spots[index]));
  }

  /** Has a seat's suspect act a part. `places` says where to find whatever it names that is not a suspect. */
  direct(seatId: string, part: Part, name?: string, places: Record<string, Point> = {}): Suspect | undefined {
    const placeOf = (id = ""): Point | undefined => places[id] ?? this.suspect(id)?.facePlace;
    // A crowd's arms cost a fifth of each frame.
    const points = part.light === "dim" && isSlow() ? undefined : placeOf(part.points);
    return this.suspect(seatId)?.wear({ ...part, name, watches: placeOf(part.watches), points });
  }

  /** Between two screens: what the last one added goes, and the suspects wait to be placed. */
  clear(): void {
    for (const child of this.children.list.slice()) {
      if (child instanceof Suspect) child.setVisible(false);
      else if (![this.room, this.shadows, this.arms].some((kept) => kept === child)) child.destroy();
    }
    this.room.clear();
    this.hasWall = false;
    this.time.removeAllEvents();
    this.cameras.main.resetFX();
    fitCamera(this);
  }

  /** After a screen has drawn: whoever is out of sight keeps still, and whoever has no seat goes. */
  tidy({ seats }: PartyView): void {
    for (const [id, suspect] of this.suspects) {
      if (!seats[id]) {
        suspect.destroy();
        this.suspects.delete(id);
      } else if (suspect.visible) suspect.animate();
      else suspect.rest();
    }
  }
}
