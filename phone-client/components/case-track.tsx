import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { joined } from "../../common/present/story.ts";
import type { NightView } from "../../common/protocol/view.ts";
import { Icon } from "../../common/ui/icon.tsx";

/** A night's cases as a row of folders. */
export function CaseTrack({ night }: { night: NightView }): JSX.Element | null {
  if (night.cases === 0) return null;
  return (
    <ol class="case-track">
      {Array.from({ length: night.cases }, (_, index) => {
        const [number, played] = [index + 1, night.played[index]];
        const fate = played && (played.solved ? "solved" : "cold");
        const isLast = number === night.cases;
        const label = joined(
          text.night.caseOf(number, night.cases),
          fate ? text.phoneNight[fate] : isLast && text.night.double,
        );
        return (
          <li class={fate ?? (number === night.number ? "now" : isLast ? "double" : "")}>
            <span role="img" aria-label={label}>
              {fate ? <Icon name={fate === "solved" ? "check" : "close"} /> : isLast ? <Doubled /> : number}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** The display font has no "×". */
function Doubled(): JSX.Element {
  return (
    <>
      <span class="times">×</span>2
    </>
  );
}
