import type Phaser from "phaser";
import { LIMITS } from "../../common/protocol/limits.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { waitingText } from "../../common/present/bench.ts";
import { obstacleText } from "../../common/present/host-controls.ts";
import { packsLabel } from "../../common/present/pack-rows.ts";
import { joined } from "../../common/present/story.ts";
import { pairsSingleWords, suggestsPictures } from "../../common/present/words.ts";
import { text } from "../../common/locales/text.ts";
import { nameOf, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH, RIGHT } from "../drawing/screen.ts";
import { PhoneWait } from "../phone-wait.ts";
import { howToJoin, ontoTv, remedies } from "../remote/help.ts";
import { keyPrompt } from "../remote/next-step.ts";
import { play } from "../sound/cues.ts";
import { Beam } from "../widgets/beam.ts";
import { closedPoster, poster } from "../widgets/join-signs.ts";
import { ghost, helpCards, ledges, remedyCard } from "../widgets/lobby-signs.ts";
import { programme } from "../widgets/programme.ts";
import { LOBBY_ROOM, lobbySpots, MOST_BESIDE_HELP, spotsBesideHelp } from "../widgets/spots.ts";
import type { Look } from "../widgets/suspect.ts";
import { LOGO } from "./shared/director.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const FULL_ROW = 7;

function nextStep(view: PartyView, host: string, hasKeys: boolean): string {
  const { seatOrder, cannotStart, settings } = view;
  if (seatOrder.length === 0 && !host) return text.tv.firstIsHost;
  if (cannotStart === "too-few-players") return text.tv.needMore(LIMITS.fewestPlayers - seatOrder.length);
  if (cannotStart) return obstacleText(view);
  if (host) return (settings.cases > 0 ? text.tvNight : text.tv).hostStarts(host);
  return hasKeys ? text.tv.enterStarts : text.cast.computerStarts;
}

function masthead(scene: Phaser.Scene): Group {
  const logo = scene.textures.get(LOGO.key).getSourceImage();
  return group(scene, 70, 24, [
    logo instanceof HTMLImageElement &&
      new Picture(scene, { left: 0, top: 0, ...LOGO }, (brush) => brush.drawImage(logo, 0, 0, LOGO.width, LOGO.height)),
  ]);
}

function adviceOf(view: PartyView): string {
  if (suggestsPictures(view)) return text.words.suggestionOnTv;
  return pairsSingleWords(view) ? text.words.pairedOnTv : "";
}

/** Advice on the words takes its place. */
function tagline(scene: Phaser.Scene, advice: string): Group {
  const style = { font: "body", size: 36, width: 780, align: "left" } as const;
  const colour = advice ? PALETTE.amber : PALETTE.mist;
  return group(scene, 116, 256, [new Label(scene, 0, 0, advice || text.tv.tagline, { ...style, colour })]);
}

function status(scene: Phaser.Scene, headcount: string, step: string): Group {
  return group(scene, RIGHT - 232, 0, [
    new Label(scene, 0, 872, headcount, { font: "body", size: 32, width: 464, lines: 2, height: 62 }),
    new Label(scene, 0, 964, step, { font: "name", size: 44, width: 464, lines: 4, height: 124 }),
  ]);
}

function lookOf({ id, name, bot, connected }: NamedSeat, hostId: string): Look {
  const look: Look = connected ? { name } : { name, light: "dim", mood: "asleep" };
  if (id === hostId) return { ...look, tag: { word: text.host, look: "amber" } };
  return bot || !connected ? { ...look, tag: { word: bot ? text.computer : text.away, look: "ink" } } : look;
}

export default class Lobby extends Screen {
  private beam!: Beam;
  private slots!: Record<"invitation" | "vacancies" | "help" | "folder" | "status" | "tagline", Slot>;
  /** It outlasts the scene, which starts again after each match. */
  private wait: PhoneWait | undefined;
  private isHelping = false;

  shows({ phase }: PartyView): boolean {
    return phase === "lobby";
  }

  override builtFrom({ code }: PartyView): unknown {
    return code;
  }

