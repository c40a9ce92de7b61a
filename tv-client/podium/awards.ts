import type Phaser from "phaser";
import type { Expression } from "../../common/art/expressions.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { AwardView, PartyView } from "../../common/protocol/view.ts";
import { AWARD_IDS, type AwardId } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, RIGHT } from "../drawing/screen.ts";
import { avatar } from "../widgets/figure.ts";
import { indexCard, LEAD_HEIGHT } from "../widgets/index-card.ts";

const [WIDTH, PADDING, GAP] = [520, 16, 16];
const [TOP, ROOM] = [246, 786];
const [ROW, FACE, MOST_ROWS] = [46, 42, 13];
const INNER = WIDTH - 2 * PADDING;

const LOOKS: Record<AwardId, Expression> = {
  "best-bluffer": "smug",
  "sharpest-eye": "glare",
  "wrongly-accused": "worried",
  "mind-reader": "wide",
};

/** Something to stack on a card, placed by its middle. */
interface Band {
  height: number;
  content: Group;
}

function soleHolder(scene: Phaser.Scene, { award, count }: AwardView, seat: NamedSeat): Band {
  const [left, style] = [112 - INNER / 2, { width: INNER - 112, align: "left" } as const];
  const content = group(scene, 0, 0, [
    avatar(scene, 48 - INNER / 2, 0, seat.character, 92, LOOKS[award]),
    new Label(scene, left, -18, seat.name, { ...style, font: "name", size: 54, colour: PALETTE.ink, typed: true }),
    new Label(scene, left, 30, text.awards[award].deed(count), {
      ...style,
      font: "body",
      size: 30,
      colour: PALETTE.wall,
    }),
  ]);
  return { height: 100, content };
}

/** Every holder's face and whole name, as many to a row as fit. */
function holderRows(scene: Phaser.Scene, award: AwardId, seats: NamedSeat[]): Band[] {
  const rows: Band[] = [];
  let used = INNER;
  for (const { name, character } of seats) {
    const label = new Label(scene, 0, 0, name, {
      font: "name",
      size: seats.length > 4 ? 32 : 40,
      width: INNER - FACE - 6,
      colour: PALETTE.ink,
      align: "left",
      typed: true,
    });
    const width = FACE + 6 + label.extent.width;
    if (used + width > INNER) {
      rows.push({ height: ROW, content: group(scene, 0, 0, []) });
      used = 0;
    }
    const left = used - INNER / 2;
    const face = avatar(scene, left + FACE / 2, 0, character, FACE, LOOKS[award]);
    rows[rows.length - 1]?.content.add([face, label.setX(left + FACE + 6)]);
    used += width + 16;
  }
  return rows;
}

function remark(scene: Phaser.Scene, words: string, colour: string): Band {
  const label = new Label(scene, 0, 0, words, { font: "body", size: 30, width: INNER, lines: 4, colour });
  return { height: label.extent.height + 4, content: group(scene, 0, 0, [label]) };
}

function storyBehind({ clue, word }: AwardView): string {
  return clue ? text.tvNight.bluffedWith(clue, word) : word && text.tvNight.wordWas(word);
}

function card(scene: Phaser.Scene, title: string, bands: Band[]): Band {
  const height = bands.reduce((sum, band) => sum + band.height, LEAD_HEIGHT + 16);
  const content = indexCard(scene, { x: RIGHT - WIDTH / 2, y: 0, width: WIDTH, height }, title).lean(0);
  let top = LEAD_HEIGHT + 8 - height / 2;
  for (const band of bands) {
    content.add(band.content.setY(Math.round(top + band.height / 2)));
    top += band.height;
  }
  return { height, content: content.setDepth(DEPTH.cards) };
}

/** One card, or more if it has that many holders. */
function cardsOf(scene: Phaser.Scene, view: PartyView, award: AwardId): Band[] {
  const given = view.awards.filter((each) => each.award === award);
  const seats = seatsOf(
    view,
    given.map(({ seatId }) => seatId),
  );
  const [[first], [seat]] = [given, seats];
  if (!first || !seat) return [];
  const { title, deed } = text.awards[award];
  if (seats.length === 1) {
    const story = storyBehind(first);
    return [
      card(scene, title, [soleHolder(scene, first, seat), ...(story ? [remark(scene, story, PALETTE.red)] : [])]),
    ];
  }
  const rows = holderRows(scene, award, seats);
  return Array.from({ length: Math.ceil(rows.length / MOST_ROWS) }, (_, part) =>
    card(scene, title, [
      ...rows.slice(part * MOST_ROWS, (part + 1) * MOST_ROWS),
      remark(scene, deed(first.count), PALETTE.wall),
    ]),
  );
}

function pageDots(scene: Phaser.Scene, page: number, pages: number): Group {
  const dots = Array.from({ length: pages }, (_, index) =>
    inked(ellipse(0, (index - (pages - 1) / 2) * 28, 9), index === page ? PALETTE.amber : PALETTE.line, 3),
  );
  return group(scene, RIGHT + 30, TOP + pages * 14, [drawing(scene, around(24, pages * 28), dots)]);
}

/** The awards' cards, down the right side. Those that do not fit go on a further page. */
export function awardPages(scene: Phaser.Scene, view: PartyView): Group[][] {
  const pages: { used: number; cards: Group[] }[] = [];
  for (const { height, content } of AWARD_IDS.flatMap((award) => cardsOf(scene, view, award))) {
    const page = pages.find(({ used }) => used + height <= ROOM) ?? { used: 0, cards: [] };
    if (page.used === 0) pages.push(page);
    page.cards.push(content.setY(Math.round(TOP + page.used + height / 2)));
    page.used += height + GAP;
  }
  if (pages.length > 1) pages.forEach(({ cards }, index) => cards.push(pageDots(scene, index, pages.length)));
  return pages.map(({ cards }) => cards);
}
