import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import logo from "../../common/art/logo.svg";
import { computerAddress } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";
import { isCodeConcealed } from "../address-bar.ts";
import { Button } from "../components/button.tsx";
import { Footer } from "../components/footer.tsx";
import { cancelRequest, type Viewer } from "../session.ts";
import "../styles/asking.css";

/** A guest waits to be given their seat back. */
export function Asking({ viewer: { view, isLive } }: { viewer: Viewer }): JSX.Element {
  const [computer, setComputer] = useState<string>();
  useEffect(() => {
    if (isLive) void computerAddress().then(setComputer);
  }, [isLive]);
  const isHostAway = !view.seats[view.hostId]?.connected;
  return (
    <main>
      <div class="screen">
        <h1 class="logo">
          <img src={logo} alt={text.title} width="1010" height="230" />
        </h1>
        <div class="asking" role="status">
          <h2>{text.phone.join.asking}</h2>
          {isHostAway && computer === "" && <p>{text.phone.join.askOthers}</p>}
          {isHostAway && computer && (
            <>
              <p>{text.phone.join.askAtComputer}</p>
              <p class="address">
                {isCodeConcealed(view) ? text.invite.hidden : `${computer.replace("http://", "")}/tv/${view.code}`}
              </p>
            </>
          )}
        </div>
        <Footer>
          <Button look="quiet" onTap={cancelRequest}>
            {text.controls.cancel}
          </Button>
        </Footer>
      </div>
    </main>
  );
}
