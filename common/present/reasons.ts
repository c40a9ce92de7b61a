import { lit } from "../locales/emphasis.ts";
import { text } from "../locales/text.ts";
import { quotes } from "../protocol/reasons.ts";
import type { PartyView, SeatView } from "../protocol/view.ts";

/** What a seat said as it pointed, or "". A clue that the host has since struck is not repeated. */
export function reasonOf({ clues }: PartyView, { reason: { code, clue } }: SeatView): string {
  const quoted = clues[clue]?.text ?? "";
  return code === "" || (quotes(code) && quoted === "") ? "" : text.reasons[code](lit(text.quoted(quoted)));
}
