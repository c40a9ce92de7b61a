import { text } from "../../common/locales/text.ts";
import { requestPage } from "../../common/present/host-menu.ts";
import { control, note, offered } from "../../common/present/rows.ts";
import type { NamedRequest } from "../../common/protocol/named-request.ts";
import { isBetweenMatches, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Session } from "../session.ts";
import type { Menu } from "./menu.tsx";
import { choice, question, type MenuPage, type MenuRow } from "./page.ts";
import { newPartyPage } from "./pages.ts";

const WELCOME = "welcome";

function welcomeBack(session: Session, view: PartyView): MenuPage {
  const labels = text.tv.welcomeBack;
  const names = seatsOf(view, view.seatOrder).map((seat) => seat.name);
  const inMatch = !isBetweenMatches(view);
  async function goOn(keepScores: boolean): Promise<void> {
    if (inMatch) await session.act("abandon", {});
    await session.act("newEvening", { keepScores });
  }
  const rows = offered<MenuRow>([
    note(labels.lastParty(view.matchNumber, text.listed(names, 6))),
    inMatch && note(labels.unfinished),
    inMatch && control(labels.finish, "pause", { paused: false }),
    choice(labels.keepScores, () => goOn(true)),
    choice(labels.resetScores, () => goOn(false)),
    newPartyPage(session, view),
  ]);
  return question(WELCOME, labels.title, rows);
}

function requestAtComputer(session: Session, { id, name }: NamedRequest): MenuPage {
  const { title, asks, approve, decline } = text.request;
  const answer = (label: string, approved: boolean): MenuRow =>
    choice(label, () => session.answerAtComputer(id, approved), { id: `${label} ${id}` });
  const rows = [note(asks(name)), answer(decline, false), answer(approve, true)];
  // This page has no menu in which to find the request again.
  return { ...question(`request ${id}`, title, rows), insists: true };
}

/** The question that the TV has for the room, if it has one. */
function promptOf(session: Session): MenuPage | null {
  const { view, failure } = session;
  if (session.atComputer?.first) return requestAtComputer(session, session.atComputer.first);
  if (failure) {
    const choices = offered<MenuRow>([
      choice(text.tv.tryAgain, () => session.open()),
      failure !== "sockets-blocked" && choice(text.tv.menu.newParty, () => session.startNew()),
    ]);
    return { ...question(failure, text.title, [note(text.problems[failure]), ...choices]), insists: true };
  }
  if (!view || !session.isHost) return null;
  const request = requestPage(view);
  // A host who is here answers on their phone, and the show goes on.
  if (request && !view.seats[view.hostId]?.connected) return { ...request, isQuestion: true };
  return session.isAnotherEvening ? welcomeBack(session, view) : null;
}

let asked: string | undefined;

/** Opens each question once, and closes it when it no longer needs an answer. */
export function askIfNeeded(session: Session, menu: Menu): void {
  const { view } = session;
  // It is asked once, and only of a party that had played before this page came.
  if ((asked === WELCOME && !menu.isOpen) || view?.matchNumber === 0) session.isAnotherEvening = false;
  const id = promptOf(session)?.id;
  if (id && id !== asked) {
    menu.open(() => promptOf(session));
    // The server pauses only a party that was closed, and one phone left on keeps it open.
    if (id === WELCOME && view && !isBetweenMatches(view) && !view.paused) void session.act("pause", { paused: true });
  }
  asked = id;
}
