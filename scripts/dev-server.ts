import { createServer } from "vite";
import { runCommand } from "../server/cli/command.ts";

// The real server, with Vite serving the pages from their sources. Its reload socket stays on this computer.
await runCommand(async () => {
  const vite = await createServer({ server: { middlewareMode: true, hmr: { host: "127.0.0.1" } } });
  return (request, response, next) => vite.middlewares(request, response, next);
});
