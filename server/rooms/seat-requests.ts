import { matchMaker } from "@colyseus/core";
import type { ActionFields } from "../../common/protocol/actions.ts";
import type { NamedRequest } from "../../common/protocol/named-request.ts";
import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import { seatIn } from "../party/party.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { PartyRoom } from "./party-room.ts";
import { RateLimit } from "./rate-limit.ts";

// For the computer that runs the game. That is never a cluster, and a guest who is waiting keeps the room open.

async function dispatcherOf(code: string): Promise<Dispatcher | null> {
  const listing = await matchMaker.findOneRoomAvailable("party", { code });
  const room = listing && matchMaker.getLocalRoomById(listing.roomId);
  return room instanceof PartyRoom ? room.dispatcher : null;
}

/** None while the host is here to answer them. */
export async function waitingRequests(code: string): Promise<NamedRequest[]> {
  const dispatcher = await dispatcherOf(code);
  if (!dispatcher) return [];
  const { party } = dispatcher.live;
  if (dispatcher.roster.presence(party).online.has(party.hostId)) return [];
  return party.requests.map(({ id, seatId }) => ({ id, name: seatIn(party, seatId)?.name ?? "" }));
}

/** Answers as the host's TV would. */
export async function answerAsTv(code: string, fields: ActionFields["answerRequest"]): Promise<ActionRefusal | null> {
  const dispatcher = await dispatcherOf(code);
  if (!dispatcher || (await waitingRequests(code)).length === 0) return "no-such-request";
  const { tvDeviceId: deviceId, step } = dispatcher.live.party;
  const [actions, draws, reactions] = [new RateLimit(1), new RateLimit(1), new RateLimit(1)];
  const refusal = await dispatcher.act(
    { as: "tv", deviceId, isSeated: false, hostTv: true, actions, draws, reactions },
    { name: "answerRequest", step, fields },
  );
  // The answer is about a request, and holds whatever the match has done meanwhile.
  return refusal === "stale" ? answerAsTv(code, fields) : refusal;
}
