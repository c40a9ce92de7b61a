import type { ServerOptions } from "@colyseus/core";
import type { LimiterFactory } from "../http/requests.ts";
import type { RoomGateway } from "../rooms/gateway.ts";
import type { PartyStore } from "../store/store.ts";

/** The parts of the server that are different when several processes share the parties. */
export interface Cluster {
  store: PartyStore;
  gateway: RoomGateway;
  limiters: LimiterFactory;
  matchmaking: Pick<ServerOptions, "presence" | "driver" | "selectProcessIdToCreateRoom">;
  isConnected(): boolean;
  /** Where a join may send a screen. */
  nodeAddresses(): string[];
  enter(nodeAddress: string): Promise<void>;
  /** Waits for the rooms to close, then hands their parties to the other processes. */
  leave(closingRooms: Promise<void>): Promise<void>;
}
