import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { Button } from "../components/button.tsx";

interface Props {
  label: string;
  /** If given, the button asks before it acts. */
  warning?: string;
  onConfirm: () => unknown;
}

export function Confirmed({ label, warning, onConfirm }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) {
    return (
      <Button look="quiet" onTap={warning ? () => setAsking(true) : onConfirm}>
        {label}
      </Button>
    );
  }
  return (
    <div class="confirm">
      <p role="alert">{warning}</p>
      <Button look="danger" onTap={onConfirm}>
        {label}
      </Button>
      <Button look="plain" onTap={() => setAsking(false)}>
        {text.controls.cancel}
      </Button>
    </div>
  );
}
