import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Papa from "papaparse";
import type { Plugin } from "vite";
import { PALETTE } from "../../common/art/palette.ts";
import { pictureUrl } from "../../common/art/pictures.ts";

const PAIRS = new URL("../../packs/pictures/pairs.csv", import.meta.url);
const OUTLINE = `stroke="${PALETTE.ink}" stroke-width="1.1" stroke-linejoin="round"`;

/** The picture pack's emoji by their addresses. Each is outlined as the cast is, which also makes a white one show. */
export function pictureFiles(): Map<string, string> {
  const { icons }: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/fluent-emoji-flat/icons.json",
  );
  const rows = Papa.parse<Record<string, string>>(readFileSync(PAIRS, "utf8"), { header: true, skipEmptyLines: true });
  const names = rows.data.flatMap(({ picture = "", twin_picture = "" }) => [picture, twin_picture]);
  return new Map(
    names.map((name) => {
      const body = icons[name]?.body;
      if (!body) throw new Error(`The picture pack names "${name}", which is no Fluent emoji.`);
      const svg =
        `<svg xmlns="http://www.w3.org/2000/svg" width="340" height="340" viewBox="-1 -1 34 34">` +
        `<defs><g id="art">${body}</g></defs><use href="#art" ${OUTLINE}/><use href="#art"/></svg>`;
      return [pictureUrl(name), svg];
    }),
  );
}

export function pictures(): Plugin {
  return {
    name: "pictures",
    applyToEnvironment: ({ name }) => name === "client",
    generateBundle() {
      for (const [url, source] of pictureFiles()) this.emitFile({ type: "asset", fileName: url.slice(1), source });
    },
    configureServer({ middlewares }) {
      const files = pictureFiles();
      middlewares.use((request, response, next) => {
        const svg = files.get(request.url ?? "");
        if (svg) response.setHeader("Content-Type", "image/svg+xml").end(svg);
        else next();
      });
    },
  };
}
