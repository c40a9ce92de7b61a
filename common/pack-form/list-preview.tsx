import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../locales/text.ts";
import {
  isSeparatorName,
  LONGEST_SEPARATOR,
  SEPARATOR_NAMES,
  type ColumnUse,
  type PackChoices,
  type PackPreview,
} from "../protocol/pack-choices.ts";

interface Props {
  preview: PackPreview;
  onChoose: (choices: PackChoices) => unknown;
}

const MAIN_USES: ColumnUse[] = ["word", "twin", "category"];
const USES: ColumnUse[] = [...MAIN_USES, "word_meaning", "twin_meaning", "word_clues", "asks", "ignore"];
const FITTING_COLUMNS = 3;
const OTHER = "other";
const ENCODINGS = ["utf-8", "utf-16", "windows-1252", "macintosh", "cp850", "windows-1250", "windows-1251"].concat([
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
]);

const including = <Item,>(items: Item[], item: Item): Item[] => (items.includes(item) ? items : [...items, item]);

/** Two main columns change places, so that one choice rights them both. Several of a kind are meant, and stay. */
export function withUse(columns: ColumnUse[], at: number, use: ColumnUse): ColumnUse[] {
  const former = columns[at] ?? "ignore";
  const isSole = columns.indexOf(use) === columns.lastIndexOf(use);
  const rival = isSole && MAIN_USES.includes(former) && MAIN_USES.includes(use) ? columns.indexOf(use) : -1;
  return columns.map((other, place) => (place === at ? use : place === rival ? former : other));
}

function Select<Value extends string>(props: {
  label?: string;
  value: Value;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  onPick: (value: Value) => unknown;
}): JSX.Element {
  const { label, value, values, nameOf, onPick } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onPick(values[event.currentTarget.selectedIndex] ?? value)}
    >
      {values.map((choice) => (
        <option value={choice}>{nameOf(choice)}</option>
      ))}
    </select>
  );
}

/** The first rows as they were read, under a choice for each column. */
export function ListTable({ preview: { columns, heading, names, rows, more }, onChoose }: Props): JSX.Element {
  const labels = text.packList;
  const classAt = (at: number): string => (columns[at] === "ignore" ? "ignored" : "");
  return (
    <>
      {heading !== undefined && (
        <button
          type="button"
          class="heading-switch"
          role="switch"
          aria-checked={heading}
          data-at-once
          onClick={() => onChoose({ heading: !heading })}
        >
          <span>{labels.heading}</span>
          <span class="switch" />
        </button>
      )}
      <div class="list-table">
        <table
          aria-label={labels.firstRows}
          style={{ minWidth: columns.length > FITTING_COLUMNS ? `${columns.length * 6.3}em` : 0 }}
        >
          <thead>
            <tr>
              {columns.map((use, at) => (
                <th scope="col" class={classAt(at)}>
                  <Select
                    label={labels.column(at + 1)}
                    value={use}
                    values={including(USES, use)}
                    nameOf={(choice) => text.packNames.columns[choice]}
                    onPick={(choice) => onChoose({ columns: withUse(columns, at, choice) })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names && (
              <tr class="names">
                {names.map((name, at) => (
                  <td dir="auto">
                    {at === 0 && <span class="for-readers">{labels.headingRow} </span>}
                    <s>{name}</s>
                  </td>
                ))}
              </tr>
            )}
            {rows.map(({ cells, asks }) => (
              <tr>
                {cells.map((cell, at) => (
                  <td dir="auto" class={classAt(at)}>
                    {cell} {asks && columns[at] === "word" && <b>{labels.asks[asks]}</b>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more > 0 && <small>{labels.moreRows(more)}</small>}
    </>
  );
}

function SeparatorChoice({ separator, onChoose }: { separator: string } & Pick<Props, "onChoose">): JSX.Element {
  const [wantsOther, setWantsOther] = useState(false);
  const name = isSeparatorName(separator) && !wantsOther ? separator : OTHER;
  return (
    <>
      <label>
        {text.packList.separator}
        <Select
          value={name}
          values={[...SEPARATOR_NAMES, OTHER]}
          nameOf={(choice) => (isSeparatorName(choice) ? text.packNames.separators[choice] : text.packList.other)}
          onPick={(choice) => {
            setWantsOther(choice === OTHER);
            if (choice !== OTHER) onChoose({ separator: choice });
          }}
        />
      </label>
      {name === OTHER && (
        <label>
          {text.packList.ownSeparator}
          <input
            type="text"
            autocapitalize="off"
            maxLength={LONGEST_SEPARATOR}
            defaultValue={isSeparatorName(separator) ? "" : separator}
            onInput={({ currentTarget: { value } }) => value && onChoose({ separator: value })}
          />
        </label>
      )}
    </>
  );
}

/** The choices that this list's format has. */
export function ListOptions({ preview: { separator, sheet, sheets, encoding }, onChoose }: Props): JSX.Element {
  return (
    <div class="list-options">
      {sheets && (
        <label>
          {text.packList.sheet}
          <Select
            value={String(sheet)}
            values={sheets.map((_, at) => String(at + 1))}
            nameOf={(number) => sheets[Number(number) - 1] ?? number}
            onPick={(number) => onChoose({ sheet: Number(number) })}
          />
        </label>
      )}
      {separator && <SeparatorChoice separator={separator} onChoose={onChoose} />}
      {encoding && (
        <label>
          {text.packList.encoding}
          <Select
            value={encoding}
            values={including(ENCODINGS, encoding)}
            nameOf={(name) => name.toUpperCase()}
            onPick={(name) => onChoose({ encoding: name })}
          />
        </label>
      )}
    </div>
  );
}
