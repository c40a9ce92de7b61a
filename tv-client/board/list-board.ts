import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Size } from "../drawing/flow.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { fitsWell, Label } from "../drawing/label.ts";
import { arrive, pop } from "../drawing/motion.ts";
import { CENTRE } from "../drawing/screen.ts";
import { clueFlow, slipsFit, type Slip } from "../widgets/clue-flow.ts";
import { faceRoom, faceRow } from "../widgets/face-row.ts";
import type { Face } from "../widgets/face.ts";
import { tick } from "../widgets/stamp.ts";
import { LAYER, SWAP_MS, type Board } from "./board.ts";
import { expressionOf, outStamp, powerName, slipsOf } from "./evidence.ts";
import { PHOTO, rowPlaces, speechAt, type Point, type RowPlace } from "./layout.ts";
import { countPin, fingers, FINGERS_WIDTH, pin } from "./marks.ts";
import { blankPhoto, Photo, PIN } from "./photo.ts";
import type { Route } from "./strings.ts";
import { fingersAt, targetOf, type Pointing } from "./suspicion.ts";

/** Rows are narrow where the clues allow, which leaves more room for the string and the photo. */
const [NARROW, WIDE] = [
  { rowWidth: 610, scale: 1.2 },
  { rowWidth: 720, scale: 1 },
];
const SPOT: Point = { x: CENTRE, y: 410 };
const [MARKS_WIDTH, NOTE_WIDTH] = [FINGERS_WIDTH + 46, 160];

const pinOf = ({ left, top, width, height, wing }: RowPlace): Point => ({
  x: wing < 0 ? left + width + 10 : left - 10,
  y: top + height / 2,
});

const nameHeightOf = ({ height }: RowPlace): number => Math.min(58, height * 0.3 + 14);

function clueRoom(place: RowPlace): Size {
  return { width: place.width - faceRoom(place.height) - 26, height: place.height - nameHeightOf(place) - 2 };
}

function suitsNarrowRows(view: PartyView): boolean {
  const [place] = rowPlaces(view.lineup.length, NARROW.rowWidth);
  if (!place) return false;
  const room = clueRoom(place);
  return seatsOf(view, view.lineup).every((seat) => {
    const width = room.width - (seat.inPlay ? MARKS_WIDTH : 0) - (outStamp(seat) || seat.power ? NOTE_WIDTH : 0);
    return fitsWell(seat.name, { font: "name", size: 30, width }) && slipsFit(slipsOf(view, seat), room);
  });
}

class Row {
  readonly place: RowPlace;
  face: Face | null = null;
  private readonly scene: Phaser.Scene;
  private readonly slots = { paper: new Slot(), ready: new Slot(), count: new Slot(), pin: new Slot() };
  /** The right end of the name's line. */
  private corner: Point = { x: 0, y: 0 };

  constructor(scene: Phaser.Scene, place: RowPlace) {
    this.scene = scene;
    this.place = place;
  }

  show(
    seat: NamedSeat,
    slips: Slip[],
    count: number,
    { isLit, isStrung, isLive }: Record<"isLit" | "isStrung" | "isLive", boolean>,
  ): void {
    const { scene, slots } = this;
    slots.paper.show([seat.name, seat.connected, seat.inPlay, seat.role, slips, isLit], () =>
      this.paper(seat, slips, isLit),
    );
    const [{ x, y }, at] = [this.corner, pinOf(this.place)];
    const fresh = [
      slots.ready.show(seat.ready, () => (seat.ready ? tick(scene, x - 16, y, 0.8).setDepth(LAYER.pin) : null)),
      slots.count.show(count, () =>
        count > 0 ? fingers(scene, x - 40 - FINGERS_WIDTH / 2, y, count).setDepth(LAYER.pin) : null,
      ),
    ];
    slots.pin.show(isStrung, () => (isStrung ? pin(scene, at.x, at.y, 9).setDepth(LAYER.pin) : null));
    if (isLive) fresh.forEach((mark) => pop(mark));
  }

