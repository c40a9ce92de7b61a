import type { ComponentChildren, JSX } from "preact";

interface Props {
  look?: "primary" | "danger" | "quiet" | "plain";
  disabled?: boolean;
  /** For `settle.ts`, where the label does not say when the button has changed its meaning. */
  meaning?: string;
  atOnce?: true;
  /** Without it, the button submits its form. */
  onTap?: () => unknown;
  children: ComponentChildren;
}

export function Button({ look = "primary", disabled, meaning, atOnce, onTap, children }: Props): JSX.Element {
  return (
    <button
      type={onTap ? "button" : "submit"}
      class={`button ${look}`}
      disabled={disabled}
      data-meaning={meaning}
      data-at-once={atOnce}
      onClick={onTap}
    >
      {children}
    </button>
  );
}
