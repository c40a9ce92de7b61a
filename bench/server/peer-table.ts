import { createRequire } from "node:module";
import { inTime } from "./patience.ts";
import { PEER_FOLDER } from "./servers.ts";
import { PLAYERS, Table } from "./table.ts";

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * boardgame.io's protocol on bare sockets. Its own client runs a reducer for each patch, which for eight screens in
 * one process would be counted against its server.
 */
export class PeerTable extends Table {
  matchID;

  static async gather(url) {
    const { matchID } = await post(`${url}/games/clues/create`, { numPlayers: PLAYERS });
    const table = Object.assign(new PeerTable(), { matchID });
    await table.join(url, {});
    for (let place = 0; place < PLAYERS; place += 1)
      await table.join(url, await post(`${url}/games/clues/${matchID}/join`, { playerName: `Player ${place}` }));
    return table;
  }

  async join(url, { playerID = null, playerCredentials: credentials }) {
    const { io } = createRequire(PEER_FOLDER)("socket.io-client");
    const socket = io(`${url}/clues`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", this.matchID, playerID, credentials, PLAYERS);
    await inTime(new Promise((resolve) => socket.once("sync", resolve)), "boardgame.io to seat a screen");
    const wire = socket.io.engine.transport.ws["_socket"];
    const screen = { socket, playerID, credentials, stateID: 0, bytesRead: () => wire.bytesRead };
    socket.on("patch", (_matchID, from, to) => {
      // A refused move is also answered with a patch, but to the same state.
      if (from === screen.stateID) screen.stateID = to;
      this.heard(screen);
    });
    this.screens.push(screen);
  }

  prepare() {}

  tap() {
    const { place, text, suspect } = this.nextAction();
    const player = this.screens[place + 1];
    const { socket, playerID, credentials, stateID } = player;
    const payload = { type: text ? "clue" : "vote", args: [text ?? String(suspect)], playerID, credentials };
    return this.move(
      player,
      () => socket.emit("update", { type: "MAKE_MOVE", payload }, stateID, this.matchID, playerID),
      (screen) => screen.stateID > stateID,
    );
  }
}