  private paper(seat: NamedSeat, slips: Slip[], isLit: boolean): Group {
    const { scene, place } = this;
    const { width, height } = place;
    const dim = !seat.inPlay || !seat.connected;
    const colour = isLit ? PALETTE.amber : dim ? PALETTE.mist : PALETTE.cream;
    const { paper, face, left, right } = faceRow(scene, seat, place, { end: -place.wing, colour, dim });
    const nameHeight = nameHeightOf(place);
    const [top, middle] = [-height / 2 + 2, { x: place.left + width / 2, y: place.top + height / 2 }];
    const notes: Slip[] = [
      { text: outStamp(seat), look: seat.side === "odd" ? "red" : "dark" } as const,
      { text: powerName(seat), look: "amber" } as const,
    ].filter((note) => note.text);
    const end = right - (seat.inPlay ? MARKS_WIDTH : 0);
    const name = new Label(scene, left, top + nameHeight / 2, seat.name, {
      font: "name",
      size: nameHeight * 0.84,
      width: end - left - (notes.length > 0 ? NOTE_WIDTH : 0),
      colour: isLit ? PALETTE.ink : PALETTE.line,
      align: "left",
      typed: true,
    });
    const after = left + name.extent.width + 12;
    this.face = face;
    this.corner = { x: middle.x + right, y: middle.y + top + nameHeight / 2 + 1 };
    return group(scene, middle.x, middle.y, [
      paper,
      face,
      name,
      clueFlow(scene, { left: after, top: top + 1, width: end - after, height: nameHeight }, notes, 30).marquee,
      clueFlow(scene, { left, top: top + nameHeight - 2, ...clueRoom(place) }, slips, 46).marquee,
    ]).setDepth(LAYER.card);
  }
}

/** Two columns of rows, and between them the string and a photo of whoever is under the lamp. */
export class ListBoard implements Board {
  private readonly scene: Phaser.Scene;
  private readonly rows = new Map<string, Row>();
  private readonly slots = { photo: new Slot(), count: new Slot() };
  private readonly scale: number;
  /** The pin below the photo. */
  private readonly count: Point;
  private lampId = "";

  constructor(scene: Phaser.Scene, view: PartyView) {
    const { rowWidth, scale } = suitsNarrowRows(view) ? NARROW : WIDE;
    this.scene = scene;
    this.scale = scale;
    this.count = { x: SPOT.x, y: SPOT.y + (PHOTO.height * scale) / 2 + 38 };
    rowPlaces(view.lineup.length, rowWidth).forEach((place, index) =>
      this.rows.set(view.lineup[index] ?? "", new Row(scene, place)),
    );
  }

  show(view: PartyView, pointings: Pointing[], lampId: string, isLive: boolean): void {
    const { scene, rows, slots } = this;
    const seats = seatsOf(view, view.lineup);
    this.lampId = lampId;
    for (const seat of seats) {
      const [row, count] = [rows.get(seat.id), fingersAt(pointings, seat.id)];
      const toId = targetOf(pointings, seat.id);
      const isLit = seat.id === lampId;
      row?.show(seat, slipsOf(view, seat), count, { isLit, isStrung: toId !== "" || (count > 0 && !isLit), isLive });
      const watched = rows.get(toId || lampId);
      row?.face?.express(expressionOf(seat, pointings, lampId));
      row?.face?.lookAt(watched && (watched === rows.get(lampId) ? SPOT : pinOf(watched.place)));
    }

    const [lit] = seatsOf(view, [lampId]);
    const photo = slots.photo.show([lampId, lit?.connected], () =>
      (lit ? this.litPhoto(lit) : blankPhoto(scene, SPOT.x, SPOT.y, this.scale)).setDepth(LAYER.lit),
    );
    const count = fingersAt(pointings, lampId);
    const head = slots.count.show([lampId, count], () =>
      lit ? countPin(scene, this.count.x, this.count.y, count, 40).setDepth(LAYER.pin) : null,
    );
    if (!isLive) return;
    const home = rows.get(lampId);
    arrive(photo, { ...(home && pinOf(home.place)), scale: 0.3 }, { duration: SWAP_MS });
    pop(head, photo ? SWAP_MS / 2 : 0);
  }

  speech(seatId: string): ReturnType<Board["speech"]> {
    const place = this.rows.get(seatId)?.place;
    return place ? speechAt(pinOf(place), -place.wing) : null;
  }

  route({ fromId, toId }: Pointing): Route | null {
    const [pointer, target] = [this.rows.get(fromId)?.place, this.rows.get(toId)?.place];
    if (!pointer || !target) return null;
    const [from, isAtLamp] = [pinOf(pointer), toId === this.lampId];
    const corner = { x: SPOT.x + pointer.wing * PIN.x * this.scale, y: SPOT.y + PIN.y * this.scale };
    const to = !isAtLamp ? pinOf(target) : from.y > this.count.y - 30 ? this.count : corner;
    const bow = !isAtLamp && pointer.wing === target.wing ? -pointer.wing * (50 + Math.abs(to.y - from.y) * 0.12) : 0;
    const via = { x: (from.x + to.x) / 2 + bow, y: (from.y + to.y) / 2 + (isAtLamp || bow ? 0 : 36) };
    return { from, via, to, isMinor: this.lampId !== "" && !isAtLamp };
  }

  private litPhoto(seat: NamedSeat): Group {
    const photo = new Photo(this.scene, seat, this.scale, true).lean(-2);
    photo.bust.face.express("worried");
    return group(this.scene, SPOT.x, SPOT.y, [
      photo,
      ...[-1, 1].map((side) => pin(this.scene, side * PIN.x * this.scale, PIN.y * this.scale, 13)),
    ]);
  }
}
