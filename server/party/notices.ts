import { NOTICE_KINDS, type NoticeKind } from "../../common/protocol/vocabulary.ts";
import type { Match, MatchEvent } from "../rules/match.ts";
import { withMatch } from "./clock.ts";
import { seatIn, type Party } from "./party.ts";
import type { Context } from "./world.ts";

/** An event that every screen announces. */
type Notable = Pick<MatchEvent, "seatId" | "count" | "total"> & { kind: NoticeKind };

function isNotable(event: MatchEvent): event is MatchEvent & Notable {
  return NOTICE_KINDS.some((kind) => kind === event.kind);
}

/** It takes the names as they are now, so a step that unseats someone announces that first. */
export function announce(party: Party, event: Notable, { seatId: actorId, now }: Context): Party {
  const { kind, seatId = "", count = 0, total = 0 } = event;
  const [actor = "", subject = ""] = [actorId, seatId].map((id) => seatIn(party, id)?.name);
  return { ...party, notice: { serial: party.notice.serial + 1, at: now, kind, actor, subject, count, total } };
}

/** Takes the match's next state, and announces any new event of it that the host caused. */
export function withAnnouncedMatch(party: Party, match: Match, context: Context): Party {
  const event = match.events.slice(party.match?.events.length).find(isNotable);
  return withMatch(event ? announce(party, event, context) : party, match, context.now);
}
