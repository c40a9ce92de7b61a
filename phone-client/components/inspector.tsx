import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shape } from "../../common/art/shapes.ts";
import { partsOf, plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { lineOf, loadLines, remarkAt } from "../../common/present/remarks.ts";
import { REMARK_MS, type Lines } from "../../common/protocol/remarks.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { Shapes } from "../../common/ui/figure.tsx";
import { language } from "../language.ts";
import { serverNow } from "../session.ts";
import "../styles/inspector.css";

interface Kit {
  lines: Lines;
  head: Shape[];
}

async function loadKit(wanted: Language): Promise<Kit> {
  const [lines, { inspectorHead }] = await Promise.all([loadLines(wanted), import("../../common/art/inspector.ts")]);
  return { lines, head: inspectorHead() };
}

function Remarks({ view, wanted }: { view: PartyView; wanted: Language }): JSX.Element {
  const [kit, setKit] = useState<Kit | null>(null);
  // Without a signal he keeps quiet, and is tried again at the next match.
  useEffect(() => void loadKit(wanted).then(setKit, () => undefined), [view.matchNumber]);
  const [now, [, redraw]] = [serverNow(), useState(0)];
  const next = view.inspector.flatMap(({ at }) => [at, at + REMARK_MS]).find((time) => time > now);
  useEffect(() => {
    const timer = next && setTimeout(() => redraw((count) => count + 1), next - serverNow());
    return () => clearTimeout(timer);
  });
  const remark = view.paused ? undefined : remarkAt(view, now);
  const line = remark && kit ? lineOf(remark, kit.lines) : "";
  return (
    <>
      <p class="for-readers" aria-live="polite">
        {line && text.inspector.says(plain(line))}
      </p>
      {line && kit && (
        <div class="inspector" aria-hidden="true">
          <svg viewBox="-196 -216 392 342">
            <Shapes of={kit.head} />
          </svg>
          <span>{partsOf(line).map((part, index) => (index % 2 === 1 ? <bdi>{part}</bdi> : part))}</span>
        </div>
      )}
    </>
  );
}

/** With no TV the Inspector speaks on every phone, over the player's own name, so that nothing moves. */
export function Inspector({ view }: { view: PartyView }): JSX.Element | null {
  const wanted = language.value;
  return wanted && view.guards.inspector && !view.hasTv ? <Remarks key={wanted} view={view} wanted={wanted} /> : null;
}
