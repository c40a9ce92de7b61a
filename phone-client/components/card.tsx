import { signal } from "@preact/signals";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { nameOf } from "../../common/protocol/read-view.ts";
import type { Player } from "../session.ts";
import { Icon, IconButton } from "../../common/ui/icon.tsx";
import { hasPictures, Picture } from "./picture.tsx";
import { showSheet } from "../sheets/sheet.tsx";
import { openPowerOf } from "./twist.tsx";

/** The word is in the page only while this is not "hidden". */
export const cardState = signal<"hidden" | "held" | "opened">("hidden");

function hide(): void {
  cardState.value = "hidden";
}

/** Hides the card whenever the phone may have been put down, or the screen around it changes. */
export function useCardGuard(screen: string): void {
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    window.addEventListener("blur", hide);
    return () => {
      hide();
      document.removeEventListener("visibilitychange", hide);
      window.removeEventListener("blur", hide);
    };
  }, [screen]);
}

const isHoldKey = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";

function release(): void {
  if (cardState.value === "held") hide();
}

export const HOLD_TO_LOOK: ButtonHTMLAttributes = {
  type: "button",
  onPointerDown: () => (cardState.value = "held"),
  onPointerUp: release,
  onPointerLeave: release,
  onPointerCancel: release,
  onKeyDown: (event) => isHoldKey(event) && (cardState.value = "held"),
  onKeyUp: release,
  onBlur: release,
  // A long press would otherwise bring up the browser's menu.
  onContextMenu: (event) => event.preventDefault(),
};

/** For anyone who cannot hold a button down, or who listens to their phone. */
export function CardToggle(): JSX.Element {
  const isOpen = cardState.value === "opened";
  const { card } = text.phone;
  return (
    <IconButton
      icon={isOpen ? "hide" : "show"}
      label={isOpen ? card.hide : card.show}
      atOnce={isOpen}
      onTap={() => (cardState.value = isOpen ? "hidden" : "opened")}
    />
  );
}

function sizeFor(word: string, largest: number): string {
  const longest = Math.max(...word.split(" ").map((part) => part.length));
  return `${Math.max(8, Math.min(largest, 125 / longest, 300 / word.length))}vmin`;
}

/** Under a twist every card has such a line, so that having one tells nothing. */
function powerLine({ view, me }: Player): string {
  const { power, partnerId = "", hidden } = me.secret ?? {};
  if (!view.twist) return "";
  if (power) return text.powers[power].card(nameOf(view, partnerId));
  const denials: Partial<Record<string, string>> = hidden ? {} : text.phoneNight.noPower;
  return denials[view.twist] ?? (openPowerOf(view) || text.twists[view.twist].pitch);
}

/** Every role's and power's card has the same colours and layout, so a glance from the next seat tells nothing. */
export function CardFace({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const { card } = text.phone;
  const { word, question, picture, meaning, category, hidden, tip } = me.secret ?? {};
  const hasDisc = hasPictures(view);
  const dealt = word ? { ...card.word, name: word } : question && { ...text.question.card, name: question };
  const face = dealt || (hidden ? card.keptBack : text.games[view.game].blankCard);
  return (
    <div class="card-live" aria-live="assertive">
      {cardState.value !== "hidden" && face && (
        <div class={`card-face${view.twist ? " twisted" : ""}${hasDisc ? " pictured" : ""}`}>
          <p class="lead">{face.lead}</p>
          {hasDisc && <Picture name={picture} sign={word ? Array.from(word)[0] : "?"} />}
          <p
            class={question ? "secret asked" : "secret"}
            dir="auto"
            style={question ? {} : { fontSize: sizeFor(face.name, hasDisc ? 13 : 17) }}
          >
            {face.name}
          </p>
          <p class={tip || meaning ? "meaning" : "advice"} dir="auto">
            {tip ? text.phoneNight.ownTip(nameOf(view, tip)) : meaning || face.advice}
          </p>
          {category && <p>{text.hint(category)}</p>}
          {view.twist && <p class="power-line">{powerLine(player)}</p>}
        </div>
      )}
    </div>
  );
}

/** Not a latecomer, nor someone who left this match and came back: their card went with them. */
export function holdsCard({ view, me }: Player): boolean {
  return view.lineup.includes(me.id) && (me.inPlay || !me.secret?.hidden);
}

/** With the room looking on, a card is asked for and handed over. */
function SharedPeek({ player: { view, people }, isSmall }: { player: Player; isSmall?: boolean }): JSX.Element | null {
  if (!people.some(({ id }) => view.lineup.includes(id))) return null;
  const { cards, errandsTitle } = text.sharing;
  return (
    <div class={isSmall ? "peek small" : "peek"}>
      <button type="button" class="button quiet hold" onClick={() => showSheet("errands")}>
        <Icon name="fingerprint" />
        {isSmall ? cards : errandsTitle}
      </button>
    </div>
  );
}

/** Another look at the card, from any screen of a match. */
export function Peek({ player, isSmall }: { player: Player; isSmall?: boolean }): JSX.Element | null {
  if (player.sharedAs === "public") return <SharedPeek player={player} isSmall={isSmall} />;
  if (!holdsCard(player)) return null;
  return (
    <div class={isSmall ? "peek small" : "peek"}>
      <button class="button quiet hold" aria-label={text.phone.card.holdAgain} data-at-once {...HOLD_TO_LOOK}>
        <Icon name="fingerprint" />
        {isSmall ? text.phoneNight.card : text.phone.card.holdAgain}
      </button>
      <CardToggle />
      <CardFace player={player} />
    </div>
  );
}
