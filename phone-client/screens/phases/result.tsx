import type { JSX } from "preact";
import { hostControls, obstacleText, startControl } from "../../../common/present/host-controls.ts";
import type { Control } from "../../../common/present/rows.ts";
import { joined } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { areStandingsShowing, nameOf } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { ControlButton } from "../../components/confirm.tsx";
import { Footer } from "../../components/footer.tsx";
import { Reactions } from "../../components/reactions.tsx";
import { Start } from "../../components/start.tsx";
import { Summary } from "../../result/summary.tsx";
import type { Player } from "../../session.ts";
import { SheetLink } from "../../sheets/sheet.tsx";

function whatIsNext({ night, settings, podium }: PartyView): string {
  if (night.over) return podium ? "" : text.phoneNight.podiumNext;
  if (night.next === 0) return text.phone.result.next(text.games[settings.game].name);
  const next = text.phone.result.next(text.night.caseOf(night.next, settings.cases));
  return joined(next, night.next === settings.cases && text.night.double);
}

/** A night's replay passes by itself, so there only a guess can be put right. The host's sheet has every control. */
function HostExtras({ view }: { view: PartyView }): JSX.Element {
  const isPassing = view.night.cases > 0 && view.winner !== "void" && !view.podium && !areStandingsShowing(view);
  const wanted = ({ id, name }: Control): boolean =>
    isPassing ? name === "acceptGuess" : id !== startControl(view).id && name !== "pause" && name !== "guard";
  return (
    <>
      {!isPassing && <SheetLink to="setup" label={text.pages.setup} />}
      {hostControls(view)
        .filter(wanted)
        .map((control) => (
          <ControlButton key={control.id} control={control} />
        ))}
    </>
  );
}

export default function Result({ player }: { player: Player }): JSX.Element {
  const { view, people, isHost } = player;
  const dealer = !isHost && !view.night.over && text.phone.result.hostDeals(nameOf(view, view.hostId));
  return (
    <div class="screen">
      <div class="content">
        <Summary view={view} people={people} controls={isHost && <HostExtras view={view} />} />
      </div>
      <Footer>
        {/* The podium ends the evening, and only the host may know better. */}
        {(isHost || !view.podium) && <p class="aside small">{joined(whatIsNext(view), dealer)}</p>}
        {!isHost && view.cannotStart === "too-many-players" && <p class="aside">{obstacleText(view)}</p>}
        <Reactions view={view} />
        {isHost && <Start view={view} />}
      </Footer>
    </div>
  );
}
