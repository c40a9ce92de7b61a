import { hostControls, type Control } from "../../common/locales/host-controls.ts";
import { text } from "../../common/locales/text.ts";
import { isBetweenMatches, seatsOf } from "../../common/protocol/read-view.ts";
import type { Problem } from "../../common/protocol/refusals.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { GAME_IDS } from "../../common/protocol/vocabulary.ts";
import type { Session } from "../session.ts";
import { play } from "../sound/cues.ts";
import { speaker } from "../sound/speaker.ts";
import { toggleFullScreen } from "./display.ts";
import { helpTopics } from "./help.ts";
import { menu, type Choice, type Page } from "./menu.ts";

type PageOf = (session: Session, view: PartyView) => Page;

export function openPage(session: Session, page: PageOf): void {
  menu.open(() => (session.view ? page(session, session.view) : null));
}

function closing(label: string, choose: () => unknown): Choice {
  return { label, choose: () => [menu.open(null), choose()] };
}

function link(session: Session, label: string, page: PageOf): Choice {
  return { label, choose: () => openPage(session, page) };
}

/** Cancel comes first, so that a second press of OK throws nothing away. */
function confirming(session: Session, label: string, warning: string, choose: () => unknown): Choice {
  return link(session, label, () => ({
    title: label,
    notes: [warning],
    choices: [link(session, text.controls.cancel, mainPage), closing(label, choose)],
  }));
}

function controlChoice(session: Session, { label, name, fields, warning }: Control): Choice {
  const choose = (): unknown => session.act(name, fields);
  return warning ? confirming(session, label, warning, choose) : closing(label, choose);
}

export const hostPage: PageOf = (session, view) => ({
  title: text.tv.menu.chooseHost,
  choices: [
    ...seatsOf(view, view.seatOrder).map(({ id, name }) =>
      closing(id === view.hostId ? `${name} ★` : name, () => session.act("makeHost", { seatId: id })),
    ),
    link(session, text.tv.menu.back, mainPage),
  ],
});

const helpPage: PageOf = (session, view) => ({
  title: text.tv.menu.help,
  notes: [
    ...helpTopics(session.addresses, view.code).map(({ title, lines }) => `${title} — ${lines.join(". ")}.`),
    text.tv.menu.keys,
  ],
  choices: [link(session, text.tv.menu.back, mainPage)],
});

export function changeVolume(percent: number): void {
  speaker.setVolume(percent);
  play("done");
}

function hostChoices(session: Session, view: PartyView): (Choice | false)[] {
  const { game } = view.settings;
  const nextGame = GAME_IDS[(GAME_IDS.indexOf(game) + 1) % GAME_IDS.length];
  return [
    ...hostControls(view).map((control) => controlChoice(session, control)),
    isBetweenMatches(view) && {
      label: text.tv.menu.game(text.games[game].name),
      choose: () => session.act("configure", { game: nextGame }),
    },
    view.seatOrder.length > 0 && link(session, text.tv.menu.chooseHost, hostPage),
  ];
}

export const mainPage: PageOf = (session, view) => {
  const labels = text.tv.menu;
  const [address = "", ...others] = session.addresses;
  const choices = [
    ...(session.isHost ? hostChoices(session, view) : []),
    { label: labels.sound(!speaker.isMuted), choose: () => speaker.setMuted(!speaker.isMuted) },
    { label: labels.volume(speaker.volume), choose: () => changeVolume((speaker.volume % 100) + 10) },
    closing(labels.fullScreen, toggleFullScreen),
    others.length > 0 && { label: labels.address(address), choose: () => session.offerNextAddress() },
    link(session, labels.help, helpPage),
    confirming(session, labels.newParty, labels.newPartyWarning, () => session.startNew()),
    closing(labels.close, () => undefined),
  ];
  return {
    title: labels.title,
    notes: session.isHost ? [] : [labels.onlyShows],
    choices: choices.filter((choice) => choice !== false),
  };
};

export function problemPage(session: Session, problem: Problem): Page {
  return {
    title: text.title,
    notes: [text.problems[problem]],
    choices: [
      closing(text.tv.tryAgain, () => session.open()),
      closing(text.tv.menu.newParty, () => session.startNew()),
    ],
    insists: true,
  };
}
