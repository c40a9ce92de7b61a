import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { startControl } from "../../common/present/host-controls.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ControlButton } from "./confirm.tsx";

/** The host's button to move the evening on, or the reason that they cannot deal. At the podium the case file comes first. */
export function Start({ view }: { view: PartyView }): JSX.Element {
  const control = startControl(view);
  const obstacle = control.name === "start" && view.cannotStart;
  return (
    <>
      {obstacle && <p class="aside">{text.problems[obstacle]}</p>}
      <ControlButton control={control} look={view.podium ? "quiet" : "primary"} disabled={Boolean(obstacle)} />
    </>
  );
}
