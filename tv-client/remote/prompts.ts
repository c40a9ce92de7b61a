import { text } from "../../common/locales/text.ts";
import { isBetweenMatches, nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Session } from "../session.ts";
import { closing, menu, type Page } from "./menu.ts";

function welcomeBack(session: Session, view: PartyView): Page {
  const labels = text.tv.welcomeBack;
  const names = text.listed(
    seatsOf(view, view.seatOrder).map((seat) => seat.name),
    6,
  );
  async function resetScores(): Promise<void> {
    if (!isBetweenMatches(view)) await session.act("abandon", {});
    await session.act("newEvening", {});
  }
  return {
    title: labels.title,
    notes: [labels.lastParty(view.matchNumber, names)],
    choices: [
      closing(labels.keepScores, () => undefined),
      closing(labels.resetScores, resetScores),
      closing(text.tv.menu.newParty, () => session.startNew()),
    ],
  };
}

/** The question that the TV has for the room, if it has one. `key` tells one from the next. */
function promptOf(session: Session): { key: string; page: Page } | null {
  const { view, failure } = session;
  if (failure) {
    const choices = [
      closing(text.tv.tryAgain, () => session.open()),
      closing(text.tv.menu.newParty, () => session.startNew()),
    ];
    return { key: failure, page: { title: text.title, notes: [text.problems[failure]], choices, insists: true } };
  }
  if (!view || !session.isHost) return null;
  const [request] = view.requests;
  // A host who is here answers on their phone, and the show goes on.
  if (request && !view.seats[view.hostId]?.connected) {
    const answer = (label: string, approved: boolean): Page["choices"][number] =>
      closing(label, () => session.act("answerRequest", { requestId: request.id, approved }));
    const choices = [answer(text.request.decline, false), answer(text.request.approve, true)];
    return {
      key: request.id,
      page: { title: text.request.title, notes: [text.request.asks(nameOf(view, request.seatId))], choices },
    };
  }
  return session.isAnotherEvening ? { key: "welcome", page: welcomeBack(session, view) } : null;
}

let asked: string | undefined;

/** Opens each question once, and closes it when it no longer needs an answer. */
export function askIfNeeded(session: Session): void {
  // It is asked once, and only of a party that had played before this page came.
  if ((asked === "welcome" && !menu.isOpen) || session.view?.matchNumber === 0) session.isAnotherEvening = false;
  const key = promptOf(session)?.key;
  if (key && key !== asked) menu.open(() => promptOf(session)?.page ?? null);
  asked = key;
}
