import type { ActionName } from "../../common/protocol/actions.ts";
import type { ActionRefusal, JoinRefusal } from "../../common/protocol/refusals.ts";

/** Counts what the server does. It is only ever told names from fixed lists, so no secret can reach a metric. */
export interface Meter {
  action(name: ActionName, refusal: ActionRefusal | null, ms: number): void;
  request(kind: "join" | "new-party"): void;
  refusal(reason: JoinRefusal): void;
}

export interface Metered {
  meter?: Meter | undefined;
}
