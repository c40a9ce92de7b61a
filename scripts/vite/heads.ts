import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { CHARACTERS, REACTIONS, type Reaction } from "../../common/protocol/vocabulary.ts";

const ID = "virtual:heads";
const REACTION_ICONS: Record<Reaction, string> = {
  laugh: "face-with-tears-of-joy",
  gasp: "face-screaming-in-fear",
  doubt: "face-with-raised-eyebrow",
  applause: "party-popper",
};

/** Serves the cast's heads and the audience's reactions from the icon package, as the plain paths that common/art draws. */
export function heads(): Plugin {
  return {
    name: "heads",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
        "@iconify-json/fluent-emoji-flat/icons.json",
      );
      const shapes = [
        ...CHARACTERS.map((name) => [name, name] as const),
        ...REACTIONS.map((name) => [name, REACTION_ICONS[name]] as const),
      ].map(([name, icon]) => {
        const body = set.icons[icon]?.body ?? "";
        const paths = Array.from(body.matchAll(/<path fill="([^"]+)" d="([^"]+)"\/>/g), ([, fill, d]) => ({ d, fill }));
        if (paths.length === 0 || paths.length !== body.split("<path").length - 1) {
          throw new Error(`The icon "${icon}" is missing, or is more than filled paths.`);
        }
        return [name, paths];
      });
      return `export default ${JSON.stringify(Object.fromEntries(shapes))};`;
    },
  };
}
