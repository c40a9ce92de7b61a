import { mdiCast, mdiCastConnected } from "@mdi/js";
import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { obstacleText } from "../../common/present/host-controls.ts";
import { addBotControl, setupPage } from "../../common/present/host-menu.ts";
import { narration } from "../../common/present/narration.ts";
import { joined } from "../../common/present/story.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { isBetweenMatches, isTitleShowing, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { declarePage } from "../remote/declare.ts";
import { leaveFocus } from "../remote/focus.ts";
import { openInvite } from "../remote/invite.ts";
import { moveOn, openMain } from "../remote/keys.ts";
import type { Menu } from "../remote/menu.tsx";
import { nextStep } from "../remote/next-step.ts";
import { playHere } from "../remote/play-here.ts";
import type { Session } from "../session.ts";
import { speaker } from "../sound/speaker.ts";
import { caster } from "./ends.ts";

const MOST_NAMES = 8;

function button(meaning: string, label: string, press: () => unknown, look = ""): JSX.Element {
  return (
    <button type="button" class={`choice ${look}`} data-meaning={meaning} onMouseDown={leaveFocus} onClick={press}>
      {label}
    </button>
  );
}

function doings(view: PartyView, names: string[]): string {
  if (view.phase !== "lobby") return narration(view);
  const { codeHidden, locked } = view.guards;
  const missing = LIMITS.fewestPlayers - names.length;
  if (view.cannotStart && missing <= 0) return obstacleText(view);
  return joined(
    text.listed(names, MOST_NAMES) || (!codeHidden && !locked && text.cast.scanTv),
    missing > 0 && text.tv.needMore(missing),
    locked && text.tv.locked,
  );
}

/** The host's next step, and beside it what they are likeliest to want instead. */
function steps(session: Session, menu: Menu, view: PartyView): (JSX.Element | false | undefined)[] {
  const { controls } = text;
  const pause = (): unknown => session.act("pause", { paused: !view.paused });
  if (view.paused) return [button("resume", controls.resume, pause, "next")];
  const step =
    view.cannotStart === "too-few-players" && isBetweenMatches(view)
      ? undefined
      : (declarePage(view) ?? nextStep(view, session.now()));
  const next = step && button(`${step.id} ${view.step}`, step.label, () => moveOn(session, menu, view), "next");
  if (isBetweenMatches(view)) {
    const setUp = (): void => menu.open(() => session.view && setupPage(session.view));
    return [
      next ??
        (view.hostMay.includes("addBot") && button("add-bot", addBotControl().label, () => session.act("addBot", {}))),
      button("setup", text.pages.setup, setUp),
    ];
  }
  const isTeaching = view.howTo && !isTitleShowing(view, session.now());
  return [
    next,
    isTeaching && button("skip-how-to", controls.skipHowTo, () => session.act("skipHowTo", {})),
    button("pause", controls.pause, pause),
  ];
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
  const names = seatsOf(view, view.seatOrder).map(({ name }) => name);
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
        <p class="doings">{isLive ? doings(view, names) : `${text.reconnecting} ${tv.lostAdvice}`}</p>
        <div class="choices">
          <div class="steps">{isHost && isLive && steps(session, menu, view)}</div>
          {button("menu", isHost ? cast.controls : tv.menu.title, () => openMain(session, menu))}
          {button("sound", tv.menu.toggle(tv.menu.sound, !speaker.isMuted), () => speaker.setMuted(!speaker.isMuted))}
          {button("invite", text.lobbyHelp.invite, () => openInvite(session, menu))}
          {button("play-here", tv.playHere, () => playHere(view.code, view.guards.codeHidden))}
          {button("stop-cast", cast.stop, () => caster.stop())}
        </div>
      </div>
      <p class="notice" aria-hidden="true">
        {notice}
      </p>
    </section>
  );
}
