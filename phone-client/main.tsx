import { signal } from "@preact/signals";
import { Fragment, render, type JSX } from "preact";
import { patience } from "../common/link/api.ts";
import type * as PartyScreens from "./party-screens.ts";
import { language, speakForForm, speakForParty } from "./language.ts";
import { Join } from "./screens/join.tsx";
import { asker, onlooker, player, resume, takeOfferedSeat } from "./session.ts";

const RETRY_MS = 2000;
const partyScreens = signal<typeof PartyScreens | null>(null);

function Screen(): JSX.Element {
  const rest = partyScreens.value;
  if (rest && player.value) return <rest.Party player={player.value} />;
  if (rest && onlooker.value) return <rest.Audience viewer={onlooker.value} />;
  if (rest && asker.value) return <rest.Asking viewer={asker.value} />;
  return <Join Picker={rest?.CharacterPicker} />;
}

function App(): JSX.Element {
  return (
    <Fragment key={language.value}>
      <Screen />
    </Fragment>
  );
}

/** A browser never fetches a module again once it has failed, so only a reload can make up for a lost signal. */
function reloadWhenReachable(): void {
  fetch("/healthz", { signal: patience() }).then(
    () => location.reload(),
    () => setTimeout(reloadWhenReachable, RETRY_MS),
  );
}

async function start(): Promise<void> {
  await speakForForm();
  render(<App />, document.body);
  resume();
  // After the first paint, so that nothing competes with the form.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const [screens] = await Promise.all([import("./party-screens.ts"), speakForParty()]);
  partyScreens.value = screens;
}

addEventListener("vite:preloadError", () => setTimeout(reloadWhenReachable, RETRY_MS));
addEventListener("hashchange", takeOfferedSeat);
start().catch(() => undefined);
