import type { ComponentChildren, JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { problem } from "../session.ts";

export function Refusal(): JSX.Element | null {
  return (
    problem.value && (
      <p class="refusal" role="alert">
        {text.problems[problem.value]}
      </p>
    )
  );
}

/** Stays under the thumb, with the reason that the last tap was refused. */
export function Footer({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="footer">
      <Refusal />
      {children}
    </div>
  );
}
