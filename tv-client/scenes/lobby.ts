import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse } from "../../common/art/shapes.ts";
import { packsLabel } from "../../common/present/settings.ts";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, paintShapes, sheet } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH, MARGIN, RIGHT } from "../drawing/screen.ts";
import { helpTopics } from "../remote/help.ts";
import { play } from "../sound/cues.ts";
import { backdrop } from "../widgets/backdrop.ts";
import { Beam } from "../widgets/beam.ts";
import { indexCard, wordCard } from "../widgets/index-card.ts";
import { closedPoster, poster } from "../widgets/join-signs.ts";
import { LOBBY_ROOM, lobbySpots, type Spot } from "../widgets/spots.ts";
import { Troupe } from "../widgets/troupe.ts";
import type { Act } from "./act.ts";
import { LOGO } from "./stage.ts";

const FEWEST_PLAYERS = 3;
const FULL_ROW = 7;
const GHOST = `${ellipse(0, -290, 54)}M-40-240Q-66-232-64-196L-58-50H-34V0H-10V-50H10V0H34V-50H58L64-196Q66-232 40-240`;

function ghost(scene: Phaser.Scene, { x, y }: Spot, invitation: string): Group {
  const outline = new Picture(scene, { left: -70, top: -350, width: 140, height: 356 }, (brush) => {
    brush.setLineDash([12, 10]);
    paintShapes(brush, [{ d: GHOST, fill: PALETTE.floor, stroke: PALETTE.mist, width: 4 }]);
  });
  return group(scene, x, y, [
    outline,
    new Label(scene, 0, -290, "?", { font: "headline", size: 76, width: 80, colour: PALETTE.mist }),
    new Label(scene, 0, -150, invitation, { font: "name", size: 36, width: 108, lines: 2 }),
  ]);
}

function helpCards(scene: Phaser.Scene, addresses: string[], view: PartyView): Group {
  const [width, height] = [680, 238];
  const cards = helpTopics(addresses, view).map(({ title, lines }, place) => {
    const card = indexCard(scene, { x: 0, y: place * (height + 16), width, height }, title).setAngle(0);
    let top = -height / 2 + 62;
    for (const words of lines) {
      const label = new Label(scene, 22 - width / 2, 0, words, {
        font: "body",
        size: 30,
        width: width - 44,
        lines: 2,
        colour: PALETTE.ink,
        align: "left",
      });
      card.add(label.setY(top + label.extent.height / 2));
      top += label.extent.height + 7;
    }
    return card;
  });
  return group(scene, 990, 436, cards);
}

function caseFolder(scene: Phaser.Scene, view: PartyView): Group {
  const { settings } = view;
  const game = text.games[settings.game];
  const showsSplit = settings.game === "infiltrators" && view.seatOrder.length >= FEWEST_PLAYERS;
  const laps = settings.game !== "infiltrators" && settings.laps > 1 && ` ×${settings.laps}`;
  const cards = [
    [text.settings.packs, packsLabel(view)],
    [text.settings.clues, text.settings.clueModes[settings.clues] + (laps || "")],
    [text.settings.turn, text.settings.turnLength(settings.turnSeconds)],
  ] as const;
  return group(scene, MARGIN, 0, [
    sheet(scene, 1232, 260, PALETTE.folder).setPosition(616, 984),
    new Label(scene, 28, 884, joined(text.tv.tonight, showsSplit ? text.split(view.split) : game.pitch), {
      font: "body",
      size: 32,
      width: 1170,
      colour: PALETTE.desk,
      align: "left",
    }),
    new Label(scene, 28, 968, game.name, {
      font: "headline",
      size: 92,
      width: 440,
      colour: PALETTE.ink,
      align: "left",
      upper: true,
    }),
    ...cards.map(([lead, value], index) =>
      wordCard(scene, { x: 604 + index * 244, y: 972, width: 232, height: 120 }, lead, value, 46),
    ),
  ]).setDepth(DEPTH.cards);
}

function nextStep({ seatOrder, cannotStart }: PartyView, host: string): string {
  if (seatOrder.length === 0) return text.tv.firstIsHost;
  if (cannotStart === "too-few-players") return text.tv.needMore(FEWEST_PLAYERS - seatOrder.length);
  return cannotStart ? text.problems[cannotStart] : host ? text.tv.hostStarts(host) : text.tv.enterStarts;
}

