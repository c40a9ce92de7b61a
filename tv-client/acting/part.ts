import type { Costume } from "../../common/art/costumes.ts";
import type { Expression } from "../../common/art/expressions.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Mood } from "../widgets/moods.ts";
import type { Light } from "../widgets/placard.ts";

// This folder decides how everyone acts, from the public view alone, and draws nothing.

/** How one suspect acts. */
export interface Part {
  light?: Light;
  mood?: Mood;
  /** Without one, the mood's own. */
  expression?: Expression | undefined;
  costume?: Costume | undefined;
  tag?: { word: string; look: "amber" | "ink" | "stamp" } | undefined;
  /** The ids of those whom they watch and point at. */
  watches?: string | undefined;
  points?: string | undefined;
}

export function isGhost({ twist }: PartyView, seat: NamedSeat): boolean {
  return twist === "ghosts" && !seat.inPlay && !seat.left;
}

export function costumeOf(view: PartyView, seat: NamedSeat): Costume | undefined {
  if (isGhost(view, seat)) return "ghost";
  return seat.power === "" || (seat.power === "mime" && !seat.inPlay) ? undefined : seat.power;
}

/** Someone who is out, in the line-up. */
export function outPart(view: PartyView, seat: NamedSeat): Part {
  const costume = costumeOf(view, seat);
  if (costume === "ghost") return { costume, mood: "floating" };
  return { costume, light: "dim", mood: "out", expression: seat.jested ? "smug" : undefined };
}
