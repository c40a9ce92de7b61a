import type { JSX } from "preact";
import { cycled } from "../../common/cycle.ts";
import { text } from "../../common/locales/text.ts";
import { IconButton } from "./icon.tsx";

interface StepperProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  show: (value: Value) => string;
  onChange: (value: Value) => unknown;
}

export function Stepper<Value>({ label, value, values, show, onChange }: StepperProps<Value>): JSX.Element {
  const step = (by: number): unknown => onChange(cycled(values, value, by));
  return (
    <div class="setting" role="group" aria-label={label}>
      <span>{label}</span>
      <IconButton icon="left" label={text.phone.lobby.less(label)} onTap={() => step(-1)} />
      <output>{show(value)}</output>
      <IconButton icon="right" label={text.phone.lobby.more(label)} onTap={() => step(1)} />
    </div>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange: (on: boolean) => unknown;
}

/** Shows what the server has, and not what was tapped, so that a refused change does not look made. */
export function Switch({ label, note, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button type="button" class="setting" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <span class="switch" />
    </button>
  );
}
