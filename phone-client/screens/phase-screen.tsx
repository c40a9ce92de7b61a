import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import type { Player } from "../session.ts";
import { useTitleCard } from "./title-card.tsx";
import { Cells, isInTheCells } from "./cells.tsx";
import { Waiting } from "./waiting.tsx";

type Screen = (props: { player: Player }) => JSX.Element;

const SCREENS = import.meta.glob<Screen>("./phases/*.tsx", { eager: true, import: "default" });

/** The default export of the phase's file in phases/. A phase with no file there only waits. */
export function OwnScreen({ player }: { player: Player }): JSX.Element {
  const Shown = isInTheCells(player) ? Cells : (SCREENS[`./phases/${player.view.phase}.tsx`] ?? Waiting);
  return <Shown player={player} />;
}

export function PhaseScreen({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const titleCard = useTitleCard(view, me.inPlay ? text.phoneNight.toCard : text.phoneNight.carryOn);
  return titleCard && !me.ready ? titleCard : <OwnScreen player={player} />;
}
