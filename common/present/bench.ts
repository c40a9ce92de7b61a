import { text } from "../locales/text.ts";
import { LIMITS } from "../protocol/limits.ts";
import { benched } from "../protocol/read-view.ts";
import type { PartyView, SeatView } from "../protocol/view.ts";
import { control, type Control } from "./rows.ts";

// What the pages say of people who are in the party but not at its table.

/** How many would like a seat, or "". */
export function waitingText(view: PartyView): string {
  const { length } = benched(view).filter(({ bench }) => bench !== "resting");
  return length > 0 ? text.classroom.waiting(length) : "";
}

/** Some who are waiting would be left out of every match. */
function isStuck(view: PartyView): boolean {
  const { length } = benched(view).filter(({ bench }) => bench === "waiting");
  const room = Math.min(LIMITS.seats, view.rules.maxPlayers) - view.seatOrder.length;
  return !view.guards.takeTurns && length > Math.max(0, room);
}

/** Why this seat is on the bench, and when it will play. */
export function benchText(view: PartyView, { bench, queue }: SeatView): string {
  const { why, queue: placeIn } = text.classroom;
  if (bench !== "waiting") return bench && why[bench];
  if (!view.guards.takeTurns && !isStuck(view)) return why.next;
  return `${view.guards.takeTurns ? why.turns : why.waiting} ${placeIn(queue)}.`;
}

/** For a match that could start, but only by leaving the same people out again. */
export function takeTurnsControl(view: PartyView): Control | undefined {
  if (view.cannotStart || !isStuck(view)) return undefined;
  return control(text.classroom.mends["take-turns"], "guard", { takeTurns: true });
}
