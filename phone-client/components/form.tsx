import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

export function Form({ onSend, children }: { onSend: () => unknown; children: ComponentChildren }): JSX.Element {
  function send(event: Event): void {
    event.preventDefault();
    onSend();
  }
  return (
    <form class="screen" onSubmit={send} noValidate>
      {children}
    </form>
  );
}

/** Safari has ended the composition by the time that it reports the key, and tells only by this code. */
const KEY_OF_INPUT_METHOD = 229;

/** The Enter that picks a Japanese or Chinese candidate must not also send the form. */
function keepEnterForInputMethod(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === KEY_OF_INPUT_METHOD)) event.preventDefault();
}

interface FieldProps {
  label: string;
  value: Signal<string>;
  maxLength: number;
  kind: "code" | "name" | "word";
  /** Stands in the field while it is being typed in. */
  children?: ComponentChildren;
}

const CAPITALS = { code: "characters", name: "words", word: "none" } as const;

export function Field({ label, value, maxLength, kind, children }: FieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        data-kind={kind}
        dir="auto"
        value={value.value}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize={CAPITALS[kind]}
        // Not as a prop, which Preact would set as a property, where "off" is true.
        ref={(input) => input?.setAttribute("autocorrect", kind === "word" ? "on" : "off")}
        spellcheck={kind === "word"}
        enterkeyhint="send"
        onKeyDown={keepEnterForInputMethod}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
      {children}
    </label>
  );
}
