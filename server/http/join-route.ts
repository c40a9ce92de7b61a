import { createAuthContext, matchMaker } from "@colyseus/core";
import type { RequestHandler } from "express";
import { knowsToken } from "../party/joining.ts";
import { Queues } from "../queue.ts";
import { ticketFor } from "../rooms/admission.ts";
import type { PartyStore } from "../store/store.ts";
import { jsonOf, Quota, Refused } from "./requests.ts";

/** Stands in for Colyseus's own route, which has no limit on size or rate. */
export function joinRoute(store: PartyStore, wrongCodesPerMinute: number): RequestHandler {
  const wrongCodes = new Quota(wrongCodesPerMinute);
  // Colyseus waits only half a second for a room that is being made, and then makes a second one.
  const byCode = new Queues();

  return async (request, response) => {
    const options = jsonOf(request);
    const { code, tokenHash } = ticketFor(options);
    if (await wrongCodes.isSpent(request)) {
      // A guesser learns nothing more, but the guests behind the same router still get back to their seats.
      const party = await store.peek(code);
      if (!party || !knowsToken(party, tokenHash)) throw new Refused("too-many-wrong-codes");
    }
    try {
      const context = createAuthContext({ headers: {} });
      response.json(
        await byCode.run(code, () => matchMaker.controller.invokeMethod("joinOrCreate", "party", options, context)),
      );
    } catch (error) {
      const isWrongCode = error instanceof Error && error.message === "no-such-party";
      throw isWrongCode && !(await wrongCodes.spend(request)) ? new Refused("too-many-wrong-codes") : error;
    }
  };
}
