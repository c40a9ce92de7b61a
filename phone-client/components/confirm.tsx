import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import type { Control } from "../../common/present/rows.ts";
import { act } from "../session.ts";
import { showSheet } from "../sheets/sheet.tsx";
import { Button } from "./button.tsx";

interface Props {
  label: string;
  /** If given, the button asks before it acts. */
  warning?: string;
  look?: "primary" | "quiet" | "plain";
  disabled?: boolean;
  meaning?: string;
  onConfirm: () => unknown;
}

export function Confirmed({ label, warning, look = "quiet", disabled, meaning, onConfirm }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const question = useRef<HTMLDivElement>(null);
  // A question in the footer is in sight already, and the page would jump.
  useLayoutEffect(() => question.current?.focus({ preventScroll: question.current.matches(".footer *") }), [isAsking]);
  if (!isAsking || !warning) {
    return (
      <Button look={look} disabled={disabled} meaning={meaning} onTap={warning ? () => setAsking(true) : onConfirm}>
        {label}
      </Button>
    );
  }
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <div class="confirm" ref={question} tabIndex={-1}>
      <p role="alert">{warning}</p>
      <Button look="danger" meaning={meaning} onTap={confirm}>
        {label}
      </Button>
      <Button look="plain" onTap={() => setAsking(false)}>
        {text.controls.cancel}
      </Button>
    </div>
  );
}

/** One of the host's controls. A question that is open goes when the control changes its meaning. */
export function ControlButton({
  control,
  ...looks
}: { control: Control } & Pick<Props, "look" | "disabled">): JSX.Element {
  const { id, label, warning, name, fields, stays } = control;
  async function perform(): Promise<void> {
    if ((await act(name, fields)) && !stays) showSheet(null);
  }
  return <Confirmed key={id} label={label} warning={warning} meaning={id} onConfirm={perform} {...looks} />;
}
