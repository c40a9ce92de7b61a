import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addPack, checkPack, downloadPack, type HostKey, type PackFailure } from "../link/pack-api.ts";
import { text } from "../locales/text.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { PackProblem, PackReport } from "../protocol/pack-problems.ts";
import type { PackView } from "../protocol/view.ts";
import "./pack-form.css";

export interface PackFormProps {
  hostKey: HostKey;
  packs: PackView[];
  onRemove: (packId: string) => unknown;
}

/** A page of twenty thousand rows would stall a phone. */
const MOST_WORDS_SHOWN = 500;

const sentenceOf = (problem: PackProblem): string => text.packProblems[problem.kind](problem);
const failureText = (failure: PackFailure): string =>
  "problem" in failure ? sentenceOf(failure.problem) : text.problems[failure.reason];

function Findings({ report, onShowWords }: { report: PackReport; onShowWords: () => unknown }): JSX.Element {
  const { pairs, singles, warnings, entries } = report;
  return (
    <>
      <p role="status">
        <strong>{text.packs.understood(pairs, singles)}</strong>{" "}
        {singles > 0 && (pairs > 0 ? text.packs.singlesNote : text.words.paired)}
      </p>
      {warnings.length > 0 && (
        <ul tabIndex={0}>
          {warnings.map((warning) => (
            <li>{sentenceOf(warning)}</li>
          ))}
        </ul>
      )}
      {entries ? (
        <ul tabIndex={0}>
          {entries.slice(0, MOST_WORDS_SHOWN).map(({ word, twin }) => (
            <li dir="auto">{twin ? `${word} · ${twin}` : word}</li>
          ))}
          {entries.length > MOST_WORDS_SHOWN && <li>{text.packs.more(entries.length - MOST_WORDS_SHOWN)}</li>}
        </ul>
      ) : (
        <button type="button" onClick={onShowWords}>
          {text.packs.showWords} <small>{text.packs.spoiler}</small>
        </button>
      )}
    </>
  );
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

// Outside the form, so that what was typed or chosen outlasts its closing.
const pasted = signal("");
const chosenName = signal<string | null>(null);
const lastChecked = signal<{ body: Blob; report: PackReport } | null>(null);

/** Paste or choose a list, see what was understood, and add it to the party. The phone and the TV's laptop share it. */
export function PackForm({ hostKey, packs, onRemove }: PackFormProps): JSX.Element {
  const labels = text.packs;
  const [name, checked] = [chosenName.value ?? labels.defaultName, lastChecked.value];
  const [message, setMessage] = useState("");
  const [isAdding, setAdding] = useState(false);
  const lastButton = useRef<HTMLButtonElement>(null);
  // The findings push the way on below the fold.
  useEffect(() => void lastButton.current?.scrollIntoView({ block: "nearest" }), [checked?.body]);

  async function check(body: Blob, withWords = false): Promise<void> {
    const answer = await checkPack(hostKey, body, withWords);
    lastChecked.value = "pairs" in answer ? { body, report: answer } : null;
    setMessage("pairs" in answer ? "" : failureText(answer));
  }

  async function add(body: Blob, alone: boolean): Promise<void> {
    setAdding(true);
    const answer = await addPack(hostKey, body, name, alone);
    setAdding(false);
    if (!("pairs" in answer)) return setMessage(failureText(answer));
    lastChecked.value = null;
    pasted.value = "";
    setMessage(labels.added);
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    chosenName.value = file.name.replace(/\.\w+$/, "").slice(0, LIMITS.packNameLength);
    // Emptied afterwards, so that the same file can be chosen again once it is corrected.
    void check(file).then(() => (input.value = ""));
  }

  async function download({ id, name: fileName }: PackView): Promise<void> {
    const failure = await downloadPack(hostKey, id, fileName);
    setMessage(failure ? failureText(failure) : "");
  }

  return (
    <div class="pack-form">
      <label>
        {labels.paste}
        <textarea
          rows={3}
          dir="auto"
          placeholder={labels.example}
          value={pasted.value}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
            lastChecked.value = null;
          }}
        />
      </label>
      {!checked && (
        <button type="button" class="main" onClick={() => check(new Blob([pasted.value]))}>
          {labels.check}
        </button>
      )}
      <label class="file">
        {labels.chooseFile} <small>{labels.formats}</small>
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      {message && <p role="alert">{message}</p>}
      {checked && (
        <>
          <Findings report={checked.report} onShowWords={() => check(checked.body, true)} />
          <label>
            {labels.name}
            <input
              type="text"
              data-heir
              value={name}
              maxLength={LIMITS.packNameLength}
              onInput={(event) => (chosenName.value = event.currentTarget.value)}
            />
          </label>
          {[true, false].map((alone) => (
            <button
              type="button"
              class={alone ? "main" : ""}
              ref={alone ? null : lastButton}
              disabled={isAdding}
              onClick={() => add(checked.body, alone)}
            >
              {alone ? labels.addAlone : labels.addMixed}
            </button>
          ))}
        </>
      )}
      {packs
        .filter((pack) => pack.own)
        .map((pack) => (
          <OwnPack key={pack.id} pack={pack} onDownload={() => download(pack)} onRemove={() => onRemove(pack.id)} />
        ))}
    </div>
  );
}
