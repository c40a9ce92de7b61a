import { recall, remember } from "../common/link/storage.ts";
import type { PartyView } from "../common/protocol/view.ts";

/** An onlooker's own record. Their phone keeps it, since the result tells it all that it needs. */
export interface AudienceRecord {
  named: number;
  right: number;
  matchNumber: number;
  /** The suspect named in each vote of that match, by the vote's step. */
  open: Record<number, string>;
  /** The `audience.id` under which the last of them was named. */
  pollId: string;
}

const keyOf = (view: PartyView): string => `record:${view.code}`;

function keep(view: PartyView, record: AudienceRecord): AudienceRecord {
  remember(keyOf(view), JSON.stringify(record));
  return record;
}

/** The record as of this view: suspects are scored at their match's result, and dropped if it is void or was missed. */
export function recordAt(view: PartyView): AudienceRecord {
  const stored: AudienceRecord = {
    named: 0,
    right: 0,
    matchNumber: 0,
    open: {},
    pollId: "",
    ...JSON.parse(recall(keyOf(view)) || "{}"),
  };
  if (stored.matchNumber !== view.matchNumber || view.winner === "void")
    return { ...stored, matchNumber: view.matchNumber, open: {} };
  if (view.phase === "vote" && stored.open[view.step] && stored.pollId !== view.audience.id) {
    // The server has forgotten this one, so it is neither shown nor scored.
    const { [view.step]: _forgotten, ...open } = stored.open;
    return keep(view, { ...stored, open });
  }
  const suspects = Object.values(stored.open);
  if (view.phase !== "result" || suspects.length === 0) return stored;
  const right = suspects.filter((id) => view.seats[id]?.side === "odd").length;
  return keep(view, { ...stored, named: stored.named + suspects.length, right: stored.right + right, open: {} });
}

export function noteSuspect(view: PartyView, seatId: string): void {
  const record = recordAt(view);
  keep(view, { ...record, pollId: view.audience.id, open: { ...record.open, [view.step]: seatId } });
}
