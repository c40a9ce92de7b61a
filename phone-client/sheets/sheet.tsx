import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { Button } from "../components/button.tsx";
import { Refusal } from "../components/footer.tsx";
import { IconButton } from "../components/icon.tsx";
import { problem } from "../session.ts";

export type SheetName = "menu" | "help" | "clues" | "invite" | "host" | "setup" | "seats" | "guards" | "packs";

export const openSheet = signal<SheetName | null>(null);

export function showSheet(name: SheetName | null): void {
  problem.value = null;
  openSheet.value = name;
}

export function SheetLink({ to }: { to: SheetName }): JSX.Element {
  return (
    <Button look="quiet" onTap={() => showSheet(to)}>
      {text.phone.sheets[to]}
    </Button>
  );
}

export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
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
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      <Refusal />
    </dialog>
  );
}
