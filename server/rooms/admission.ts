import { ServerError } from "@colyseus/core";
import { joinSchema, type JoinOptions } from "../../common/protocol/actions.ts";
import { JOIN_STATUS, type JoinRefusal } from "../../common/protocol/refusals.ts";
import { normalCode } from "../../common/protocol/room-code.ts";
import type { Guest } from "../party/joining.ts";
import { hashToken } from "../tokens.ts";

export interface Ticket extends Guest {
  code: string;
  as: JoinOptions["as"];
}

export function refuseJoin(reason: JoinRefusal): ServerError {
  return new ServerError(JOIN_STATUS[reason], reason);
}

/** Checks a join's options before any room is looked for. */
export function ticketFor(options: unknown): Ticket {
  const parsed = joinSchema.safeParse(options);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path[0];
    throw refuseJoin(field === "code" ? "bad-code" : field === "token" ? "bad-token" : "bad-request");
  }
  const { token, ...join } = parsed.data;
  const code = normalCode(join.code);
  if (!code) throw refuseJoin("bad-code");
  if (!token && join.as === "player") throw refuseJoin("bad-token");
  return { ...join, code, deviceId: token ? hashToken(token) : "" };
}
