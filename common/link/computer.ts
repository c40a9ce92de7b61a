import { isLoopback } from "../protocol/loopback.ts";
import type { NamedRequest } from "../protocol/named-request.ts";
import type { Problem, Reply } from "../protocol/refusals.ts";
import { call } from "./api.ts";

const LOOK_EVERY_MS = 1500;

/**
 * A party's seat requests, for a page on the computer that runs the game. They come over HTTP, because a locked party
 * does not let a new screen in.
 */
export class RequestsAtComputer {
  first: NamedRequest | undefined;
  private readonly path: string;
  private readonly onChange: () => void;
  private isClosed = false;

  constructor(code: string, onChange: () => void) {
    this.path = `/api/parties/${code}/requests`;
    this.onChange = onChange;
    if (isLoopback(location.hostname)) void this.look();
  }

  /** Gives the refusal, if there is one. */
  async answer(id: string, approved: boolean): Promise<Problem | null> {
    const reply = await call<Reply>(`${this.path}/${id}`, {
      method: "POST",
      body: JSON.stringify({ approved }),
      // Under the page's own policy, some browsers would not name the origin.
      referrerPolicy: "same-origin",
    });
    // If it still stands, the next look asks it again.
    this.show(undefined);
    if (typeof reply === "string") return reply;
    return reply.ok ? null : reply.reason;
  }

  close(): void {
    this.isClosed = true;
  }

  private async look(): Promise<void> {
    const listed = await call<{ requests: NamedRequest[] }>(this.path);
    if (this.isClosed || listed === "not-host") return;
    this.show(typeof listed === "string" ? undefined : listed.requests[0]);
    setTimeout(() => void this.look(), LOOK_EVERY_MS);
  }

  private show(request: NamedRequest | undefined): void {
    if (request?.id === this.first?.id) return;
    this.first = request;
    this.onChange();
  }
}
