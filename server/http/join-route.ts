import type { RequestHandler } from "express";
import { knowsDevice } from "../party/devices.ts";
import { ticketFor } from "../rooms/admission.ts";
import type { RoomGateway } from "../rooms/gateway.ts";
import type { PartyStore } from "../store/store.ts";
import { jsonOf, Refused, type Quota } from "./requests.ts";
import { isHiddenFrom } from "./tunnel-port.ts";

/** Stands in for Colyseus's own route, which has no limit on size or rate. */
export function joinRoute(store: PartyStore, gateway: RoomGateway, wrongCodes: Quota): RequestHandler {
  return async (request, response) => {
    const options = jsonOf(request);
    const { code, deviceId } = ticketFor(options);
    if (await wrongCodes.isSpent(request)) {
      // A guesser learns nothing more, but the guests behind the same router still get back to their seats.
      const party = await store.peek(code);
      if (!party || !knowsDevice(party, deviceId)) throw new Refused("too-many-wrong-codes");
    }
    try {
      if (isHiddenFrom(request, code)) throw new Refused("no-such-party");
      response.json(await gateway.join(code, options));
    } catch (error) {
      const isWrongCode = error instanceof Error && error.message === "no-such-party";
      throw isWrongCode && !(await wrongCodes.spend(request)) ? new Refused("too-many-wrong-codes") : error;
    }
  };
}
