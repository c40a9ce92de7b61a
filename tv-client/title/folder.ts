import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, inked, line, star } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, standings } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { TwistId } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, sheet, SHADOW } from "../drawing/paint.ts";
import { around, type Picture } from "../drawing/picture.ts";
import { avatar } from "../widgets/figure.ts";
import { disc } from "../widgets/stamp.ts";
import { timesTwo } from "../widgets/times-two.ts";

const [WIDTH, HEIGHT] = [1010, 570];
const CARD = { x: 650, y: 670, width: 900, height: 262 };

/** The case's number, game and pitch. The last case comes in a black folder. */
export function folder(scene: Phaser.Scene, { game, night }: PartyView): Group {
  const [left, top] = [-WIDTH / 2, -HEIGHT / 2];
  const isLast = night.double;
  const [cover, ink, pitch] = isLast
    ? ["#1B262D", PALETTE.amber, PALETTE.cream]
    : [PALETTE.folder, PALETTE.ink, PALETTE.desk];
  const number = night.cases > 0 ? text.night.caseOf(night.number, night.cases) : text.tvNight.nextCase;
  const style = { font: "headline", align: "left", upper: true } as const;
  const tab = new Label(scene, left + 36, top - 80, isLast ? text.tvNight.lastCase : number, {
    ...style,
    size: 88,
    width: 700,
    colour: PALETTE.ink,
  });
  const back = `M${left} 0V${top - 120}q0-14 14-14h${tab.extent.width + 50}q14 0 20 12l46 92H${-left - 14}q10 0 10 10V0Z`;
  return group(scene, 612, 530, [
    drawing(scene, { left: left - 4, top: top - 138, width: WIDTH + 24, height: HEIGHT + 156 }, [
      { d: box(left + 14, top, WIDTH, HEIGHT + 14, 14), fill: SHADOW },
      inked(back, isLast ? PALETTE.amber : mix(PALETTE.folder, PALETTE.leather, 0.3)),
      inked(`M${left + 30} ${top - 20}L${-left - 36} ${top - 46}V0H${left + 30}Z`, PALETTE.cream),
      inked(box(left, top, WIDTH, HEIGHT, 14), cover),
      ...(isLast ? [line(box(left + 16, top + 16, WIDTH - 32, HEIGHT - 32, 6), 4, PALETTE.amber)] : []),
    ]),
    tab,
    new Label(scene, left + 52, top + 98, text.games[game].name, { ...style, size: 156, width: 900, colour: ink }),
    new Label(scene, left + 56, top + 206, text.games[game].pitch, {
      font: "body",
      size: 44,
      width: 890,
      colour: pitch,
      align: "left",
    }),
  ]).lean(-2);
}

export function doubleSeal(scene: Phaser.Scene): Group {
  return group(scene, 1090, 168, [
    drawing(scene, around(236), [inked(star(16, 112, 92), PALETTE.red), line(star(16, 92, 76), 3, PALETTE.glow)]),
    timesTwo(scene, 0, 0, 124, PALETTE.cream),
  ]).lean(10);
}

function paperClip(scene: Phaser.Scene): Picture {
  const d = "M8-28V34a13 13 0 0 1-26 0V-44a22 22 0 0 1 44 0V26";
  return drawing(scene, around(80, 150), [line(d, 13), line(d, 6, PALETTE.steel)]).setPosition(
    CARD.width / 2 - 62,
    -CARD.height / 2 + 22,
  );
}

function clippedCard(
  scene: Phaser.Scene,
  paper: Picture,
  lead: string,
  content: Phaser.GameObjects.GameObject[],
): Group {
  const [left, top] = [-CARD.width / 2 + 40, -CARD.height / 2];
  const flag = new Label(scene, left + 22, top + 4, lead, {
    font: "name",
    size: 42,
    width: 600,
    colour: PALETTE.amber,
    align: "left",
  });
  const plate = sheet(scene, flag.extent.width + 44, 54, PALETTE.ink).setPosition(
    flag.x + flag.extent.width / 2,
    flag.y,
  );
  return group(scene, CARD.x, CARD.y, [paper, plate, flag, ...content, paperClip(scene)]).lean(1);
}

export function twistCard(scene: Phaser.Scene, twist: TwistId): Group {
  const { width, height } = CARD;
  const { name, pitch } = text.twists[twist];
  const border = line(box(13 - width / 2, 13 - height / 2, width - 26, height - 26, 4), 3, PALETTE.cream);
  const left = 46 - width / 2;
  return clippedCard(scene, sheet(scene, width, height, PALETTE.red, [border]), text.tvNight.twist, [
    new Label(scene, left, -34, name, {
      font: "headline",
      size: 124,
      width: 740,
      align: "left",
      upper: true,
      outlined: true,
    }),
    new Label(scene, left, 72, pitch, {
      font: "body",
      size: 46,
      width: width - 92,
      lines: 2,
      height: 80,
      align: "left",
    }),
  ]);
}

/** In the twist's place, with the points so far. It never says that there is none, since one twist is not announced. */
export function suspectsCard(scene: Phaser.Scene, view: PartyView): Group {
  const ranking = standings(view).filter(({ id }) => view.lineup.includes(id));
  const hasScores = view.night.number > 1 && ranking.length <= 10;
  const seats = hasScores ? ranking : seatsOf(view, view.lineup);
  const inRow = seats.length > 10 ? Math.ceil(seats.length / 2) : seats.length;
  const isOneRow = inRow === seats.length;
  const pitch = Math.min(isOneRow ? 124 : 76, 770 / inRow);
  const faces = seats.flatMap(({ character, score }, index) => {
    const y = (isOneRow ? -32 : -18) + (isOneRow ? 0 : (Math.floor(index / inRow) - 0.5) * pitch);
    const x = -22 + ((index % inRow) - (inRow - 1) / 2) * pitch;
    const face = avatar(scene, x, y, character, pitch - 8, "glance");
    return hasScores ? [face, disc(scene, x, y + pitch / 4 + 34, String(score), 24, "amber")] : [face];
  });
  return clippedCard(scene, sheet(scene, CARD.width, CARD.height), text.tvNight.suspects, [
    ...faces,
    new Label(scene, 0, 92, text.split(view.split), { font: "body", size: 44, width: 820, colour: PALETTE.ink }),
  ]);
}
