import type Phaser from "phaser";
import type { Costume } from "../../common/art/costumes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import type { Part } from "../acting/part.ts";
import type { Group } from "../drawing/group.ts";
import { eyesOf } from "./face.ts";
import { placardHeight } from "./placard.ts";
import type { Spot } from "./spots.ts";
import { sign, stamp } from "./stamp.ts";

interface Wearer {
  spot: Spot;
  character: Character;
  costume: Costume | undefined;
  neck: number;
  placardY: number;
}

function heightOf({ spot, character, costume, neck, placardY }: Wearer): number {
  if (!spot.bust) return costume === "ghost" ? -8 : placardY + placardHeight(spot) / 2 + 42;
  // A bust has no coat to pin it to, so it goes on like a hat, clear of the eyes.
  const aboveEyes = (eyesOf(character)[0]?.y ?? 0) - (costume === "ghost" ? 66 : 48);
  return neck + Math.min(costume && costume !== "ghost" ? -160 : -122, aboveEyes) * spot.scale - 6;
}

/** A word on a suspect, placed from their feet. */
export function seatTag(scene: Phaser.Scene, { word, look }: NonNullable<Part["tag"]>, wearer: Wearer): Group {
  const [{ scale, pitch }, y] = [wearer.spot, heightOf(wearer)];
  return look === "stamp" ? stamp(scene, 0, y, word, 40 * scale, pitch + 8) : sign(scene, 0, y, word, pitch - 8, look);
}