function ledges(scene: Phaser.Scene, spots: Spot[]): Group {
  const shelf = (y: number): Picture =>
    drawing(scene, { left: 0, top: -2, width: 1260, height: 14 }, [
      { d: box(2, 0, 1256, 10, 3), fill: PALETTE.deskEdge, stroke: PALETTE.ink, width: 3 },
    ]).setY(y);
  return group(
    scene,
    82,
    0,
    Array.from(new Set(spots.filter((spot) => spot.bust).map((spot) => spot.y)), shelf),
  ).setDepth(DEPTH.desk);
}

export const lobby: Act = (scene) => {
  backdrop(scene, LOBBY_ROOM);
  const logo = scene.textures.get(LOGO.key).getSourceImage();
  group(scene, 70, 24, [
    logo instanceof HTMLImageElement &&
      new Picture(scene, { left: 0, top: 0, ...LOGO }, (brush) => brush.drawImage(logo, 0, 0, LOGO.width, LOGO.height)),
    new Label(scene, 46, 232, text.tv.tagline, {
      font: "body",
      size: 36,
      width: 740,
      colour: PALETTE.mist,
      align: "left",
    }),
  ]);
  const [troupe, beam] = [new Troupe(scene), new Beam(scene)];
  const [invitation, vacancies, help, folder, status] = [new Slot(), new Slot(), new Slot(), new Slot(), new Slot()];

  return {
    draw({ view, addresses }, before) {
      const seats = seatsOf(view, view.seatOrder);
      const isGathering = seats.length < FEWEST_PLAYERS;
      const ghosts = isGathering ? FEWEST_PLAYERS - seats.length : Math.max(0, Math.min(2, FULL_ROW - seats.length));
      // Until there are enough to play, they stand at the left and leave the wall to the help.
      const spots = lobbySpots(isGathering ? FULL_ROW : seats.length + ghosts);
      const newest = seats.find((seat) => before && !before.seats[seat.id]);

      troupe.arrange(seats, spots);
      for (const seat of seats) {
        const isHost = seat.id === view.hostId;
        const suspect = troupe.suspect(seat.id)?.wear({
          name: seat.name,
          light: seat.connected ? "plain" : "dim",
          mood: seat.connected ? "idle" : "asleep",
          tag: isHost
            ? { word: text.host, look: "amber" }
            : seat.bot
              ? { word: text.computer, look: "ink" }
              : seat.connected
                ? undefined
                : { word: text.away, look: "ink" },
        });
        if (before && before.seats[seat.id]?.character !== seat.character) suspect?.dropIn();
      }
      if (newest) play("join", seats.length / 20);
      beam.shineOn(seats.length <= 14 ? spots[seats.length - 1] : undefined);

      vacancies.show(seats.length, () => {
        const outlines = spots
          .slice(seats.length, seats.length + ghosts)
          .map((spot, index) => ghost(scene, spot, text.tv.ghosts[index] ?? ""));
        return group(scene, 0, 0, [...outlines, ledges(scene, spots)]).setDepth(DEPTH.desk);
      });
      help.show(isGathering && [addresses, view.guards], () =>
        isGathering ? helpCards(scene, addresses, view).setDepth(DEPTH.cards) : null,
      );
      const closed = view.guards.codeHidden ? text.tv.codeHidden : view.guards.locked && text.tv.locked;
      invitation.show([addresses, closed], () =>
        (closed ? closedPoster(scene, closed) : poster(scene, addresses[0] ?? "", view.code)).setDepth(DEPTH.cards),
      );
      folder.show([view.settings, view.split, packsLabel(view)], () => caseFolder(scene, view));
      const step = nextStep(view, nameOf(view, view.hostId));
      status.show([step, seats.length, view.audience.size], () =>
        group(scene, RIGHT - 232, 0, [
          new Label(
            scene,
            0,
            872,
            joined(text.story.seated(seats.length), view.audience.size > 0 && text.audience.size(view.audience.size)),
            { font: "body", size: 32, width: 464, lines: 2, height: 62 },
          ),
          new Label(scene, 0, 964, step, { font: "name", size: 44, width: 464, lines: 4, height: 124 }),
        ]),
      );
    },
  };
};
