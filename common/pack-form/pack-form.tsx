import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { downloadPack, type HostKey } from "../link/pack-api.ts";
import { text } from "../locales/text.ts";
import type { PackView } from "../protocol/view.ts";
import { check, chosenName, discard, draft, isReading, pasted } from "./draft.ts";
import { failureText, Review } from "./review.tsx";
import "./pack-form.css";

export interface PackFormProps {
  hostKey: HostKey;
  packs: PackView[];
  onRemove: (packId: string) => unknown;
}

const bringIntoView = (button: HTMLElement | null): void => void button?.scrollIntoView({ block: "nearest" });

function OwnPack({
  pack,
  onDownload,
  onRemove,
}: {
  pack: PackView;
  onDownload: () => unknown;
  onRemove: () => unknown;
}): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="own-pack">
      {isAsking && <p role="alert">{text.packs.removeWarning}</p>}
      <button type="button" onClick={onDownload}>
        {text.packs.download(pack.name)}
      </button>
      <button type="button" onClick={() => setAsking(!isAsking)}>
        {isAsking ? text.controls.cancel : text.packs.remove(pack.name)}
      </button>
      {isAsking && (
        <button type="button" class="remove" ref={bringIntoView} onClick={onRemove}>
          {text.packs.removeForSure(pack.name)}
        </button>
      )}
    </div>
  );
}

function ListInput({ hostKey }: { hostKey: HostKey }): JSX.Element {
  const labels = text.packs;
  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    chosenName.value = null;
    await check(hostKey, file, {});
    // So that the same file can be chosen again once it is corrected.
    input.value = "";
  }
  return (
    <>
      <label>
        {labels.paste}
        <textarea
          rows={3}
          dir="auto"
          placeholder={labels.example}
          value={pasted.value}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
            discard();
          }}
        />
      </label>
      <small>{text.packList.questionsWelcome}</small>
      <button
        type="button"
        class="main"
        aria-busy={isReading.value}
        onClick={() => check(hostKey, new Blob([pasted.value]), { encoding: "utf-8" })}
      >
        {isReading.value ? text.packList.reading : labels.check}
      </button>
      <label class="file">
        {labels.chooseFile} <small>{labels.formats}</small>
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
    </>
  );
}

/** Paste or choose a list, see how it was read, and add it to the party. The phone and the TV's laptop share it. */
export function PackForm({ hostKey, packs, onRemove }: PackFormProps): JSX.Element {
  const list = draft.value;
  const hasRows = Boolean(list?.preview?.rows[0]);
  const [message, setMessage] = useState("");
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => void (list && setMessage("")), [list]);
  // The control that was pressed has gone, and a screen reader would be left nowhere.
  useEffect(() => {
    const first = form.current?.querySelector<HTMLElement>("button, select");
    if (document.activeElement === document.body) first?.focus({ preventScroll: true });
  }, [hasRows]);

  async function download({ id, name: fileName }: PackView): Promise<void> {
    const failure = await downloadPack(hostKey, id, fileName);
    setMessage(failure ? failureText(failure) : "");
  }

  return (
    <div class="pack-form" ref={form}>
      {!hasRows && <ListInput hostKey={hostKey} />}
      {list && <Review hostKey={hostKey} list={list} say={setMessage} />}
      {message && (
        <p role="alert" ref={bringIntoView}>
          {message}
        </p>
      )}
      {hasRows && (
        <button type="button" onClick={discard}>
          {text.packList.change}
        </button>
      )}
      {packs
        .filter((pack) => pack.own)
        .map((pack) => (
          <OwnPack key={pack.id} pack={pack} onDownload={() => download(pack)} onRemove={() => onRemove(pack.id)} />
        ))}
    </div>
  );
}
