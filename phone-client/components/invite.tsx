import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { qrPath } from "../../common/art/qr.ts";
import { joinAddresses } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";

export function Invite({ code }: { code: string }): JSX.Element {
  const [address, setAddress] = useState(location.origin);
  useEffect(() => void joinAddresses().then((found) => setAddress(found?.addresses[0] ?? location.origin)), []);
  const { d, size } = qrPath(`${address}/${code}`, 2);
  return (
    <div class="invite">
      <svg
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={text.phone.lobby.scanToJoin}
        shape-rendering="crispEdges"
      >
        <path d={d} />
      </svg>
      <p>{address}</p>
      <p>
        {text.roomCode} <strong>{code}</strong>
      </p>
    </div>
  );
}
