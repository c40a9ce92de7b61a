import { isLeftUnshared } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";
import { invitationToPlay, invitationToWatch, whoCanCome, type Invitation } from "../../common/present/invitation.ts";
import { note, offered } from "../../common/present/rows.ts";
import { reachOf } from "../../common/protocol/reach.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Session } from "../session.ts";
import { leaveFocus } from "./focus.ts";
import { shareTrouble } from "./help.ts";
import type { Menu } from "./menu.tsx";
import { page, type MenuPage, type MenuRow } from "./page.ts";

export function invitePage({ addresses, share, isHost }: Session, view: PartyView): MenuPage {
  const { code, guards } = view;
  // Whichever address the host has put in the QR code, a link is for people who may be far away.
  const address = share?.link && !isLeftUnshared(code, share) ? share.link : (addresses[0] ?? location.origin);
  const link = (invitation: Invitation, about: string): MenuRow => ({
    kind: "link",
    id: invitation.id,
    invitation,
    about,
    isConcealed: guards.codeHidden,
  });
  const couldShare = isHost && !share && reachOf(address) !== "anywhere";
  const advice = shareTrouble(share, code) || (couldShare && text.lobbyHelp.toShare);
  return page(
    "invite",
    text.lobbyHelp.invite,
    offered<MenuRow>([
      note(whoCanCome(address, view)),
      advice ? note(advice) : null,
      link(invitationToPlay(address, code), text.lobbyHelp.playNote),
      link(invitationToWatch(address, code), text.invite.watchNote),
    ]),
  );
}

export function openInvite(session: Session, menu: Menu): void {
  menu.open(() => session.view && invitePage(session, session.view));
}

let tag: HTMLButtonElement | undefined;

/** The lobby has it as a tag under the poster. The menu has it at any time. */
export function offerInvite(session: Session, menu: Menu): void {
  if (!tag) {
    tag = Object.assign(document.createElement("button"), { className: "invite-tag" });
    tag.addEventListener("mousedown", leaveFocus);
    tag.addEventListener("click", () => openInvite(session, menu));
  }
  if (session.view?.phase !== "lobby") return tag.remove();
  if (tag.textContent !== text.lobbyHelp.invite) tag.textContent = text.lobbyHelp.invite;
  if (!tag.isConnected) document.querySelector("main")?.append(tag);
}
