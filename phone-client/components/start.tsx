import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { act } from "../session.ts";
import { Button } from "./button.tsx";

/** The host's button to deal, or the reason that they cannot. */
export function Start({ view }: { view: PartyView }): JSX.Element {
  return (
    <>
      {view.cannotStart && <p class="aside">{text.problems[view.cannotStart]}</p>}
      <Button disabled={view.cannotStart !== ""} onTap={() => act("start", {})}>
        {view.phase === "lobby" ? text.controls.start : text.controls.next}
      </Button>
    </>
  );
}

export function AddBot(): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={() => act("addBot", {})}>
      {text.controls.addBot}
    </button>
  );
}
