import type { ComponentChildren, JSX } from "preact";

interface Props {
  look?: "primary" | "danger" | "quiet" | "plain";
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onTap?: () => unknown;
  children: ComponentChildren;
}

export function Button({ look = "primary", disabled, onTap, children }: Props): JSX.Element {
  function tap(event: MouseEvent): void {
    // The second half of a double tap would land on whatever the first half brought up.
    if (event.detail > 1) event.preventDefault();
    else onTap?.();
  }
  return (
    <button type={onTap ? "button" : "submit"} class={`button ${look}`} disabled={disabled} onClick={tap}>
      {children}
    </button>
  );
}
