import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { startControl } from "../../common/present/host-controls.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ControlButton } from "./confirm.tsx";

/** The host's button to deal, or the reason that they cannot. */
export function Start({ view }: { view: PartyView }): JSX.Element {
  return (
    <>
      {view.cannotStart && <p class="aside">{text.problems[view.cannotStart]}</p>}
      <ControlButton control={startControl(view)} look="primary" disabled={view.cannotStart !== ""} />
    </>
  );
}
