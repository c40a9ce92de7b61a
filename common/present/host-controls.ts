import type { ActionFields, ActionName } from "../protocol/actions.ts";
import { isBetweenMatches, nameOf, seatsOf } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { text } from "../locales/text.ts";

export interface Control {
  label: string;
  name: ActionName;
  fields: ActionFields[ActionName];
  /** Set where the control throws something away, and so asks first. */
  warning?: string;
}

function control<Name extends ActionName>(label: string, name: Name, fields: ActionFields[Name]): Control {
  return { label, name, fields };
}

function ofPhase(view: PartyView): (Control | false)[] {
  const labels = text.controls;
  const otherLaps = view.settings.laps === 1 ? 2 : 1;
  switch (view.phase) {
    case "lobby":
      return [control(labels.start, "start", {})];
    case "deal":
      return [
        control(labels.beginClues, "skip", {}),
        view.howTo && view.hasTv && control(labels.skipHowTo, "skipHowTo", {}),
        view.game !== "infiltrators" && control(labels.laps(otherLaps), "configure", { laps: otherLaps }),
      ];
    case "clues":
      return [
        control(labels.endTurn(nameOf(view, view.speakerId)), "skip", {}),
        control(labels.openVote, "openVote", {}),
      ];
    case "vote":
      return [control(labels.reveal(view.ballotsCast, view.order.length), "reveal", {})];
    case "reveal":
      return [control(labels.skipReveal, "skip", {})];
    case "guess":
      return [control(labels.skipGuess, "skip", {})];
    case "result":
      return [
        control(labels.next, "start", {}),
        view.canAcceptGuess && !view.podium && control(labels.acceptGuess, "acceptGuess", {}),
        control(view.podium ? labels.leavePodium : labels.podium, "podium", { shown: !view.podium }),
        view.podium && { ...control(labels.newEvening, "newEvening", {}), warning: labels.newEveningWarning },
      ];
  }
}

/** What the host can do now, for the phone's sheet and the TV's menu. The one that moves the game on comes first. */
export function hostControls(view: PartyView): Control[] {
  const labels = text.controls;
  const inMatch = !isBetweenMatches(view);
  return [
    view.paused && control(labels.resume, "pause", { paused: false }),
    ...ofPhase(view),
    !inMatch &&
      seatsOf(view, view.seatOrder).some((seat) => !seat.connected) && {
        ...control(labels.freeEmptySeats, "freeEmptySeats", {}),
        warning: labels.freeEmptySeatsWarning,
      },
    view.canDealAgain && control(labels.dealAgain, "dealAgain", {}),
    inMatch && !view.paused && control(labels.pause, "pause", { paused: true }),
    inMatch && { ...control(labels.abandon, "abandon", {}), warning: labels.abandonWarning },
  ].filter((offered) => offered !== false);
}
