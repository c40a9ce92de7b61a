import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addPack, type HostKey, type PackFailure } from "../link/pack-api.ts";
import { text } from "../locales/text.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { PackChoices } from "../protocol/pack-choices.ts";
import type { PackProblem, PackReport } from "../protocol/pack-problems.ts";
import { changed, check, chosenName, discard, pasted, type Draft } from "./draft.ts";
import { ListOptions, ListTable } from "./list-preview.tsx";

/** A page of twenty thousand rows would stall a phone. */
const MOST_WORDS_SHOWN = 500;

const sentenceOf = (problem: PackProblem): string => text.packProblems[problem.kind](problem);
export const failureText = (failure: PackFailure): string =>
  "problem" in failure ? sentenceOf(failure.problem) : text.problems[failure.reason];

/** Where the host's own choice is the cause, the choice is what to change, and not the file. */
function adviceOn(failure: PackFailure, { body, choices }: Draft): string {
  const kind = "problem" in failure && failure.problem.kind;
  if (kind && choices.columns && !choices.columns.includes("word")) return text.packList.noWordColumn;
  if (kind === "not-text" && body instanceof File && choices.encoding) return text.packList.wrongEncoding;
  return failureText(failure);
}

const askedIn = ({ questions }: PackReport): number => (questions ? questions.number + questions.player : 0);

function Findings({ report }: { report: PackReport }): JSX.Element {
  const { pairs, singles, questions, warnings } = report;
  const asking = askedIn(report);
  const wordPairs = pairs - asking;
  return (
    <>
      <p role="status">
        {wordPairs + singles > 0 && <strong>{text.packs.understood(wordPairs, singles)}</strong>}{" "}
        {questions && <strong>{text.packList.questions(asking)}</strong>}{" "}
        {singles > 0 && (pairs > 0 ? text.packs.singlesNote : text.words.paired)}
      </p>
      {warnings.length > 0 && (
        <ul tabIndex={0}>
          {warnings.map((warning) => (
            <li>{sentenceOf(warning)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Words({ entries, onShow }: Pick<PackReport, "entries"> & { onShow: () => unknown }): JSX.Element {
  return entries ? (
    <ul tabIndex={0}>
      {entries.slice(0, MOST_WORDS_SHOWN).map(({ word, twin }) => (
        <li dir="auto">{twin ? `${word} · ${twin}` : word}</li>
      ))}
      {entries.length > MOST_WORDS_SHOWN && <li>{text.packs.more(entries.length - MOST_WORDS_SHOWN)}</li>}
    </ul>
  ) : (
    <button type="button" onClick={onShow}>
      {text.packs.showWords} <small>{text.packs.spoiler}</small>
    </button>
  );
}

/** The first rows with their choices, what came of those, and the way to add the list. */
export function Review({
  hostKey,
  list,
  say,
}: {
  hostKey: HostKey;
  list: Draft;
  say: (message: string) => void;
}): JSX.Element {
  const { body, choices, report, failure, isStale } = list;
  const isAllQuestions = report?.questions && askedIn(report) === report.pairs + report.singles;
  const labels = text.packs;
  const fileName = body instanceof File && body.name.replace(/\.\w+$/, "").slice(0, LIMITS.packNameLength);
  const name = chosenName.value ?? (fileName || (isAllQuestions ? text.packList.questionsName : labels.defaultName));
  const [isAdding, setAdding] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => void title.current?.scrollIntoView({ block: "nearest" }), [body]);
  const onChoose = (change: PackChoices): Promise<void> => check(hostKey, body, changed(choices, change));
  const preview = list.preview && {
    ...list.preview,
    ...(isStale && { ...choices, columns: choices.columns ?? list.preview.columns }),
    // What was pasted is text already.
    ...(!(body instanceof File) && { encoding: undefined }),
  };

  async function add(alone: boolean): Promise<void> {
    if (isStale || isAdding) return;
    setAdding(true);
    const answer = await addPack(hostKey, body, choices, name, alone);
    setAdding(false);
    if (!("pairs" in answer)) return say(failureText(answer));
    discard();
    chosenName.value = null;
    if (!(body instanceof File)) pasted.value = "";
    say(labels.added);
  }

  return (
    <div class={preview?.rows[0] ? "review with-rows" : "review"}>
      <div>
        {preview?.rows[0] && (
          <>
            <h3 ref={title}>{text.packList.title}</h3>
            <ListTable preview={preview} onChoose={onChoose} />
          </>
        )}
        {preview && <ListOptions preview={preview} onChoose={onChoose} />}
      </div>
      <div>
        {failure && <p role="alert">{adviceOn(failure, list)}</p>}
        {failure &&
          preview?.rows[0] &&
          preview.columns.includes("word") &&
          ("reason" in failure || failure.problem.kind === "not-a-list") && (
            <button type="button" onClick={() => onChoose({ columns: choices.columns ?? preview.columns })}>
              {text.packList.readAsShown}
            </button>
          )}
        {report && (
          <>
            <Findings report={report} />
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
                class={alone ? (report.warnings.length > 0 ? "main" : "main in-reach") : ""}
                aria-disabled={isAdding || Boolean(isStale)}
                onClick={() => add(alone)}
              >
                {alone ? labels.addAlone : labels.addMixed}
              </button>
            ))}
            <Words entries={report.entries} onShow={() => check(hostKey, body, choices, true)} />
          </>
        )}
      </div>
    </div>
  );
}
