import type { JSX } from "preact";
import { packsLabel } from "../../common/present/settings.ts";
import { LANGUAGE_NAMES, text } from "../../common/locales/text.ts";
import type { Settings } from "../../common/protocol/settings.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { hasBots } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { CLUE_MODES, GAME_IDS, LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { act } from "../session.ts";
import { SheetLink } from "../sheets/sheet.tsx";
import { Stepper, Switch } from "./controls.tsx";
import { Icon } from "./icon.tsx";

const TURN_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 0];

const configure = (change: Partial<Settings>): unknown => act("configure", change);
const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function Games({ settings }: PartyView): JSX.Element {
  return (
    <div class="rows" role="group" aria-label={text.phone.lobby.pickGame}>
      {GAME_IDS.map((game) => (
        <button
          type="button"
          class={game === settings.game ? "row game chosen" : "row game"}
          aria-pressed={game === settings.game}
          onClick={() => configure({ game })}
        >
          <span class="who">
            <span class="name">{text.games[game].name}</span> <span class="note">{text.games[game].pitch}</span>
          </span>
          <span class="tick">{game === settings.game && <Icon name="check" />}</span>
        </button>
      ))}
    </div>
  );
}

function Packs(view: PartyView): JSX.Element {
  const chosen = view.settings.packs.filter((id) => view.packs.some((pack) => pack.id === id));
  const left = view.packs.reduce(
    (sum, { id, unplayed }) => sum + (chosen.length === 0 || chosen.includes(id) ? unplayed : 0),
    0,
  );
  return (
    <details>
      <summary>
        {text.settings.packs}{" "}
        <span class="value">
          {packsLabel(view)} <small>{text.phone.lobby.unplayed(left)}</small>
        </span>
      </summary>
      <SheetLink to="packs" />
      <Switch label={text.settings.allPacks} on={chosen.length === 0} onChange={() => configure({ packs: [] })} />
      {view.packs.map(({ id, name, unplayed }) => (
        <Switch
          key={id}
          label={name}
          note={text.phone.lobby.unplayed(unplayed)}
          on={chosen.includes(id)}
          onChange={(on) => configure({ packs: on ? [...chosen, id] : chosen.filter((other) => other !== id) })}
        />
      ))}
    </details>
  );
}

/** The host's choice of game and settings. */
export function Setup({ view }: { view: PartyView }): JSX.Element {
  const { settings } = view;
  const labels = text.settings;
  const isInfiltrators = settings.game === "infiltrators";
  const toggle = (setting: "amnesiac" | "secondImpostor" | "categoryHint" | "showVoters"): JSX.Element => (
    <Switch label={labels[setting]} on={settings[setting]} onChange={(on) => configure({ [setting]: on })} />
  );
  return (
    <>
      <Games {...view} />
      <div class="settings">
        {isInfiltrators ? (
          <>
            <Stepper
              label={labels.infiltrators}
              value={settings.infiltrators}
              values={upTo(0, LIMITS.infiltrators)}
              show={String}
              onChange={(infiltrators) => configure({ infiltrators })}
            />
            {toggle("amnesiac")}
            {view.cannotStart !== "too-few-players" && <output class="split">{text.split(view.split)}</output>}
          </>
        ) : (
          <Stepper
            label={labels.laps}
            value={settings.laps}
            values={upTo(1, LIMITS.laps)}
            show={String}
            onChange={(laps) => configure({ laps })}
          />
        )}
        {hasBots(view) ? (
          <p class="split">{text.botsNote}</p>
        ) : (
          <Stepper
            label={labels.clues}
            value={settings.clues}
            values={CLUE_MODES}
            show={(mode) => labels.clueModes[mode]}
            onChange={(clues) => configure({ clues })}
          />
        )}
        <Stepper
          label={labels.turn}
          value={settings.turnSeconds}
          values={TURN_SECONDS}
          show={labels.turnLength}
          onChange={(turnSeconds) => configure({ turnSeconds })}
        />
        <Stepper
          label={labels.language}
          value={settings.language}
          values={LANGUAGES}
          show={(language) => LANGUAGE_NAMES[language]}
          onChange={(language) => configure({ language })}
        />
        <Packs {...view} />
        <details>
          <summary>{text.phone.lobby.houseRules}</summary>
          {!isInfiltrators && toggle("secondImpostor")}
          {!isInfiltrators && toggle("categoryHint")}
          {toggle("showVoters")}
        </details>
      </div>
    </>
  );
}
