import { render, type JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import type { Control } from "../../common/present/rows.ts";
import type { Session } from "../session.ts";
import { focusedMeaning, focusFirst, keepFocus, noteFocus } from "./focus.ts";
import { MenuRowView, type Steering } from "./menu-rows.tsx";
import { pagesBehind, type Choice, type MenuPage, type MenuRow } from "./page.ts";

const MOST_IN_TWO_COLUMNS = 14;
const WIDE_ROWS = new Set<MenuRow["kind"]>(["cards", "seats", "stepper", "term", "link", "pack-form"]);

/** A dialog of real buttons over the show, for a remote's arrows, a keyboard, a mouse or a screen reader. */
export class Menu implements Steering {
  private source: (() => MenuPage | null | undefined) | null = null;
  /** The pages entered since the first, each with the control that led to it. */
  private trail: { id: string; from: string }[] = [];
  private page: MenuPage | null = null;
  private readonly root = document.createElement("div");
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    document.querySelector("main")?.append(this.root);
    this.root.addEventListener("focusin", noteFocus);
    // The pack form changes by itself, and may take the focused button with it.
    new MutationObserver(keepFocus).observe(this.root, { subtree: true, childList: true });
  }

  get isOpen(): boolean {
    return this.page !== null;
  }

  /** The page is a function, so that it follows the party while it is open, and closes when it gives nothing. */
  open(source: Menu["source"]): void {
    this.source = source;
    this.trail = [];
    this.refresh();
  }

  close(): void {
    if (!this.source?.()?.insists) this.open(null);
  }

  enter(id: string): void {
    this.trail.push({ id, from: focusedMeaning() });
    this.refresh();
  }

  back(): void {
    const left = this.trail.pop();
    if (left) this.refresh(left.from);
    else this.close();
  }

  done({ kind, stays }: Control | Choice): void {
    if (!stays) this.open(null);
    else if (kind === "control" && this.page?.isQuestion) this.back();
    else this.refresh();
  }

  refresh(focusOn?: string): void {
    const [before, page] = [this.page, this.follow()];
    this.page = page;
    if (!page) this.source = null;
    render(page && this.dialog(page), this.root);
    if (page?.id === before?.id) keepFocus();
    else focusFirst(focusOn);
  }

  /** The last page of the trail that is still there. */
  private follow(): MenuPage | null {
    let page = this.source?.() ?? null;
    for (const [depth, { id }] of this.trail.entries()) {
      const next: MenuPage | undefined = page?.rows.flatMap(pagesBehind).find((behind) => behind.id === id);
      if (!next) this.trail.length = depth;
      page = next ?? page;
    }
    return page;
  }

  private dialog({ id, label, rows, isQuestion }: MenuPage): JSX.Element {
    const { session } = this;
    const wayOut: MenuRow = { kind: "back", id: "back", label: text.tv.menu[this.trail.length > 0 ? "back" : "close"] };
    const hasForm = rows.some(({ kind }) => kind === "pack-form");
    const isWide = rows.length > MOST_IN_TWO_COLUMNS || rows.some(({ kind }) => WIDE_ROWS.has(kind));
    return (
      <div class="veil" onClick={(event) => event.target === event.currentTarget && !hasForm && this.close()}>
        <div key={id} class={isWide ? "menu wide" : "menu"} role="dialog" aria-label={label}>
          <h2 dir="auto">{label}</h2>
          <div class={rows.length > MOST_IN_TWO_COLUMNS ? "choices many" : "choices"}>
            {[...rows, ...(isQuestion ? [] : [wayOut])].map((row) => (
              <MenuRowView key={row.id} row={row} session={session} steering={this} />
            ))}
          </div>
          {session.refusal && (
            <p class="refusal" role="alert">
              {text.problems[session.refusal]}
            </p>
          )}
        </div>
      </div>
    );
  }
}
