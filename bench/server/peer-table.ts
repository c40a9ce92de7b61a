import { createRequire } from "node:module";
import { inTime } from "./patience.ts";
import { PEER_FOLDER, type Server } from "./servers.ts";
import { PLAYERS, Table, type Screen } from "./table.ts";

interface Credentials {
  playerID?: string | null;
  playerCredentials?: string;
}

interface PeerScreen extends Screen {
  socket: { emit(event: string, ...args: unknown[]): void };
  playerID: string | null;
  credentials: string | undefined;
  stateID: number;
}

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * boardgame.io's protocol on bare sockets. Its own client runs a reducer for each patch, which for eight screens in
 * one process would be counted against its server.
 */
export class PeerTable extends Table<PeerScreen> {
  matchID = "";

  static async gather({ url }: Server): Promise<PeerTable> {
    const { matchID } = await post<{ matchID: string }>(`${url}/games/clues/create`, { numPlayers: PLAYERS });
    const table = Object.assign(new PeerTable(), { matchID });
    await table.join(url, {});
    for (let place = 0; place < PLAYERS; place += 1)
      await table.join(url, await post(`${url}/games/clues/${matchID}/join`, { playerName: `Player ${place}` }));
    return table;
  }

  async join(url: string, { playerID = null, playerCredentials: credentials }: Credentials): Promise<void> {
    const { io } = createRequire(PEER_FOLDER)("socket.io-client");
    const socket = io(`${url}/clues`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", this.matchID, playerID, credentials, PLAYERS);
    await inTime(new Promise((resolve) => socket.once("sync", resolve)), "boardgame.io to seat a screen");
    const wire = socket.io.engine.transport.ws["_socket"];
    const screen: PeerScreen = { socket, playerID, credentials, stateID: 0, bytesRead: () => wire.bytesRead };
    socket.on("patch", (_matchID: string, from: number, to: number) => {
      // A refused move is also answered with a patch, but to the same state.
      if (from === screen.stateID) screen.stateID = to;
      this.heard(screen);
    });
    this.screens.push(screen);
  }

  async prepare(): Promise<void> {}

  tap(): Promise<number[]> {
    const { place, text, suspect } = this.nextAction();
    const player = this.screenAt(place + 1);
    const { socket, playerID, credentials, stateID } = player;
    const payload = { type: text ? "clue" : "vote", args: [text ?? String(suspect)], playerID, credentials };
    return this.move(
      player,
      () => socket.emit("update", { type: "MAKE_MOVE", payload }, stateID, this.matchID, playerID),
      (screen) => screen.stateID > stateID,
    );
  }
}
