import "./old-browsers.ts";

// Not a plain import: the bundler would run the chunks that it shares with the phone before the stand-ins above.
void import("./main.ts");
