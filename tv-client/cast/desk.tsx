import { mdiCast, mdiCastConnected } from "@mdi/js";
import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { addBotControl } from "../../common/present/host-menu.ts";
import { narration } from "../../common/present/narration.ts";
import { joined } from "../../common/present/story.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { isBetweenMatches, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { declarePage } from "../remote/declare.ts";
import { openInvite } from "../remote/invite.ts";
import { moveOn, openMain } from "../remote/keys.ts";
import type { Menu } from "../remote/menu.tsx";
import { nextStep } from "../remote/next-step.ts";
import { playHere } from "../remote/play-here.ts";
import type { Session } from "../session.ts";
import { speaker } from "../sound/speaker.ts";
import { caster } from "./ends.ts";

const MOST_NAMES = 12;

/** A button that kept the focus after a click would take Enter and Space from the game. */
export function leaveFocus(event: Event): void {
  event.preventDefault();
}

function button(meaning: string, label: string, press: () => unknown, look = ""): JSX.Element {
  return (
    <button type="button" class={`choice ${look}`} data-meaning={meaning} onMouseDown={leaveFocus} onClick={press}>
      {label}
    </button>
  );
}

function doings(view: PartyView, names: string[]): string {
  if (view.phase !== "lobby") return narration(view);
  const missing = LIMITS.fewestPlayers - names.length;
  return joined(text.listed(names, MOST_NAMES) || text.tv.firstIsHost, missing > 0 && text.tv.needMore(missing));
}

interface Props {
  session: Session;
  menu: Menu;
  view: PartyView;
  notice: string;
}

/** What the laptop shows while the show is on the television. */
export function Desk({ session, menu, view, notice }: Props): JSX.Element {
  const { isHost, isLive } = session;
  const { cast, tv } = text;
  const isOn = caster.status === "casting";
  const isShort = isBetweenMatches(view) && view.cannotStart === "too-few-players";
  const step = isHost && !view.paused && !isShort && (declarePage(view) ?? nextStep(view, session.now()));
  const names = seatsOf(view, view.seatOrder).map(({ name }) => name);
  const pause = (): unknown => session.act("pause", { paused: !view.paused });
  return (
    <section class="desk" aria-labelledby="desk-title">
      <h2 id="desk-title" aria-live="polite">
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={isOn ? mdiCastConnected : mdiCast} />
        </svg>
        {isOn ? cast.casting : cast.connecting}
      </h2>
      <p class="advice">{cast.keepOpen}</p>
      <div class="menu">
        <h3>{joined(!view.guards.codeHidden && `${text.roomCode} ${view.code}`, text.story.seated(names.length))}</h3>
        <p class="doings">{isLive ? doings(view, names) : text.reconnecting}</p>
        <div class="choices">
          <div class="steps">
            {isHost &&
              isShort &&
              view.hostMay.includes("addBot") &&
              button("add-bot", addBotControl().label, () => session.act("addBot", {}))}
            {step && button(`${step.id} ${view.step}`, step.label, () => moveOn(session, menu, view), "next")}
            {isHost &&
              (view.paused || !isBetweenMatches(view)) &&
              button(
                `pause ${view.paused}`,
                view.paused ? text.controls.resume : text.controls.pause,
                pause,
                view.paused ? "next" : "",
              )}
          </div>
          {button("menu", isHost ? cast.controls : tv.menu.title, () => openMain(session, menu))}
          {button("sound", tv.menu.toggle(tv.menu.sound, !speaker.isMuted), () => speaker.setMuted(!speaker.isMuted))}
          {button("invite", text.lobbyHelp.invite, () => openInvite(session, menu))}
          {button("play-here", tv.playHere, () => playHere(view.code))}
          {button("stop-cast", cast.stop, () => caster.stop())}
        </div>
      </div>
      <p class="notice" aria-hidden="true">
        {notice}
      </p>
    </section>
  );
}
