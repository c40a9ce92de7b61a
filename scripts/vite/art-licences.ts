import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FONTS = ["londrina-solid", "atkinson-hyperlegible-next"];

/** Vite lists the licences of bundled code. The fonts and icons do not come in as code, so theirs are added here. */
export function artLicences(): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: "art-licences",
    applyToEnvironment: ({ name }) => name === "client",
    generateBundle() {
      const fonts = FONTS.map(
        (font) => `## ${font}\n\n${readFileSync(require.resolve(`@fontsource/${font}/LICENSE`), "utf8")}`,
      );
      // The icon package names its licence and holder, and leaves out the text. It is the same as ours.
      const icons: {
        name: string;
        author: { name: string };
        license: { spdx: string };
      } = require("@iconify-json/fluent-emoji-flat/info.json");
      if (icons.license.spdx !== "MIT") this.error(`${icons.name} is no longer under the MIT licence.`);
      const mit = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8").replace(
        /^Copyright .*/m,
        `Copyright (c) ${icons.author.name}`,
      );
      this.emitFile({
        type: "asset",
        fileName: "licences/art.txt",
        source: [...fonts, `## ${icons.name}\n\n${mit}`].join("\n\n"),
      });
    },
  };
}
