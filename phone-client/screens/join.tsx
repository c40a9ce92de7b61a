import { signal } from "@preact/signals";
import type { JSX } from "preact";
import logo from "../../common/art/logo.svg";
import { recall, remember } from "../../common/link/storage.ts";
import { text } from "../../common/locales/text.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { LONGEST_CODE } from "../../common/protocol/room-code.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { codeInAddress, IS_BESIDE_TV } from "../address-bar.ts";
import { Button } from "../components/button.tsx";
import type { CharacterPicker } from "../components/character-picker.tsx";
import { Footer } from "../components/footer.tsx";
import { Field, Form } from "../components/form.tsx";
import { LanguageSelect } from "../components/language-select.tsx";
import { join, joining, problem, startParty, watch, type Guest } from "../session.ts";

const ASKS_FOR_CODE = !IS_BESIDE_TV || !codeInAddress();

function firstCharacter(): Character {
  const last = CHARACTERS.find((character) => character === recall("character"));
  return last ?? CHARACTERS[Math.floor(Math.random() * CHARACTERS.length)] ?? "fox";
}

// Outside the form, so that what was typed outlasts a change of language or a lost seat.
const code = signal(codeInAddress());
const name = signal(recall("name"));
const character = signal(firstCharacter());

function asGuest(enter: (guest: Guest) => Promise<void>): void {
  if (!name.value.trim()) {
    problem.value = "name-missing";
    return;
  }
  remember("name", name.value);
  remember("character", character.value);
  void enter({ name: name.value, character: character.value });
}

const takeSeat = (reclaim: boolean): void => asGuest((guest) => join(code.value, { ...guest, reclaim }));
const justWatch = (): unknown => watch(code.value);

function Actions(): JSX.Element {
  const labels = text.form;
  const isBusy = joining.value;
  return (
    <>
      {problem.value === "name-taken" && (
        <Button look="quiet" onTap={() => takeSeat(true)}>
          {labels.reclaim}
        </Button>
      )}
      {problem.value === "party-full" && (
        <Button look="quiet" onTap={justWatch}>
          {labels.watchInstead}
        </Button>
      )}
      <Button key="submit" disabled={isBusy}>
        {isBusy ? labels.joining : labels.submit}
      </Button>
    </>
  );
}

export function Join({ Picker }: { Picker: typeof CharacterPicker | undefined }): JSX.Element {
  const labels = text.form;
  return (
    <main>
      <Form onSend={() => takeSeat(false)}>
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
        <Footer>
          {ASKS_FOR_CODE && <Field label={text.roomCode} value={code} maxLength={LONGEST_CODE * 2} kind="code" />}
          <Field label={labels.name} value={name} maxLength={LIMITS.nameLength} kind="name" />

          <Actions />
          <div class="links optional">
            <Button look="plain" onTap={code.value ? justWatch : () => asGuest(startParty)}>
              {code.value ? labels.watch : labels.noTv}
            </Button>
            <LanguageSelect />
          </div>
        </Footer>
      </Form>
    </main>
  );
}
