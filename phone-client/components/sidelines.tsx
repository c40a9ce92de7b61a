import type { JSX } from "preact";
import type { Player } from "../session.ts";
import { Peek } from "./card.tsx";
import { Reactions } from "./reactions.tsx";

/** What a player can do on the side, in one line: react, and look at their card. */
export function Sidelines({ player }: { player: Player }): JSX.Element {
  return (
    <div class="sidelines">
      <Reactions view={player.view} />
      <Peek player={player} isSmall={player.view.guards.reactions} />
    </div>
  );
}
