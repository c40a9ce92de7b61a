import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { storyOf, type Story } from "../../common/present/story.ts";
import { nameOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { Icon } from "../../common/ui/icon.tsx";
import { SeatLabel } from "../../common/ui/seat-row.tsx";
import { problem } from "../session.ts";
import { TableQuestion } from "./answers.tsx";
import { expressionOf, Fingers } from "./board.tsx";
import { Button } from "./button.tsx";
import { cluesOf } from "./clue-log.tsx";
import { Countdown } from "./countdown.tsx";
import { Footer } from "./footer.tsx";
import { AllOfUs, PastVotes } from "./piles.tsx";
import { Title } from "./title.tsx";
import { CaseNotes, PowerTag } from "./twist.tsx";
import { Drawing } from "../sketch/load.tsx";

/** Each function is given a suspect's name. */
type Wording = Record<"accuse" | "change" | "cast" | "still" | "unsent", (name: string) => string> & {
  canChange: string;
};

interface Props {
  view: PartyView;
  suspectIds: string[];
  /** Whom the server has this phone's ballot down for. */
  castId?: string;
  /** Once it is sent, nothing on the screen says whom it names. */
  isSealed?: true;
  story: Story;
  /** Where it is a tip or a choice, and no vote. */
  wording?: Partial<Wording>;
  /** Above the title, in place of its countdown. */
  picture?: JSX.Element;
  /** Under the suspects. */
  remark?: string;
  /** True if the server took it. */
  onCast: (seatId: string) => Promise<boolean>;
  /** More for the footer. */
  children: ComponentChildren;
}

/** The advice gives way to the count once a ballot is in. */
export function voteStory(view: PartyView, castId: string | undefined, advice: string): Story {
  return { ...storyOf(view), ...(!castId && { detail: advice }) };
}

function Suspect({ view, id }: { view: PartyView; id: string }): JSX.Element {
  const seat = view.seats[id];
  if (!seat) return <AllOfUs view={view} note={text.phoneNight.allOfUs.advice} />;
  const status = view.phase === "clues" && id === view.speakerId && text.phone.turn.thinking;
  const clues = cluesOf(view, id);
  return (
    <>
      <SeatLabel
        seat={seat}
        expression={expressionOf(view, { ...seat, id })}
        tag={<PowerTag seat={seat} />}
        note={(clues || status) && [clues, status]}
      />
      <Fingers view={view} seatId={id} />
    </>
  );
}

/** Names one suspect in two taps: a pencil mark, and then the button. */
export function Ballot(props: Props): JSX.Element {
  const { view, suspectIds, castId, isSealed, story, wording, picture, remark, onCast, children } = props;
  const [pickedId, setPickedId] = useState("");
  const [attempt, setAttempt] = useState<{ id: string; isLost: boolean } | null>(null);
  const vote = { ...text.phone.vote, ...wording };
  const cast = suspectIds.find((id) => id === castId);
  const shown = isSealed ? undefined : cast;
  const picked = suspectIds.find((id) => id === pickedId) ?? shown;
  const pending = attempt?.id === picked ? attempt : null;
  const about = (id: string, sentence: Exclude<keyof Wording, "canChange">): string =>
    id === ALL_OF_US ? text.phoneNight.allOfUs[sentence] : vote[sentence](nameOf(view, id));

  async function send(id: string): Promise<void> {
    const sent = { id, isLost: false };
    setAttempt(sent);
    const isTaken = await onCast(id);
    if (isTaken && isSealed) setPickedId((latest) => (latest === id ? "" : latest));
    const isLost = !isTaken && problem.value === "not-sent";
    // The ballot's own sentence outlasts the outage, and says more.
    if (isLost) problem.value = null;
    setAttempt((latest) => (latest !== sent ? latest : isLost ? { id, isLost } : null));
  }

  function labelFor(id: string): string {
    return pending && !pending.isLost ? vote.sending : about(id, shown ? "change" : "accuse");
  }

  // The cross stays on the ballot that counts until another has been sent.
  const crossed = shown ?? picked;
  return (
    <div class="screen">
      {picture}
      <div class="content">
        <Title {...story}>{!picture && <Countdown view={view} />}</Title>
        <TableQuestion view={view} />
        <Drawing view={view} suspectId={pickedId} />
        <div class="rows" role="radiogroup" aria-label={vote.choose}>
          {suspectIds.map((id) => (
            <label key={id} class={id === crossed ? "row chosen" : id === picked ? "row pencilled" : "row"}>
              <input type="radio" name="suspect" checked={id === picked} onChange={() => setPickedId(id)} />
              <Suspect view={view} id={id} />
              <span class="box">{(id === crossed || id === picked) && <Icon name="close" />}</span>
            </label>
          ))}
        </div>
        {remark && <p class="remark">{remark}</p>}
        <CaseNotes view={view} />
        <PastVotes view={view} />
      </div>
      <Footer>
        {children}
        {cast && picked === shown ? (
          <p class="aside" role="status">
            <strong>{about(cast, "cast")}</strong> {vote.canChange}
          </p>
        ) : (
          <>
            {picked && pending?.isLost && (
              <p class="refusal" role="alert">
                {about(picked, "unsent")}
              </p>
            )}
            {shown && (
              <p class="aside" role="status">
                {about(shown, "still")}
              </p>
            )}
            <Button look="danger" atOnce disabled={!picked} onTap={() => picked && send(picked)}>
              {picked ? labelFor(picked) : vote.choose}
            </Button>
          </>
        )}
      </Footer>
    </div>
  );
}
