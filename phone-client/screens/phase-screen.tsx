import type { JSX } from "preact";
import type { Player } from "../session.ts";
import { Waiting } from "./waiting.tsx";

type Screen = (props: { player: Player }) => JSX.Element;

const SCREENS = import.meta.glob<Screen>("./phases/*.tsx", { eager: true, import: "default" });

/** The default export of the phase's file in phases/. A phase with no file there only waits. */
export function PhaseScreen({ player }: { player: Player }): JSX.Element {
  const Shown = SCREENS[`./phases/${player.view.phase}.tsx`] ?? Waiting;
  return <Shown player={player} />;
}
