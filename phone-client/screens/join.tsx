import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import logo from "../../common/art/logo.svg";
import { recall, remember } from "../../common/link/storage.ts";
import { text } from "../../common/locales/text.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { CODE_LENGTH } from "../../common/protocol/room-code.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { Button } from "../components/button.tsx";
import { Footer } from "../components/footer.tsx";
import { Field, Form } from "../components/form.tsx";
import { behindTheForm, codeInAddress, isJoining, join, problem, startParty, type Guest } from "../session.ts";

function firstCharacter(): Character {
  const last = CHARACTERS.find((character) => character === recall("character"));
  return last ?? CHARACTERS[Math.floor(Math.random() * CHARACTERS.length)] ?? "fox";
}

export function Join(): JSX.Element {
  const code = useSignal(codeInAddress());
  const name = useSignal(recall("name"));
  const character = useSignal(firstCharacter());
  const Picker = behindTheForm.value?.CharacterPicker;
  const labels = text.phone.join;

  function asGuest(enter: (guest: Guest) => Promise<void>): void {
    if (!name.value.trim()) {
      problem.value = "name-missing";
      return;
    }
    remember("name", name.value);
    remember("character", character.value);
    void enter({ name: name.value, character: character.value });
  }

  return (
    <main>
      <Form onSend={() => asGuest((guest) => join(code.value, guest))}>
        <h1 class="logo">
          <img src={logo} alt={text.title} width="1010" height="230" />
        </h1>
        {Picker ? (
          <Picker
            character={character.value}
            name={name.value.trim() || labels.you}
            onPick={(picked) => (character.value = picked)}
          />
        ) : (
          <div class="spotlight" />
        )}
        <div class="panel">
          <Field label={text.roomCode} value={code} maxLength={CODE_LENGTH * 3} kind="code" />
          <Field label={labels.name} value={name} maxLength={LIMITS.nameLength} kind="name" />
        </div>
        <Footer>
          <Button disabled={isJoining.value}>{isJoining.value ? labels.joining : labels.submit}</Button>
          {!codeInAddress() && (
            <Button look="plain" disabled={isJoining.value} onTap={() => asGuest(startParty)}>
              {labels.noTv}
            </Button>
          )}
        </Footer>
      </Form>
    </main>
  );
}
