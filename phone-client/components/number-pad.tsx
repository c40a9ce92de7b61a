import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { numberIn } from "../../common/present/answers.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { IconButton } from "../../common/ui/icon.tsx";
import { problem } from "../session.ts";
import { Bust } from "./bust.tsx";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

interface Props {
  typed: Signal<string>;
}

/** A real field, for a keyboard or a paste. It asks for no keyboard of the phone's, which would cover the question. */
export function NumberPlacard({ typed, character }: Props & { character: Character }): JSX.Element {
  function type(value: string): void {
    typed.value = value;
    problem.value = null;
  }
  return (
    <div class="number-placard">
      <svg viewBox="-110 -150 220 220" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <Bust character={character} expression={typed.value ? "smug" : "glance"} />
      </svg>
      <input
        aria-label={text.question.yourNumber}
        aria-invalid={problem.value === "number-needed"}
        inputMode="none"
        autocomplete="off"
        placeholder="?"
        value={typed.value}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </div>
  );
}

export function Keypad({ typed }: Props): JSX.Element {
  function add(digit: string): void {
    const number = numberIn(typed.value + digit);
    problem.value = number === undefined ? "number-needed" : null;
    if (number !== undefined) typed.value = String(number);
  }
  function erase(): void {
    typed.value = Array.from(typed.value).slice(0, -1).join("");
    problem.value = null;
  }
  return (
    <div class="keypad" role="group" aria-label={text.question.keypad}>
      {DIGITS.map((digit) => (
        <button type="button" onClick={() => add(digit)}>
          {digit}
        </button>
      ))}
      <IconButton icon="erase" label={text.question.erase} onTap={erase} />
      <p class="for-readers" aria-live="polite">
        {typed.value}
      </p>
    </div>
  );
}
