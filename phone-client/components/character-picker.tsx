import type { JSX } from "preact";
import { cycled } from "../../common/cycle.ts";
import { text } from "../../common/locales/text.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { Spotlight } from "../../common/ui/figure.tsx";
import { IconButton } from "../../common/ui/icon.tsx";

interface Props {
  character: Character;
  name: string;
  taken?: Character[];
  onPick: (character: Character) => unknown;
}

export function CharacterPicker({ character, name, taken = [], onPick }: Props): JSX.Element {
  const choices = CHARACTERS.filter((choice) => choice === character || !taken.includes(choice));
  const turn = (by: number): unknown => onPick(cycled(choices, character, by));
  return (
    <Spotlight character={character}>
      <p class="placard">{name}</p>
      <div class="picker">
        <IconButton icon="left" label={text.phone.join.previousCharacter} onTap={() => turn(-1)} />
        <span class="for-readers" aria-live="polite">
          {text.characters[character]}
        </span>
        <IconButton icon="right" label={text.phone.join.nextCharacter} onTap={() => turn(1)} />
      </div>
    </Spotlight>
  );
}
