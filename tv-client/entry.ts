import "./old-browsers.ts";

async function start(): Promise<void> {
  if (!("ListFormat" in Intl)) await import("./list-format.ts");
  // Not a plain import: the bundler would run the chunks that it shares with the phone before the stand-ins above.
  await import("./main.ts");
}

void start();
