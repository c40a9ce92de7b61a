import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { act, type Player } from "../session.ts";
import { Confirmed } from "./confirm.tsx";

/** The same on every card, with a word or without, so that neither having it nor using it tells anything. */
export function UnknownWord({ player: { view, me } }: { player: Player }): JSX.Element | null {
  if (!me.secret?.may.includes("unknownWord")) return null;
  const [label, { warning }] = [wordingOf(view).unknown, text.sharing.unknownWord];
  return (
    <div class="optional">
      <Confirmed label={label} warning={warning} onConfirm={() => act("unknownWord", {})} />
    </div>
  );
}
