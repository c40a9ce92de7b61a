import { signal } from "@preact/signals";
import { Fragment, render, type JSX } from "preact";
import type * as BehindTheForm from "./behind-the-form.ts";
import { language, speakPreferred } from "./language.ts";
import { Join } from "./screens/join.tsx";
import { gallery, resume, table } from "./session.ts";

const RETRY_MS = 2000;
const behindTheForm = signal<typeof BehindTheForm | null>(null);

function Screen(): JSX.Element {
  const rest = behindTheForm.value;
  if (rest && table.value) return <rest.Party table={table.value} />;
  if (rest && gallery.value) return <rest.Audience gallery={gallery.value} />;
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
  fetch("/healthz").then(
    () => location.reload(),
    () => setTimeout(reloadWhenReachable, RETRY_MS),
  );
}

async function start(): Promise<void> {
  await speakPreferred();
  render(<App />, document.body);
  resume();
  // After the first paint, so that nothing competes with the form.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  behindTheForm.value = await import("./behind-the-form.ts");
}

addEventListener("vite:preloadError", () => setTimeout(reloadWhenReachable, RETRY_MS));
start().catch(() => undefined);
