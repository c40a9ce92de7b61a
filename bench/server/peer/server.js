import boardgame from "boardgame.io/dist/cjs/server.js";
import { game } from "./game.js";

// With its default store, which is memory. `port` goes straight to `listen`, and is the only way to name a host.
const server = boardgame.Server({ games: [game], origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
