import type { JSX } from "preact";
import { takeTurnsControl } from "../../common/present/bench.ts";
import { obstacleText, startControl } from "../../common/present/host-controls.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ControlButton } from "./confirm.tsx";

/** The host's button to move the evening on. Where they cannot deal, it says why, and becomes the tap that mends it. */
export function Start({ view }: { view: PartyView }): JSX.Element {
  const [control, takeTurns] = [startControl(view), takeTurnsControl(view)];
  const obstacle = (control.name === "start" || control.name === "mend") && obstacleText(view);
  // While friends are still joining, computer players are not what the host should be urged to. At the podium the
  // case file comes first.
  const look = view.podium || (control.name === "mend" && view.cannotStart === "too-few-players") ? "quiet" : "primary";
  return (
    <>
      {obstacle && <p class="aside">{obstacle}</p>}
      {control.name === "start" && takeTurns && <ControlButton control={takeTurns} />}
      <ControlButton control={control} look={look} disabled={Boolean(obstacle) && control.name === "start"} />
    </>
  );
}
