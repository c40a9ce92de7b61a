import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { hostMenu } from "../../common/present/host-menu.ts";
import { pageIn } from "../../common/present/rows.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import { ClueLog } from "../components/clue-log.tsx";
import { Confirmed } from "../components/confirm.tsx";
import { HeldClues } from "../components/held-clues.tsx";
import { HostRows } from "../components/host-rows.tsx";
import { Invite } from "../components/invite.tsx";
import { LanguageSelect } from "../components/language-select.tsx";
import { act, type Player } from "../session.ts";
import { sharing } from "../sharing/load.ts";
import { Help } from "./help.tsx";
import { openSheet, Sheet, SheetLink } from "./sheet.tsx";

function Menu({ view, people, sharedAs }: Player): JSX.Element {
  const { sheets, menu } = text.phone;
  return (
    <>
      {view.clues.length > 0 && <SheetLink to="clues" label={wordingOf(view).log} />}
      <SheetLink to="invite" label={sheets.invite} />
      <SheetLink to="people" label={sharedAs ? text.sharing.people : text.sharing.addSomeone} />
      <LanguageSelect />
      <Confirmed
        label={menu.leave}
        warning={sharedAs ? text.sharing.leaveWarning(people.map(({ name }) => name)) : menu.leaveWarning}
        onConfirm={() => act("leave", { everyone: true })}
      />
    </>
  );
}

function Shared({ sheet, player }: { sheet: "PeopleSheet" | "ErrandsSheet"; player: Player }): JSX.Element | null {
  const Shown = sharing()?.[sheet];
  return Shown ? <Shown player={player} /> : null;
}

/** The title and content of a sheet, while this phone may have it. */
function sheetOf(id: string, player: Player): [string, JSX.Element] | undefined {
  const { view, isHost } = player;
  const titles = text.phone.sheets;
  if (id === "menu") return [titles.menu, <Menu {...player} />];
  if (id === "help") return [titles.help, <Help view={view} />];
  if (id === "clues") return [wordingOf(view).log, <ClueLog view={view} />];
  if (id === "invite") return [titles.invite, <Invite view={view} />];
  if (id === "people") return [text.sharing.people, <Shared sheet="PeopleSheet" player={player} />];
  if (id === "errands" && player.sharedAs && !isBetweenMatches(view))
    return [text.sharing.errandsTitle, <Shared sheet="ErrandsSheet" player={player} />];
  if (!isHost) return undefined;
  const rows = hostMenu(view, view.hostId);
  const page = id === "host" ? { label: titles.host, rows } : pageIn(rows, id);
  return page && [page.label, <HostRows view={view} rows={page.rows} />];
}

export function Sheets({ player }: { player: Player }): JSX.Element | null {
  const id = openSheet.value;
  const sheet = id && sheetOf(id, player);
  // Or it would come back by itself when it is next allowed.
  useLayoutEffect(() => void (sheet || (openSheet.value = null)));
  if (!sheet) return null;
  return (
    <Sheet key={id} title={sheet[0]} isLive={player.isLive} banner={<HeldClues player={player} />}>
      {sheet[1]}
    </Sheet>
  );
}
