import { ensureBuilt } from "./setup/prepare.js";

ensureBuilt();
// In this process, so that the flags and Ctrl+C reach the server itself.
await import(new URL("../dist/server/odd-word-out.js", import.meta.url).href);
