import { render } from "preact";
import { text } from "../../common/locales/text.ts";
import { PackForm } from "../../common/pack-form/pack-form.tsx";
import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import type { Session } from "../session.ts";
import { closing, menu } from "./menu.ts";

/** For the laptop behind the TV, which has a keyboard and the files. Loaded only when it is asked for. */
export function openPackPage(session: Session): void {
  const form = document.createElement("div");
  menu.open(() => {
    const { view } = session;
    if (!view || !isBetweenMatches(view)) return null;
    render(
      <PackForm
        hostKey={session.hostKey}
        packs={view.packs}
        onRemove={(packId) => session.act("removePack", { packId })}
      />,
      form,
    );
    return { title: text.packs.title, form, choices: [closing(text.tv.menu.close, () => undefined)] };
  });
}
