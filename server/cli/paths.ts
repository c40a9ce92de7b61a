import { fileURLToPath } from "node:url";

/** A path in the package. This file and the built command both lie two folders below its root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
