import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { mediumOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type * as Module from "./index.ts";

const loaded = signal<typeof Module | null>(null);
let isAsked = false;

/** What only a drawn match needs, and null in any other. Its caller is drawn again when that has been fetched. */
export function sketching(view: PartyView): typeof Module | null {
  if (mediumOf(view) !== "lines") return null;
  // If it fails, the page reloads once the server can be reached.
  if (!isAsked) import("./index.ts").then((module) => (loaded.value = module)).catch(() => undefined);
  isAsked = true;
  return loaded.value;
}

/** The match's drawing, if it has one. */
export function Drawing(props: { view: PartyView; suspectId?: string }): JSX.Element | null {
  const { view } = props;
  const Shown = sketching(view)?.[view.phase === "result" ? "ReplayedDrawing" : "Drawing"];
  return Shown && view.strokes.length > 0 ? <Shown {...props} /> : null;
}
