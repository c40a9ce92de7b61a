import type { JSX } from "preact";
import { hostControls } from "../../common/present/host-controls.ts";
import { act, type Player } from "../session.ts";
import { Button } from "./button.tsx";

/** The host's way to move a waiting table on, without opening the sheet. */
export function HostShortcut({ player: { view, isHost } }: { player: Player }): JSX.Element | null {
  const control = hostControls(view)[0];
  if (!isHost || !control || view.paused) return null;
  return (
    <Button look="plain" onTap={() => act(control.name, control.fields)}>
      {control.label}
    </Button>
  );
}
