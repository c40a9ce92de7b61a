import type { JSX } from "preact";
import { hostControls } from "../../common/present/host-controls.ts";
import type { Player } from "../session.ts";
import { ControlButton } from "./confirm.tsx";

/** The host's way to move a waiting party on, without opening the sheet. */
export function HostShortcut({ player: { view, isHost } }: { player: Player }): JSX.Element | null {
  const control = hostControls(view).find(({ name }) => name === "skip" || name === "reveal" || name === "countDown");
  return isHost && control && !view.paused ? (
    <ControlButton control={control} look={control.name === "countDown" ? "primary" : "plain"} />
  ) : null;
}
