import { cycled } from "../../common/cycle.ts";
import { hostControls, type Control } from "../../common/present/host-controls.ts";
import { LANGUAGE_NAMES, text } from "../../common/locales/text.ts";
import { isBetweenMatches, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { GAME_IDS, GUARDS, LANGUAGES } from "../../common/protocol/vocabulary.ts";
import type { Session } from "../session.ts";
import { play } from "../sound/cues.ts";
import { speaker } from "../sound/speaker.ts";
import { toggleFullScreen } from "./display.ts";
import { helpTopics } from "./help.ts";
import { closing, menu, type Choice, type Page } from "./menu.ts";

type PageOf = (session: Session, view: PartyView) => Page;

export function openPage(session: Session, page: PageOf): void {
  menu.open(() => (session.view ? page(session, session.view) : null));
}

function link(session: Session, label: string, page: PageOf): Choice {
  return { label, choose: () => openPage(session, page) };
}

function subPage(session: Session, title: string, choices: (Choice | false | undefined)[], notes: string[] = []): Page {
  return {
    title,
    notes,
    choices: [...choices.filter((choice) => !!choice), link(session, text.tv.menu.back, mainPage)],
  };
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

export const hostPage: PageOf = (session, view) => {
  const people = seatsOf(view, view.seatOrder).filter((seat) => !seat.bot);
  return subPage(
    session,
    text.tv.menu.chooseHost,
    people.map(({ id, name }) =>
      closing(id === view.hostId ? `${name} ★` : name, () => session.act("makeHost", { seatId: id })),
    ),
  );
};

const optionsPage: PageOf = (session, view) => {
  const labels = text.tv.menu;
  const { language } = view.settings;
  const guards = GUARDS.map((guard) => ({
    label: labels.toggle(text.guards[guard], view.guards[guard]),
    choose: () => session.act("guard", { [guard]: !view.guards[guard] }),
  }));
  return subPage(session, text.guards.title, [
    isBetweenMatches(view) && {
      label: labels.setting(text.settings.language, LANGUAGE_NAMES[language]),
      choose: () => session.act("configure", { language: cycled(LANGUAGES, language) }),
    },
    isBetweenMatches(view) && {
      label: text.packs.title,
      choose: async () => (await import("./pack-page.tsx")).openPackPage(session),
    },
    ...guards,
  ]);
};

const helpPage: PageOf = (session, view) => {
  const topics = helpTopics(session.addresses, view).map(({ title, lines }) => `${title} — ${lines.join(". ")}.`);
  return subPage(session, text.tv.menu.help, [], [...topics, text.tv.menu.keys]);
};

export function changeVolume(percent: number): void {
  speaker.setVolume(percent);
  play("done");
}

function hostChoices(session: Session, view: PartyView): (Choice | false | undefined)[] {
  const { game } = view.settings;
  const bot = seatsOf(view, view.seatOrder)
    .filter((seat) => seat.bot)
    .pop();
  const betweenMatches = [
    {
      label: text.tv.menu.setting(text.tv.menu.game, text.games[game].name),
      choose: () => session.act("configure", { game: cycled(GAME_IDS, game) }),
    },
    { label: text.controls.addBot, choose: () => session.act("addBot", {}) },
    bot && { label: text.controls.removeBot, choose: () => session.act("remove", { seatId: bot.id }) },
  ];
  return [
    ...hostControls(view).map((control) => controlChoice(session, control)),
    ...(isBetweenMatches(view) ? betweenMatches : []),
    view.hostId !== "" && link(session, text.tv.menu.chooseHost, hostPage),
    link(session, text.guards.title, optionsPage),
  ];
}

export const mainPage: PageOf = (session, view) => {
  const labels = text.tv.menu;
  const [address = "", ...others] = session.addresses;
  const choices = [
    ...(session.isHost ? hostChoices(session, view) : []),
    { label: labels.toggle(labels.sound, !speaker.isMuted), choose: () => speaker.setMuted(!speaker.isMuted) },
    { label: labels.volume(speaker.volume), choose: () => changeVolume((speaker.volume % 100) + 10) },
    closing(labels.fullScreen, toggleFullScreen),
    others.length > 0 && { label: labels.setting(labels.address, address), choose: () => session.offerNextAddress() },
    link(session, labels.help, helpPage),
    confirming(session, labels.newParty, labels.newPartyWarning, () => session.startNew()),
    closing(labels.close, () => undefined),
  ];
  return {
    title: labels.title,
    notes: session.isHost ? [] : [labels.onlyShows],
    choices: choices.filter((choice) => !!choice),
  };
};
