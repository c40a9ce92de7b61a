import { text } from "../../common/locales/text.ts";
import { addBotControl, hostMenu, removeBotControl } from "../../common/present/host-menu.ts";
import { control, note, offered } from "../../common/present/rows.ts";
import { ownPacksPage } from "../../common/present/pack-rows.ts";
import { isBetweenMatches, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { POINT_KINDS, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { caster } from "../cast/ends.ts";
import type { Session } from "../session.ts";
import { play } from "../sound/cues.ts";
import { speaker } from "../sound/speaker.ts";
import { localVoice, voice } from "../sound/voice.ts";
import { declarePage } from "./declare.ts";
import { toggleFullScreen } from "./display.ts";
import { ontoTv, remedies } from "./help.ts";
import { invitePage } from "./invite.ts";
import { choice, confirmation, page, type MenuPage, type MenuRow } from "./page.ts";
import { playHere } from "./play-here.ts";

export function changeVolume(percent: number): void {
  speaker.setVolume(percent);
  play("done");
}

export function hostPage(view: PartyView): MenuPage {
  const people = seatsOf(view, view.seatOrder).filter((seat) => !seat.bot);
  const rows = people.map(({ id, name }) =>
    control(id === view.hostId ? `${name} ★` : name, "makeHost", { seatId: id }),
  );
  return page("choose-host", text.tv.menu.chooseHost, rows);
}

export function newPartyPage(session: Session, view: PartyView): MenuPage {
  const { newParty, newPartyWarning, packsStay, packsStayInMatch } = text.tv.menu;
  const own = session.isHost ? view.packs.filter((pack) => pack.own) : [];
  // During a match a pack would give the word away, so the server keeps it back.
  const [advice, downloads] = isBetweenMatches(view) ? [packsStay, own] : [packsStayInMatch, []];
  return confirmation("new-party", newParty, own.length > 0 ? [newPartyWarning, advice] : [newPartyWarning], [
    choice(newParty, () => session.startNew()),
    ...downloads.map((pack) =>
      choice(text.packs.download(pack.name), () => session.download(pack), { id: pack.id, stays: true }),
    ),
  ]);
}

/** Quicker ways, for a remote, to what lies deeper in the host's menu. */
function shortcuts(view: PartyView): MenuRow[] {
  const isFree = isBetweenMatches(view);
  const bot = seatsOf(view, view.seatOrder)
    .filter((seat) => seat.bot)
    .pop();
  // One id whichever computer player is last, so that presses can follow each other.
  const removeBot = bot && { ...removeBotControl(view, bot, text.controls.removeBot), id: "remove-bot" };
  return offered<MenuRow>([
    isFree && ownPacksPage(),
    view.hostId !== "" && hostPage(view),
    view.hostMay.includes("addBot") && addBotControl(),
    isFree && removeBot,
  ]);
}

export function helpPage(session: Session, view: PartyView): MenuPage {
  const { help } = text.tvNight;
  const { points, double, doubleRule } = text.night;
  const explained = ({ name, rule }: { name: string; rule: string }): MenuRow => ({
    kind: "term",
    id: name,
    name,
    rule,
  });
  const topics = [ontoTv(session, view), remedies(session, view.guards.codeHidden)].map(
    ({ title, lines }) => `${title} — ${lines.join(". ")}.`,
  );
  const keys = [text.tv.menu.keys, text.classroom.strikeKey, ...(caster.isPossible ? [text.cast.key] : [])];
  return page("help", text.tv.menu.help, [
    ...topics.map(note),
    note(`${help.keys} — ${keys.join(" ")}`),
    page(
      "twists",
      help.twists,
      TWIST_IDS.map((id) => explained(text.twists[id])),
    ),
    page(
      "points",
      help.points,
      [...POINT_KINDS.map((kind) => points[kind]), { name: double, rule: doubleRule }].map(explained),
    ),
  ]);
}

/** Offered even while the browser sees no television, since its own list looks again and says what it finds. */
function castRow(): MenuRow | false {
  if (caster.isAway) return choice(text.cast.stop, () => caster.stop());
  return caster.isPossible && choice(text.cast.start, () => caster.start());
}

function screenRows(session: Session, view: PartyView): MenuRow[] {
  const labels = text.tv.menu;
  const [address = "", ...others] = session.addresses;
  const staying = (id: string, label: string, choose: () => unknown): MenuRow =>
    choice(label, choose, { id, stays: true });
  return offered<MenuRow>([
    invitePage(session, view),
    staying("sound", labels.toggle(labels.sound, !speaker.isMuted), () => speaker.setMuted(!speaker.isMuted)),
    staying("volume", labels.volume(speaker.volume), () => changeVolume((speaker.volume % 100) + 10)),
    // The browser's voice cannot be cast.
    !caster.isAway &&
      view.guards.inspector &&
      localVoice(view.settings.language) &&
      staying("read-aloud", labels.toggle(text.inspector.readAloud, voice.readsAloud), () =>
        voice.setReadsAloud(!voice.readsAloud),
      ),
    choice(labels.fullScreen, toggleFullScreen),
    castRow(),
    choice(text.tv.playHere, () => playHere(view.code, view.guards.codeHidden)),
    // It picks the address of the QR code, which is hidden too.
    !view.guards.codeHidden &&
      others.length > 0 &&
      staying("address", labels.setting(labels.address, address), () => session.offerNextAddress()),
    helpPage(session, view),
    newPartyPage(session, view),
  ]);
}

export function mainPage(session: Session, view: PartyView): MenuPage {
  const { title, onlyShows, thisScreen } = text.tv.menu;
  const forParty = session.isHost
    ? [...offered([declarePage(view)]), ...hostMenu(view), ...shortcuts(view)]
    : [note(onlyShows)];
  return page("main", title, [
    ...forParty,
    { kind: "heading", id: "screen", label: thisScreen },
    ...screenRows(session, view),
  ]);
}
