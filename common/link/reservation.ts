import type { SeatReservation } from "@colyseus/sdk";
import type { JoinOptions } from "../protocol/actions.ts";
import type { JoinRefusal } from "../protocol/refusals.ts";
import { call } from "./api.ts";

// A request that meets silence is repeated by the operating system, about once a second at first and then ever more
// rarely. So a fresh one starts just as the last one slows down, and each may stay for two turns, for slow networks.
//
// Chromium goes on dialling for a request that was aborted, and once it has six such calls it makes no new one for two
// minutes. That is why the turns are not shorter, and why every other request leaves out its cookies: those are
// counted apart.
const TURN_MS = 6500;

export type Reservation = SeatReservation | JoinRefusal | "offline";

/** The HTTP half of a join. It asks until there is an answer, a network error or an abort, and leaves nothing open. */
export function reserve(options: JoinOptions, signal: AbortSignal, onSilence: () => void): Promise<Reservation> {
  return new Promise((resolve) => {
    const requests: AbortController[] = [];
    let turns = 0;

    function finish(answer: Reservation): void {
      clearInterval(timer);
      for (const request of requests) request.abort();
      resolve(answer);
    }

    async function ask(): Promise<void> {
      const request = new AbortController();
      const withCookies = turns++ % 2 === 0;
      if (requests.push(request) > 2) requests.shift()?.abort();
      const answer = await call<SeatReservation>("/matchmake/joinOrCreate/party", {
        method: "POST",
        body: JSON.stringify(options),
        headers: { "Content-Type": "application/json" },
        credentials: withCookies ? "same-origin" : "omit",
        signal: request.signal,
      });
      if (!request.signal.aborted) finish(answer);
    }

    const timer = setInterval(() => {
      void ask();
      onSilence();
    }, TURN_MS);
    signal.addEventListener("abort", () => finish("offline"));
    void ask();
  });
}
