import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { CHARACTERS } from "../../common/protocol/vocabulary.ts";

const ID = "virtual:heads";

/** Serves the cast's heads from the icon package, as the plain paths that common/art draws. */
export function heads(): Plugin {
  return {
    name: "heads",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
        "@iconify-json/fluent-emoji-flat/icons.json",
      );
      const shapes = CHARACTERS.map((name) => {
        const body = set.icons[name]?.body ?? "";
        const paths = Array.from(body.matchAll(/<path fill="([^"]+)" d="([^"]+)"\/>/g), ([, fill, d]) => ({ d, fill }));
        if (paths.length === 0 || paths.length !== body.split("<path").length - 1) {
          throw new Error(`The icon "${name}" is missing, or is more than filled paths.`);
        }
        return [name, paths];
      });
      return `export default ${JSON.stringify(Object.fromEntries(shapes))};`;
    },
  };
}
