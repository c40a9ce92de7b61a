import type Phaser from "phaser";
import { narration } from "../common/present/narration.ts";
import { noticeText } from "../common/present/story.ts";
import { languageOf, loadLocale, text, useLocale } from "../common/locales/text.ts";
import { isNoticeFresh } from "../common/protocol/read-view.ts";
import type { Language } from "../common/protocol/vocabulary.ts";
import { keepAwake } from "../common/ui/keep-awake.ts";
import { settleNewControls } from "../common/ui/settle.ts";
import { hideCodeInAddress } from "./address-bar.ts";
import { caster, receiver } from "./cast/ends.ts";
import { castNews, directCast, drawCast } from "./cast/laptop.tsx";
import { followLaptop } from "./cast/television.ts";
import { hostDemo } from "./demo.ts";
import { hideIdleCursor } from "./remote/display.ts";
import { offerInvite } from "./remote/invite.ts";
import { aimKeysAt, listenToRemote } from "./remote/keys.ts";
import { Menu } from "./remote/menu.tsx";
import { offerPlayHere } from "./remote/play-here.ts";
import { askIfNeeded } from "./remote/prompts.ts";
import { IS_DEMO, Session } from "./session.ts";
import { restShow, startShow, type TvState } from "./show.ts";
import { speaker } from "./sound/speaker.ts";
import { tuneFor } from "./sound/tunes.ts";

/** The title card and a notice end by the clock, which only the show would otherwise watch. */
const DESK_TICK_MS = 500;

let latest: TvState | null = null;
let wantedLanguage: Language | null = null;
let language: Language | null = null;
let game: Phaser.Game | null = null;
const session = new Session(refresh);
const menu = new Menu(session);
const follower = receiver && followLaptop(receiver, session);

function announce(id: string, words: string): void {
  const region = document.getElementById(id);
  if (region && region.textContent !== words) region.textContent = words;
}

async function speak(wanted: Language): Promise<void> {
  wantedLanguage = wanted;
  const locale = await loadLocale(wanted).catch(() => null);
  if (!locale || wanted !== wantedLanguage) return;
  useLocale(locale);
  document.getElementById("show")?.setAttribute("data-if-upright", text.lobbyHelp.turnSideways);
  document.documentElement.lang = language = wanted;
  refresh();
}

function refresh(): void {
  directCast(session);
  if (game) restShow(game, caster.isAway);
  const { view, addresses, isInsideWsl, share, isLive, failure } = session;
  // The party's language, and the browser's only if there is a failure to explain and no party.
  const wanted = view?.settings.language ?? wantedLanguage ?? (failure && languageOf(navigator.languages));
  if (wanted && wanted !== wantedLanguage) void speak(wanted);
  if (!language) return;
  askIfNeeded(session, menu);
  menu.refresh();
  if (!view) return;

  const refusal = session.refusal ? text.problems[session.refusal] : castNews();
  latest = {
    view,
    language,
    addresses,
    isInsideWsl,
    share,
    isLive,
    isHost: session.isHost,
    isCast: receiver !== null,
    offersCast: caster.isOffered,
    refusal,
    isSoundBlocked: speaker.isBlocked,
  };
  hideCodeInAddress(view);
  aimKeysAt(view);
  if (!receiver) {
    offerPlayHere(view);
    offerInvite(session, menu);
  }
  speaker.setMusic(isLive ? tuneFor(view) : null);
  const code = view.guards.codeHidden ? "" : ` · ${text.roomCode} ${view.code}`;
  announce("narration", isLive ? narration(view) + code : text.reconnecting);
  const notice = refusal || (isNoticeFresh(view, session.now()) ? noticeText(view) : "");
  announce("notice", notice);
  drawCast(session, menu, notice);
  if (isLive) follower?.confirm();
}

document.getElementById("too-old")?.remove();
speaker.onChange = caster.onChange = refresh;
settleNewControls();
hideIdleCursor();
if (caster.isPossible) setInterval(() => caster.isAway && refresh(), DESK_TICK_MS);
// Some browsers allow both without waiting for a key.
speaker.wake();
if ("wakeLock" in navigator) keepAwake();
if (!receiver) {
  listenToRemote(session, menu, () => latest?.view);
  void session.open();
}
if (IS_DEMO) hostDemo(session);
// The game is left on the window for the tests and the benchmark to look into. It knows no secret.
void startShow({ latest: () => latest, now: () => session.now() }).then((started) => {
  game = started;
  Object.assign(window, { game });
  refresh();
});
