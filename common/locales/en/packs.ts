import { counted, listed } from "./grammar.ts";

/** The form for a party's own packs. */
export const packs = {
  title: "Your own packs",
  paste: "Paste a list, one pair a line",
  example: "beach, pool\nviolin, guitar",
  chooseFile: "Or choose a file",
  formats: "CSV, Excel, text or JSON",
  check: "Check the list",
  understood: (pairs: number, singles: number) =>
    `Found ${listed([pairs > 0 && counted(pairs, "pair"), singles > 0 && counted(singles, "single word")].filter((part) => part !== false))}.`,
  singlesNote: "Among pairs, single words serve only Impostor: the other games need a twin.",
  showWords: "Show the words",
  spoiler: "You play too, so look only if you have to.",
  more: (count: number) => `…and ${count} more`,
  name: "Name of the pack",
  defaultName: "Our words",
  addAlone: "Add it, and play only this pack",
  addMixed: "Add it to the chosen packs",
  added: "The pack is added.",
  download: (name: string) => `Download ${name}`,
  remove: (name: string) => `Remove ${name}`,
  removeWarning: "Its words are deleted from the party. Download it first to keep them.",
  removeForSure: (name: string) => `Yes, remove ${name}`,
};
