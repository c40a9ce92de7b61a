import { narration } from "../common/present/narration.ts";
import { noticeText } from "../common/present/story.ts";
import { languageOf, loadLocale, text, useLocale } from "../common/locales/text.ts";
import { isNoticeFresh } from "../common/protocol/read-view.ts";
import type { Language } from "../common/protocol/vocabulary.ts";
import { keepAwake } from "../common/ui/keep-awake.ts";
import { settleNewControls } from "../common/ui/settle.ts";
import { hostDemo } from "./demo.ts";
import { hideIdleCursor } from "./remote/display.ts";
import { aimKeysAt, listenToRemote } from "./remote/keys.ts";
import { Menu } from "./remote/menu.tsx";
import { offerPlayHere } from "./remote/play-here.ts";
import { askIfNeeded } from "./remote/prompts.ts";
import { IS_DEMO, Session } from "./session.ts";
import { startShow, type TvState } from "./show.ts";
import { speaker } from "./sound/speaker.ts";
import { tuneFor } from "./sound/tunes.ts";

let latest: TvState | null = null;
let wantedLanguage: Language | null = null;
let language: Language | null = null;
const session = new Session(refresh);
const menu = new Menu(session);

function announce(id: string, words: string): void {
  const region = document.getElementById(id);
  if (region && region.textContent !== words) region.textContent = words;
}

async function speak(wanted: Language): Promise<void> {
  wantedLanguage = wanted;
  const locale = await loadLocale(wanted).catch(() => null);
  if (!locale || wanted !== wantedLanguage) return;
  useLocale(locale);
  document.documentElement.lang = language = wanted;
  refresh();
}

function refresh(): void {
  const { view, addresses, isInsideWsl, isLive, failure } = session;
  // The party's language, and the browser's only if there is a failure to explain and no party.
  const wanted = view?.settings.language ?? wantedLanguage ?? (failure && languageOf(navigator.languages));
  if (wanted && wanted !== wantedLanguage) void speak(wanted);
  if (!language) return;
  askIfNeeded(session, menu);
  menu.refresh();
  if (!view) return;

  const refusal = session.refusal ? text.problems[session.refusal] : "";
  latest = {
    view,
    language,
    addresses,
    isInsideWsl,
    isLive,
    isHost: session.isHost,
    refusal,
    isSoundBlocked: speaker.isBlocked,
  };
  aimKeysAt(view);
  offerPlayHere(view);
  speaker.setMusic(isLive ? tuneFor(view) : null);
  const code = view.guards.codeHidden ? "" : ` · ${text.roomCode} ${view.code}`;
  announce("narration", isLive ? narration(view) + code : text.reconnecting);
  announce("notice", refusal || (isNoticeFresh(view, session.now()) ? noticeText(view) : ""));
}

document.getElementById("too-old")?.remove();
speaker.onChange = refresh;
settleNewControls();
listenToRemote(session, menu, () => latest?.view);
hideIdleCursor();
// Some browsers allow both without waiting for a key.
speaker.wake();
if ("wakeLock" in navigator) keepAwake();
void session.open();
if (IS_DEMO) hostDemo(session);
// The game is left on the window for the tests and the benchmark to look into. It knows no secret.
void startShow({ latest: () => latest, now: () => session.now() }).then((game) => Object.assign(window, { game }));
