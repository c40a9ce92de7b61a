import type { ComponentChildren, JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { storyOf } from "../../../common/present/story.ts";
import { readyToVote } from "../../../common/protocol/read-view.ts";
import { TableQuestion } from "../../components/answers.tsx";
import { Board, pointersAt } from "../../components/board.tsx";
import { Button } from "../../components/button.tsx";
import { Countdown } from "../../components/countdown.tsx";
import { Footer } from "../../components/footer.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { PastVotes } from "../../components/piles.tsx";
import { Reasons } from "../../components/reasons.tsx";
import { Sidelines } from "../../components/sidelines.tsx";
import { Title } from "../../components/title.tsx";
import { CaseNotes } from "../../components/twist.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";
import { Drawing } from "../../sketch/load.tsx";

/** `children` stand above the board. */
export default function Talk({ player, children }: { player: Player; children?: ComponentChildren }): JSX.Element {
  const { view, me } = player;
  if (!me.inPlay) return <Waiting player={player} />;
  const { talk } = text.phoneNight;
  const { ready, people } = readyToVote(view);
  const accusers = player.sharedAs ? [] : pointersAt(view, me.id).map((seat) => seat.name);
  return (
    <div class="screen">
      <div class="content talk">
        <Title headline={storyOf(view).headline} detail={talk.advice}>
          <Countdown view={view} />
        </Title>
        <TableQuestion view={view} />
        <Drawing view={view} />
        {children}
        <Board view={view} me={me} />
        <Reasons view={view} />
        <CaseNotes view={view} />
        <PastVotes view={view} />
      </div>
      <Footer>
        <p class="aside small">
          <span class="lit">{talk.ready(ready, people)}</span>{" "}
          <span role="status">{accusers.length > 0 ? talk.atYou(accusers) : talk.notAVote}</span>
        </p>
        <Sidelines player={player} />
        {me.ready ? (
          <div class="after-ready">
            {player.isHost && !view.paused ? <HostShortcut player={player} /> : <p class="aside">{talk.youAreReady}</p>}
          </div>
        ) : (
          <Button onTap={() => act("ready", {})}>{player.sharedAs ? text.sharing.allReady : talk.readyToVote}</Button>
        )}
      </Footer>
    </div>
  );
}
