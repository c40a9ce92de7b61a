import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { Button } from "../components/button.tsx";
import { Refusal } from "../components/footer.tsx";
import { IconButton } from "../../common/ui/icon.tsx";
import { problem } from "../session.ts";

/** One of the phone's own sheets, or the id of a page of the host's menu. */
export const openSheet = signal<string | null>(null);

export function showSheet(id: string | null): void {
  if (id === openSheet.value) return;
  problem.value = null;
  openSheet.value = id;
}

export function SheetLink({ to, label }: { to: string; label: string }): JSX.Element {
  return (
    <Button look="quiet" onTap={() => showSheet(to)}>
      {label}
    </Button>
  );
}

interface Props {
  title: string;
  isLive: boolean;
  /** What cannot wait for the sheet to close. */
  banner?: ComponentChildren;
  children: ComponentChildren;
}

/** It stays open through an outage, which choosing a file is enough to cause. */
export function Sheet({ title, isLive, banner, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={() => showSheet(null)}
      onClick={(event) => event.target === dialog.current && showSheet(null)}
    >
      <div class="sheet-top">
        <h2>{title}</h2>
        <IconButton icon="close" label={text.phone.menu.close} onTap={() => dialog.current?.close()} />
      </div>
      {!isLive && <p class="banner lost">{text.reconnecting}</p>}
      <div role="status">{banner}</div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      <Refusal />
    </dialog>
  );
}