  /** Under the logo, in place of its tagline. */
  override inspectorPlace(): InspectorPlace {
    return {
      figure: { left: 96, top: 196, width: 100, height: 84 },
      bubble: { left: 204, top: 224, width: 890, height: 56 },
    };
  }

  create(): void {
    this.lineup.setRoom(LOBBY_ROOM);
    masthead(this.lineup);
    this.beam = new Beam(this.lineup);
    this.slots = {
      invitation: new Slot(),
      vacancies: new Slot(),
      help: new Slot(),
      folder: new Slot(),
      status: new Slot(),
      tagline: new Slot(),
    };
  }

  override update(): void {
    if (this.needsHelp() !== this.isHelping) this.draw(this.view, this.view);
  }

  /** Only the host can mend the network, and one who locks the party or fills it with computer players expects nobody. */
  private needsHelp(): boolean {
    const { guards, seatOrder } = this.view;
    const expectsPhones =
      (this.state.isHost || this.state.isCast) && !guards.locked && seatOrder.length <= MOST_BESIDE_HELP;
    return expectsPhones && this.wait !== undefined && this.wait.isOverdue(this.now);
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    if (this.wait?.code !== view.code) this.wait = new PhoneWait(view, this.now);
    this.wait.see(view);
    const isHelping = (this.isHelping = this.needsHelp());
    const { slots } = this;
    const { addresses, isHost, isCast, offersCast } = this.state;
    const seats = seatsOf(view, view.seatOrder);
    const isGathering = seats.length < LIMITS.fewestPlayers;
    const room = isHelping ? 0 : Math.max(0, Math.min(2, FULL_ROW - seats.length));
    const ghosts = isGathering ? LIMITS.fewestPlayers - seats.length : room;
    // Until there are enough to play, they stand at the left and leave the wall to the help.
    const spots = (isGathering || isHelping ? spotsBesideHelp : lobbySpots)(seats.length + ghosts);

    this.lineup.arrange(seats, spots);
    for (const seat of seats) {
      const suspect = this.lineup.suspect(seat.id)?.wear(lookOf(seat, view.hostId));
      if (before && before.seats[seat.id]?.character !== seat.character) suspect?.dropIn();
    }
    if (before && seats.some((seat) => !before.seats[seat.id])) play("join", seats.length / 20);
    this.beam.shineOn(seats.length <= 14 ? spots[seats.length - 1] : undefined);

    slots.vacancies.show([seats.length, isHelping], () => {
      const outlines = spots
        .slice(seats.length, seats.length + ghosts)
        .map((spot, index) => ghost(this, spot, text.tv.ghosts[index] ?? ""));
      return group(this, 0, 0, [...outlines, ledges(this, spots)]).setDepth(DEPTH.furniture);
    });
    const closed = view.guards.codeHidden ? text.tv.codeHidden : view.guards.locked && text.tv.locked;
    const topics = isGathering
      ? [...(isCast ? [] : [ontoTv(this.state, view, offersCast)]), ...(closed ? [] : [howToJoin(this.state)])]
      : null;
    const remedy = isHelping && remedies(this.state, view.guards.codeHidden);
    slots.help.show(remedy || topics, () => {
      const cards = remedy ? remedyCard(this, remedy) : topics && helpCards(this, topics);
      return cards && cards.setDepth(DEPTH.cards);
    });
    slots.invitation.show([addresses, closed], () =>
      (closed ? closedPoster(this, closed) : poster(this, addresses[0] ?? "", view.code)).setDepth(DEPTH.cards),
    );
    slots.folder.show([view.settings, view.rules, view.split, packsLabel(view), seats.length, isHost], () =>
      programme(this, view, isHost),
    );
    slots.tagline.show(adviceOf(view), () => tagline(this.lineup, adviceOf(view)));
    const [advice, prompt] = [nextStep(view, nameOf(view, view.hostId), isHost), isHost && keyPrompt(view, this.now)];
    const step = prompt ? joined(advice.replace(/\.$/, ""), prompt) : advice;
    const headcount = joined(
      text.story.seated(seats.length),
      waitingText(view),
      view.audience.size > 0 && text.audience.size(view.audience.size),
    );
    slots.status.show([headcount, step], () => status(this, headcount, step));
  }
}
