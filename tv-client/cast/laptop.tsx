import { mdiCast } from "@mdi/js";
import { render, type JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { leaveFocus } from "../remote/focus.ts";
import type { Menu } from "../remote/menu.tsx";
import type { Session } from "../session.ts";
import { speaker } from "../sound/speaker.ts";
import { Desk } from "./desk.tsx";
import { caster } from "./ends.ts";

const root = document.createElement("div");

function CastButton(): JSX.Element {
  return (
    <button type="button" class="cast-button" onMouseDown={leaveFocus} onClick={() => caster.start()}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={mdiCast} />
      </svg>
      {text.cast.button}
    </button>
  );
}

/** What a cast that is not under way has to say, if anything. */
export function castNews(): string {
  if (caster.status === "choosing") return text.cast.choosing;
  return caster.news ? text.cast[caster.news] : "";
}

/** Keeps the television, and this page's sound, in step with the cast. */
export function directCast({ showing }: Session): void {
  if (showing) caster.direct({ party: showing, isMuted: speaker.isMuted, volume: speaker.volume });
  speaker.setAway(caster.isAway);
}

/** The lobby's button, or the desk that takes the show's place. The menu can cast at any time. */
export function drawCast(session: Session, menu: Menu, notice: string): void {
  const { view } = session;
  const hasButton = caster.isOffered && !caster.isAway && view?.phase === "lobby";
  document.body.classList.toggle("offers-cast", hasButton);
  document.body.classList.toggle("casting", caster.isAway);
  if (!root.isConnected) document.getElementById("show")?.after(root);
  const desk = view && caster.isAway && <Desk session={session} menu={menu} view={view} notice={notice} />;
  render(hasButton ? <CastButton /> : desk, root);
}
