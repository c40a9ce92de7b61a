// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

// Each engine opens a window with a profile of its own, and the same few controls: goto, evaluate, click, drag, type,
// screenshot and close. Playwright would need its own builds of Firefox and WebKit.

const START_MS = 90_000;
/** WebKitGTK now and then freezes while the keep-awake video plays, so it plays only up to its first rewind. */
const ONE_REWIND = `addEventListener("seeked", ({ target }) => {
  HTMLMediaElement.prototype.play = async () => {};
  target.pause();
  window.wasRewound = true;
}, true)`;

function withPuppeteer(options) {
  return async (viewport) => {
    const browser = await puppeteer.launch({ ...options(), defaultViewport: viewport, timeout: START_MS });
    const page = await browser.newPage();
    return {
      version: await browser.version(),
      goto: (url) => page.goto(url, { timeout: START_MS }),
      evaluate: (expression) => page.evaluate(expression),
      async click({ x, y }, whileDown) {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await whileDown?.();
        await page.mouse.up();
      },
      async drag([first, ...rest]) {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        for (const { x, y } of rest) await page.mouse.move(x, y);
        await page.mouse.up();
      },
      type: (keys) => page.keyboard.type(keys),
      screenshot: (path) => page.screenshot({ path }),
      close: () => browser.close(),
    };
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** In a process group of its own, so that what it starts ends with it. */
function startGroup(program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  const stop = () => child.exitCode === null && process.kill(-Number(child.pid), "SIGTERM");
  process.on("exit", stop);
  return { child, stop: () => (process.off("exit", stop), stop()) };
}

/** Xvfb's screen, which it keeps as an XWD file. WebKit's own screenshot can wait for ever on a page that is still. */
function photographScreen(folder, path) {
  const dump = readFileSync(join(folder, "Xvfb_screen0"));
  const png = new PNG({ width: dump.readUInt32BE(16), height: dump.readUInt32BE(20) });
  const pixels = dump.subarray(-png.data.length);
  for (let at = 0; at < pixels.length; at += 4) png.data.set([pixels[at + 2], pixels[at + 1], pixels[at], 255], at);
  writeFileSync(path, PNG.sync.write(png));
}

async function webkit({ width, height }) {
  const home = scratchFolder();
  const xvfb = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "unix", "-fbdir", home];
  const screen = startGroup("Xvfb", xvfb, { stdio: ["ignore", "pipe", "ignore"] });
  const display = `:${String(await once(screen.child.stdout, "data")).trim()}`;
  const port = await freePort();
  const driver = startGroup("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: display,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(START_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => ask("GET", "/status").catch(() => null), "WebKit's driver to start", START_MS);
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  const evaluate = (expression) =>
    ask("POST", `${session}/execute/sync`, { script: `return (${expression})`, args: [] });
  const perform = (type, actions) => ask("POST", `${session}/actions`, { actions: [{ id: type, type, actions }] });
  await ask("POST", `${session}/window/rect`, { width, height });
  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    goto: (url) => ask("POST", `${session}/url`, { url }).then(() => evaluate(ONE_REWIND)),
    evaluate,
    async click({ x, y }, whileDown) {
      await perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
      ]);
      await whileDown?.();
      await perform("pointer", [{ type: "pointerUp", button: 0 }]);
    },
    drag([first, ...rest]) {
      const moveTo = (place) => ({ type: "pointerMove", ...place });
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return perform("pointer", [moveTo(first), down, ...rest.map(moveTo), up]);
    },
    type: (keys) =>
      perform(
        "key",
        keys.split("").flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async (path) => photographScreen(home, path),
    close: () => ask("DELETE", session).finally(() => [driver, screen].forEach(({ stop }) => stop())),
  };
}

export const ENGINES = {
  webkit,
  firefox: withPuppeteer(() => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    env: { ...process.env, HOME: scratchFolder() },
  })),
  chromium: withPuppeteer(() => ({
    executablePath: process.env.CHROME_PATH,
    args: ["--disable-gpu", "--no-proxy-server", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  })),
};
