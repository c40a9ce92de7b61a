import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { qrPath } from "../../common/art/qr.ts";
import { ADDRESS_CHECK_MS, joinAddresses } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";
import { invitationToPlay, invitationToWatch, whoCanCome } from "../../common/present/invitation.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { SendableLink } from "../../common/ui/sendable-link.tsx";
import { isCodeConcealed } from "../address-bar.ts";
import "../styles/invite.css";

/** Where another phone reaches this server. A shared link may come and go. */
export function useJoinAddress(code: string): string {
  const [address, setAddress] = useState(location.origin);
  useEffect(() => {
    const check = async (): Promise<void> => {
      const found = await joinAddresses(code);
      if (found?.addresses[0]) setAddress(found.addresses[0]);
      if (found && !found.share) clearInterval(timer);
    };
    const timer = setInterval(() => void check(), ADDRESS_CHECK_MS);
    void check();
    return () => clearInterval(timer);
  }, [code]);
  return address;
}

export function JoinCode({ url }: { url: string }): JSX.Element {
  const { d, size } = qrPath(url, 2);
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={text.phone.lobby.scanToJoin}
      shape-rendering="crispEdges"
    >
      <path d={d} />
    </svg>
  );
}

function ToPlay({ view, address }: { view: PartyView; address: string }): JSX.Element {
  const invitation = invitationToPlay(address, view.code);
  if (isCodeConcealed(view)) {
    return (
      <div class="invite">
        <h3>{text.invite.titles.play}</h3>
        <p class="reach">{whoCanCome(address, view)}</p>
        <SendableLink invitation={invitation} isConcealed />
      </div>
    );
  }
  return (
    <div class="invite with-code">
      <JoinCode url={invitation.url} />
      <div>
        <p>
          {text.roomCode} <strong>{view.code}</strong>
        </p>
        <p class="reach">{whoCanCome(address, view)}</p>
      </div>
      <SendableLink invitation={invitation} />
    </div>
  );
}

/** In the lobby of a party with no TV. */
export function InviteToPlay({ view }: { view: PartyView }): JSX.Element {
  return <ToPlay view={view} address={useJoinAddress(view.code)} />;
}

export function Invite({ view }: { view: PartyView }): JSX.Element {
  const address = useJoinAddress(view.code);
  return (
    <>
      <ToPlay view={view} address={address} />
      <div class="invite">
        <h3>{text.invite.titles.watch}</h3>
        <p class="reach">{text.invite.watchNote}</p>
        <SendableLink invitation={invitationToWatch(address, view.code)} isConcealed={isCodeConcealed(view)} />
      </div>
    </>
  );
}
