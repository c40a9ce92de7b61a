import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import type { JoinOptions } from "../../common/protocol/actions.ts";
import { PULSE } from "../../common/protocol/pulse.ts";
import type { Reply } from "../../common/protocol/refusals.ts";
import type { PartyState } from "../../common/protocol/state.ts";
import type { Server } from "./servers.ts";
import type { Screen } from "./table.ts";

type PartyRoom = Room<unknown, PartyState>;

/**
 * A phone or TV, which joins again when it is dropped, as a page does. All of them share one thread, and answer
 * no pings while it is held up. A browser answers them on another.
 */
export class OurScreen implements Screen {
  static rejoins = 0;
  id = "";
  state!: PartyState;
  joined: Promise<PartyRoom>;
  readonly decodes: boolean;
  private readonly server: Server;
  private readonly options: JoinOptions;
  private readonly onUpdate: () => void;
  private readonly sockets: { bytesRead: number }[] = [];

  constructor(server: Server, options: JoinOptions, decodes: boolean, onUpdate: () => void) {
    this.server = server;
    this.options = options;
    this.decodes = decodes;
    this.onUpdate = onUpdate;
    this.joined = this.join();
  }

  bytesRead(): number {
    return this.sockets.reduce((bytes, socket) => bytes + socket.bytesRead, 0);
  }

  /** Null if the connection closed first. */
  async request(name: string, fields: object): Promise<Reply | null> {
    const room = await this.joined;
    try {
      return await room.request(name, fields, { timeout: 30_000 });
    } catch (error) {
      if (room.connection.isOpen) throw error;
      // So that the close is heard before the next try.
      await sleep(100);
      return null;
    }
  }

  private async join(tries = 10): Promise<PartyRoom> {
    try {
      return await this.tryToJoin();
    } catch (error) {
      if (tries === 1) throw error;
      await sleep(1000);
      return this.join(tries - 1);
    }
  }

  private async tryToJoin(): Promise<PartyRoom> {
    const room: PartyRoom = await new Client(this.server.url).joinOrCreate("party", this.options);
    room.reconnection.enabled = false;
    this.sockets.push(Reflect.get(room.connection.transport, "ws")["_socket"]);
    room.onMessage(PULSE.type, () => undefined);
    this.id = (await room.request("sync", { pulse: true }, { timeout: 30_000 })).seatId;
    this.state = room.state;
    if (!this.decodes) room.serializer.patch = () => [];
    room.onStateChange(this.onUpdate);
    room.onLeave(() => {
      if (!this.server.isRunning()) return;
      OurScreen.rejoins += 1;
      this.joined = this.join();
    });
    this.onUpdate();
    return room;
  }
}
