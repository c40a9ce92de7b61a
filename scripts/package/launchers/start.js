// The download's way in. Whoever sees it fail is no programmer, and gets a sentence in place of a stack.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Half unpacked, the game could start, and fail only in the middle of the evening.
 * @returns {void}
 */
function refuseIfIncomplete() {
  const game = fileURLToPath(new URL(".", import.meta.url));
  for (const [folder, count] of Object.entries(JSON.parse(readFileSync(join(game, "contents.json"), "utf8"))))
    if (readdirSync(join(game, folder)).length < count) throw new Error(`Cannot find all of ${join(game, folder)}`);
}

try {
  refuseIfIncomplete();
  await import(new URL("dist/server/odd-word-out.js", import.meta.url).href);
} catch (error) {
  const [reason = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
  console.error(
    /^(Cannot find|ENOENT)/.test(reason)
      ? `Part of Odd Word Out is missing. Unpack the whole download again.\nThe system said: ${reason}`
      : `Odd Word Out could not start.\nThe system said: ${reason}`,
  );
  process.exit(1);
}
