export interface Choice {
  label: string;
  choose(): unknown;
}

export interface Page {
  title: string;
  notes?: string[];
  /** Shown above the choices, and kept as it is when the page is drawn again. */
  form?: HTMLElement;
  choices: Choice[];
  /** Set on a page that has to be answered, and that Back does not close. */
  insists?: boolean;
}

const MOST_IN_TWO_COLUMNS = 16;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  content: string | Node[],
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...(typeof content === "string" ? [content] : content));
  return made;
}

/** A dialog of real buttons over the show, for a remote's arrows, a keyboard, a mouse or a screen reader. */
export class Menu {
  private source: (() => Page | null) | null = null;
  private page: Page | null = null;
  private veil: HTMLElement | null = null;
  private buttons: HTMLButtonElement[] = [];

  get isOpen(): boolean {
    return this.page !== null;
  }

  /** The page is a function, so that it can follow the party while it is open. */
  open(source: (() => Page | null) | null): void {
    this.source = source;
    this.page = null;
    this.refresh();
  }

  dismiss(): void {
    if (!this.page?.insists) this.open(null);
  }

  refresh(): void {
    const [before, page] = [this.page, this.source?.() ?? null];
    this.page = page;
    if (!page) this.source = null;
    const wording = (of: Page | null): string => JSON.stringify([of?.title, of?.notes, of?.choices]);
    if (page && wording(page) === wording(before)) return;
    // Keep to the same choice if it has moved, so that OK never lands on one that slid in under it.
    const focused = before?.choices[this.focusIndex()]?.label;
    const sameChoice = page?.choices.findIndex(({ label }) => label === focused) ?? -1;
    const index = sameChoice < 0 && before?.choices.length === page?.choices.length ? this.focusIndex() : sameChoice;
    this.veil?.remove();
    this.veil = page && this.build(page);
    if (this.veil) document.querySelector("main")?.append(this.veil);
    this.buttons[Math.max(0, index)]?.focus();
  }

  move(across: number, down: number): void {
    const { length } = this.buttons;
    const columns = length > MOST_IN_TWO_COLUMNS ? 3 : 2;
    this.buttons[Math.min(length - 1, Math.max(0, this.focusIndex() + across + down * columns))]?.focus();
  }

  private focusIndex(): number {
    return this.buttons.findIndex((button) => button === document.activeElement);
  }

  private build({ title, notes = [], form, choices }: Page): HTMLElement {
    this.buttons = choices.map(({ label }, index) => {
      const button = element("button", "", label);
      button.addEventListener("click", () => {
        this.page?.choices[index]?.choose();
        this.refresh();
      });
      return button;
    });
    const dialog = element("div", "menu", [
      element("h2", "", title),
      ...notes.map((note) => element("p", "", note)),
      ...(form ? [form] : []),
      element("div", choices.length > MOST_IN_TWO_COLUMNS ? "choices many" : "choices", this.buttons),
    ]);
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-label", title);
    const veil = element("div", "veil", [dialog]);
    veil.addEventListener("click", (event) => event.target === veil && this.dismiss());
    return veil;
  }
}

export const menu = new Menu();

/** A choice that closes the menu. */
export function closing(label: string, choose: () => unknown): Choice {
  return {
    label,
    choose() {
      menu.open(null);
      return choose();
    },
  };
}
