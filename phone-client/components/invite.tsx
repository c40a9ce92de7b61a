import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { qrPath } from "../../common/art/qr.ts";
import { joinAddresses } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";

/** Where another phone reaches this server. */
export function useJoinAddress(code: string): string {
  const [address, setAddress] = useState(location.origin);
  useEffect(() => void joinAddresses(code).then((found) => setAddress(found?.addresses[0] ?? location.origin)), [code]);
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

export function Invite({ code }: { code: string }): JSX.Element {
  const address = useJoinAddress(code);
  return (
    <div class="invite">
      <JoinCode url={`${address}/${code}`} />
      <p>{address}</p>
      <p>
        {text.roomCode} <strong>{code}</strong>
      </p>
    </div>
  );
}
