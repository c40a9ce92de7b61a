import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../locales/text.ts";
import { waysToSend, type Invitation } from "../present/invitation.ts";
import { bringIntoView } from "./bring-into-view.ts";
import { copy } from "./copy.ts";
import { Icon } from "./icon.tsx";

const COPIED_MS = 2500;

interface Props {
  invitation: Invitation;
  /** On a screen that may be streamed. It can be copied, but not shared, since a share sheet shows it. */
  isConcealed?: boolean;
}

/** False if the browser has no share sheet, or would not open it. */
async function openShareSheet({ url, message }: Invitation): Promise<boolean> {
  try {
    await navigator.share({ text: message, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

function Ways({ invitation }: Props): JSX.Element {
  return (
    <div class="ways" ref={bringIntoView}>
      {waysToSend(invitation, matchMedia("(pointer: coarse)").matches).map(({ label, href }) => (
        <a key={label} href={href} target={href.startsWith("https:") ? "_blank" : undefined} tabIndex={0}>
          {label}
        </a>
      ))}
    </div>
  );
}

export function SendableLink({ invitation, isConcealed }: Props): JSX.Element {
  const { id, url } = invitation;
  const labels = text.invite;
  const shown = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "failed" | "ways" | null>(null);
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(() => setOutcome(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const copyLink = async (): Promise<void> =>
    setOutcome(shown.current && (await copy(url, shown.current)) ? "copied" : "failed");
  const share = async (): Promise<void> =>
    setOutcome(outcome === "ways" || (await openShareSheet(invitation)) ? null : "ways");
  const failure = isConcealed ? labels.notCopiedHidden : labels.notCopied;
  return (
    <div class="sendable" role="group" aria-label={labels.titles[id]}>
      <p class="url" ref={shown}>
        {isConcealed ? labels.hidden : url}
      </p>
      <div class="senders">
        <button type="button" data-meaning={`copy ${id}`} onClick={copyLink}>
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {outcome === "copied" ? labels.copied : labels.copy}
        </button>
        {!isConcealed && (
          <button type="button" data-meaning={`share ${id}`} onClick={share}>
            <Icon name="share" />
            {labels.share}
          </button>
        )}
      </div>
      <p role="status" class="for-readers">
        {outcome === "copied" && labels.copied}
      </p>
      {outcome === "failed" && (
        <p role="alert" class="not-copied" ref={bringIntoView}>
          {failure}
        </p>
      )}
      {outcome === "ways" && !isConcealed && <Ways invitation={invitation} />}
    </div>
  );
}
