import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import type { GameId } from "../../common/protocol/vocabulary.ts";

export function Help({ game }: { game: GameId }): JSX.Element {
  return (
    <div class="prose">
      <h3>{text.games[game].name}</h3>
      <ol>
        {text.games[game].rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ol>
      <h3>{text.phone.menu.tips}</h3>
      <dl>
        {text.tips.map(({ topic, tip }) => (
          <>
            <dt>{topic}</dt>
            <dd>{tip}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}
