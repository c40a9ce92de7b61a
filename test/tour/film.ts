import { writeFileSync } from "node:fs";
import gifenc from "gifenc";
import { PNG } from "pngjs";

const FRAME_MS = 100;
const [WIDTH, HEIGHT] = [640, 360];
const COLOURS = 63;
const UNCHANGED = COLOURS;

/** Films the TV's canvas as a small GIF. */
export class Film {
  page;

  static async start(page) {
    await page.evaluate(`{
      window.stills = [];
      window.filming = setInterval(() => {
        const still = Object.assign(document.createElement("canvas"), { width: ${WIDTH}, height: ${HEIGHT} });
        Object.assign(still.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(game.canvas, 0, 0, ${WIDTH}, ${HEIGHT});
        stills.push({ still, at: performance.now() });
      }, ${FRAME_MS});
    }`);
    return Object.assign(new Film(), { page });
  }

  async save(path) {
    const stills = await this.page.evaluate(
      `clearInterval(filming), stills.slice(0, -2).map(({ still, at }) => ({ at, url: still.toDataURL() }))`,
    );
    const frames = stills.map(
      ({ url }) => new Uint8Array(PNG.sync.read(Buffer.from(url.split(",")[1], "base64")).data),
    );
    const palette = gifenc.quantize(
      new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 10 === 0))),
      COLOURS,
    );
    const gif = gifenc.GIFEncoder();
    let before;
    for (const [index, frame] of frames.entries()) {
      const pixels = gifenc.applyPalette(frame, palette);
      // Only what has changed is stored, which is what keeps the file small.
      const changes = pixels.map((colour, at) => (before?.[at] === colour ? UNCHANGED : colour));
      const delay = stills[index + 1] ? stills[index + 1].at - stills[index].at : 1000;
      gif.writeFrame(changes, WIDTH, HEIGHT, {
        palette: index === 0 ? [...palette, [0, 0, 0]] : undefined,
        delay,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      before = pixels;
    }
    gif.finish();
    writeFileSync(path, gif.bytes());
  }
}
