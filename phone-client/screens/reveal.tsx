import type { JSX } from "preact";
import { stampOf } from "../../common/locales/story.ts";
import { text } from "../../common/locales/text.ts";
import { pilesOf } from "../../common/protocol/read-view.ts";
import { Spotlight } from "../components/figure.tsx";
import { Piles } from "../components/piles.tsx";
import type { Table } from "../session.ts";
import { Waiting } from "./waiting.tsx";

/** The vote's and the guess's outcome. The ballots stay off the phone until the TV has landed them all. */
export function Reveal({ table }: { table: Table }): JSX.Element {
  const { view } = table;
  const accused = view.seats[view.accusedId];
  const stamp = stampOf(view);
  if (view.moment === "count" || view.moment === "decider") {
    return (
      <Waiting table={table}>
        <div class="counting">
          <div aria-hidden="true">
            <span />
            <span />
            <span />
          </div>
          {view.hasTv && <p>{text.phone.lookUp}</p>}
        </div>
      </Waiting>
    );
  }
  return (
    <Waiting table={table}>
      {accused && (
        <Spotlight character={accused.character} sweats={accused.role !== "civilian"}>
          {stamp ? (
            <p key={stamp} class="stamp paper">
              {stamp}
            </p>
          ) : (
            <p class="placard">{accused.name}</p>
          )}
        </Spotlight>
      )}
      <Piles view={view} piles={pilesOf(view.ballots)} />
    </Waiting>
  );
}
