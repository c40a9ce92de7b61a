import Phaser from "phaser";
import type { NamedSeat } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { fitCamera } from "../../drawing/camera.ts";
import { DEPTH } from "../../drawing/screen.ts";
import { drawRoom, type Room } from "../../widgets/backdrop.ts";
import type { Spot } from "../../widgets/spots.ts";
import { Suspect } from "../../widgets/suspect.ts";

/**
 * The room, and one suspect for each seat, which last from screen to screen. A screen says who stands where, and adds to
 * this scene whatever belongs behind them.
 */
export class Lineup extends Phaser.Scene {
  static readonly KEY = "lineup";
  private room!: Phaser.GameObjects.Graphics;
  private suspects!: Map<string, Suspect>;

  constructor() {
    super(Lineup.KEY);
  }

  create(): void {
    fitCamera(this);
    this.room = this.add.graphics().setDepth(DEPTH.backdrop);
    this.suspects = new Map();
  }

  setRoom(room: Room): void {
    drawRoom(this.room, room);
  }

  /** The seat's suspect, if they are in sight. */
  suspect(seatId: string): Suspect | undefined {
    const suspect = this.suspects.get(seatId);
    return suspect?.visible ? suspect : undefined;
  }

  /** Brings a seat's suspect to a spot, in front of those placed before. One who is in sight walks there. */
  place(seat: NamedSeat, spot: Spot): Suspect {
    const suspect = this.suspects.get(seat.id) ?? new Suspect(this, seat, spot);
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

  /** Between two screens: what the last one added goes, and the suspects wait to be placed. */
  clear(): void {
    for (const child of this.children.list.slice()) {
      if (child instanceof Suspect) child.setVisible(false);
      else if (child !== this.room) child.destroy();
    }
    this.room.clear();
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
