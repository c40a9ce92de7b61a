import "./old-browsers.ts";
import { narration, noticeText } from "../common/locales/story.ts";
import { text } from "../common/locales/text.ts";
import { noticeTimeLeft } from "../common/protocol/read-view.ts";
import type { Problem } from "../common/protocol/refusals.ts";
import { hideIdleCursor, keepAwake } from "./remote/display.ts";
import { listenToRemote } from "./remote/keys.ts";
import { menu } from "./remote/menu.ts";
import { problemPage } from "./remote/pages.ts";
import type { Broadcast } from "./scenes/act.ts";
import { Session } from "./session.ts";
import { startShow } from "./show.ts";
import { speaker } from "./sound/speaker.ts";

let latest: Broadcast | null = null;
let shownFailure: Problem | null = null;
const session = new Session(refresh);

function announce(id: string, words: string): void {
  const region = document.getElementById(id);
  if (region && region.textContent !== words) region.textContent = words;
}

function refresh(): void {
  const { view, addresses, isLive, failure } = session;
  if (failure !== shownFailure) menu.open(failure && (() => problemPage(session, failure)));
  shownFailure = failure;
  menu.refresh();
  if (!view) return;

  const refusal = session.refusal ? text.problems[session.refusal] : "";
  latest = { view, addresses, isLive, refusal, isSoundBlocked: speaker.isBlocked };
  speaker.setMusic(isLive && !view.paused && view.phase !== "reveal" && view.phase !== "guess");
  announce("narration", isLive ? `${narration(view)} · ${text.roomCode} ${view.code}` : text.reconnecting);
  announce("notice", refusal || (noticeTimeLeft(view, session.now()) > 0 ? noticeText(view.notice) : ""));
}

document.getElementById("too-old")?.remove();
speaker.onChange = refresh;
listenToRemote(session);
hideIdleCursor();
// Some browsers allow both without waiting for a key.
speaker.wake();
if ("wakeLock" in navigator) keepAwake();
void session.open();
// The game is left on the window for the tests and the benchmark to look into. It knows no secret.
void startShow({ latest: () => latest, now: () => session.now() }).then((game) => Object.assign(window, { game }));
