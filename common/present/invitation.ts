import { text } from "../locales/text.ts";
import { reachOf } from "../protocol/reach.ts";
import type { PartyView } from "../protocol/view.ts";

/** A link to pass on. */
export interface Invitation {
  id: "play" | "watch" | "move";
  url: string;
  /** Goes before the link in a message. */
  message: string;
}

export function invitationToPlay(address: string, code: string): Invitation {
  return { id: "play", url: `${address}/${code}`, message: text.invite.comePlay };
}

export function invitationToWatch(address: string, code: string): Invitation {
  return { id: "watch", url: `${address}/tv/${code}?watch`, message: text.invite.comeWatch };
}

/** For whom the links work. */
export function whoCanCome(address: string, { guards }: PartyView): string {
  return guards.locked ? text.invite.locked : text.invite.reach[reachOf(address)];
}

/** For a browser with no Web Share. Only a phone is sure to send texts, and a seat's link goes in no site's address. */
export function waysToSend({ id, url, message }: Invitation, isPhone: boolean): { label: string; href: string }[] {
  const body = encodeURIComponent(`${message} ${url}`);
  return [
    // iOS reads what follows the "&", and Android what follows the "?".
    ...(isPhone ? [{ label: text.invite.sms, href: `sms:?&body=${body}` }] : []),
    ...(id === "move" ? [] : [{ label: "WhatsApp", href: `https://wa.me/?text=${body}` }]),
    { label: text.invite.email, href: `mailto:?subject=${encodeURIComponent(text.title)}&body=${body}` },
  ];
}
