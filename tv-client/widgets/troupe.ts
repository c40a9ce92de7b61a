import type Phaser from "phaser";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { moveTo } from "../drawing/motion.ts";
import type { Spot } from "./spots.ts";
import { Suspect } from "./suspect.ts";

const sizeOf = ({ scale, pitch, bust }: Spot): string => [scale, pitch, bust].join();

/** The suspects on a stage, kept in step with its seats. */
export class Troupe {
  private readonly scene: Phaser.Scene;
  private readonly members = new Map<string, { suspect: Suspect; spot: Spot }>();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  suspect(seatId: string): Suspect | undefined {
    return this.members.get(seatId)?.suspect;
  }

  spotOf(seatId: string): Spot | undefined {
    return this.members.get(seatId)?.spot;
  }

  /** Adds, removes and moves suspects until each seat has one at its spot. */
  arrange(seats: NamedSeat[], spots: Spot[]): void {
    for (const [id, { suspect }] of this.members) {
      const index = seats.findIndex((seat) => seat.id === id);
      const spot = spots[index];
      if (spot && seats[index]?.character === suspect.character && sizeOf(spot) === sizeOf(suspect.spot)) continue;
      suspect.root.destroy();
      this.members.delete(id);
    }
    seats.forEach((seat, index) => {
      const [spot, member] = [spots[index], this.members.get(seat.id)];
      if (!spot) return;
      if (member && (member.spot.x !== spot.x || member.spot.y !== spot.y)) {
        this.scene.tweens.killTweensOf(member.suspect.root);
        moveTo(member.suspect.root, { x: spot.x, y: spot.y }, { duration: 400 });
      }
      this.members.set(seat.id, { suspect: member?.suspect ?? new Suspect(this.scene, seat, spot), spot });
    });
  }
}
