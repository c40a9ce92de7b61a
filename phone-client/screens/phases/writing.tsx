import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { storyOf } from "../../../common/present/story.ts";
import type { Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";
import { YourTurn } from "./clues.tsx";

export default function Writing({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  if (me.awaited) return <YourTurn player={player} />;
  const story = storyOf(view, true);
  return <Waiting player={player} story={me.ready ? { ...story, headline: text.ways.clueIsIn } : story} />;
}
