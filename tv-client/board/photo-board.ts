import type Phaser from "phaser";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { arrive, halt, moveTo, pop, slant } from "../drawing/motion.ts";
import { CENTRE } from "../drawing/screen.ts";
import { aimAt } from "../widgets/arm.ts";
import { sign } from "../widgets/stamp.ts";
import { LAYER, SWAP_MS, type Board } from "./board.ts";
import { clueCard } from "./clue-card.ts";
import { expressionOf, powerName, slipsOf } from "./evidence.ts";
import { PHOTO, photoPlaces, speechAt, type PhotoPlace, type Point } from "./layout.ts";
import { countPin, pin } from "./marks.ts";
import { blankPhoto, emptyPlace, NECK_Y, Photo, PIN } from "./photo.ts";
import { SHOOT_MS, type Route } from "./strings.ts";
import { fingersAt, targetOf, type Pointing } from "./suspicion.ts";

const SWAP = { duration: SWAP_MS, ease: "Cubic.InOut" };

/** One player's photo, pins and card, which travel together. */
class Exhibit {
  place: PhotoPlace;
  photo: Photo | null = null;
  readonly frame: Group;
  private readonly folder: Group;
  private readonly slots: Record<"photo" | "pins" | "card" | "signs", Slot>;
  private cardHeight = 0;
  private fingers = 0;

  constructor(scene: Phaser.Scene, place: PhotoPlace, seed: number) {
    this.place = place;
    const [print, pins, card, signs] = [1, 2, 3, 4].map(() => group(scene, 0, 0, []));
    this.frame = group(scene, place.x, place.y, [print?.lean(slant(seed, 2.5)), pins]);
    this.folder = group(scene, 0, 0, [card, signs])
      .lean(slant(seed + 9, 1.2))
      .setDepth(LAYER.card);
    this.slots = { photo: new Slot(print), pins: new Slot(pins), card: new Slot(card), signs: new Slot(signs) };
  }

  show(view: PartyView, seat: NamedSeat, place: PhotoPlace, fingers: number, isLive: boolean): void {
    const { frame, folder, slots, place: was } = this;
    const { scene } = frame;
    const { scale, wing, card, isLit, isCardBelow } = (this.place = place);
    slots.photo.show(
      [seat.name, seat.connected, seat.inPlay, seat.role, scale],
      () => (this.photo = new Photo(scene, seat, scale, isLit)),
    );
    const slips = slipsOf(view, seat);
    slots.card.show([slips, card.width, card.height, seat.inPlay], () => {
      const made = slips.length > 0 ? clueCard(scene, slips, card, !seat.inPlay) : null;
      this.cardHeight = made?.height ?? 0;
      return made?.card ?? null;
    });
    const power = powerName(seat);
    // A photo above the card would cover the signs, so they go to its corners.
    const [x, y] = [isCardBelow ? card.width / 2 + (wing === 0 ? 20 : -40) : wing * 76, -this.cardHeight / 2 - 14];
    const signs = slots.signs.show([seat.ready, power, x, y], () =>
      group(scene, 0, y, [
        seat.ready && sign(scene, x, 0, text.ready, 150, "amber"),
        power && sign(scene, -x, 0, power, 150, "ink"),
      ]),
    );
    const [pinX, pinY] = [PIN.x * scale * (wing > 0 ? -1 : 1), PIN.y * scale];
    const count = fingers > 0 && (() => countPin(scene, pinX, pinY, fingers, isLit ? 44 : 29));
    slots.pins.show([fingers, wing, scale], () => {
      const head = count ? count() : pin(scene, pinX, pinY, 11);
      if (isLive && fingers > this.fingers) arrive(head, { scale: 1.7 }, { duration: 260, delay: SHOOT_MS / 2 });
      return group(scene, 0, 0, [wing === 0 && pin(scene, -pinX, pinY, isLit ? 15 : 11), head]);
    });
    this.fingers = fingers;
    frame.setDepth(isLit ? LAYER.lit : LAYER.photo);

    const cardAt = { x: card.left + card.width / 2, y: card.top + (isCardBelow ? this.cardHeight : card.height) / 2 };
    if (!isLive) {
      halt(frame).setPosition(place.x, place.y).setScale(1);
      halt(folder).setPosition(cardAt.x, cardAt.y);
    } else if (place.x !== was.x || place.y !== was.y) {
      moveTo(halt(frame).setScale(was.scale / scale), { x: place.x, y: place.y, scale: 1 }, SWAP);
      moveTo(halt(folder), cardAt, SWAP);
    } else if (seat.ready) pop(signs);
  }

  /** The pin that a string from this side ends at, as the photo moves. */
  pinFor(from: PhotoPlace): Point {
    const { frame, place } = this;
    const [side, scale] = [place.wing === 0 ? from.wing : -place.wing, place.scale * frame.scaleX];
    return { x: frame.x + side * PIN.x * scale, y: frame.y + PIN.y * scale };
  }
}

/** String sags a little, and between two on one side it bows toward the middle. */
function viaOf(from: Point, to: Point, bow: number): Point {
  return { x: (from.x + to.x) / 2 + bow, y: (from.y + to.y) / 2 + Math.abs(to.x - from.x) * 0.1 };
}

const bowOf = (from: PhotoPlace, to: PhotoPlace): number => (from.wing === to.wing ? -from.wing * 110 : 0);

/** Up to seven photos, each with a card of clues. */
export class PhotoBoard implements Board {
  private readonly scene: Phaser.Scene;
  private readonly exhibits = new Map<string, Exhibit>();
  private readonly blank = new Slot();
  private readonly gap = new Slot();
  private pointings: Pointing[] = [];

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  show(view: PartyView, pointings: Pointing[], lampId: string, isLive: boolean): void {
    const { scene, exhibits } = this;
    const seats = seatsOf(view, view.lineup);
    const places = photoPlaces(
      seats.length,
      seats.findIndex(({ id }) => id === lampId),
    );
    seats.forEach((seat, index) => {
      const place = places[index];
      if (!place) return;
      const known = exhibits.get(seat.id);
      const exhibit = known ?? new Exhibit(scene, place, index);
      exhibits.set(seat.id, exhibit);
      exhibit.show(view, seat, place, fingersAt(pointings, seat.id), isLive && known !== undefined);
    });
    // An arm swings up at a new suspect, and only turns when the photos change places.
    const isNew = (id: string): boolean => targetOf(pointings, id) !== targetOf(this.pointings, id);
    for (const seat of seats) {
      const { photo, place } = exhibits.get(seat.id) ?? {};
      if (!photo || !place) continue;
      const target = exhibits.get(targetOf(pointings, seat.id))?.place;
      const neck = { x: place.x, y: place.y + NECK_Y * place.scale };
      // An arm never reaches back over its own card.
      const toward = target && {
        x: place.wing === 0 ? target.x : CENTRE - place.wing * 100,
        y: target.y + PIN.y * target.scale,
      };
      photo.bust.arm.aim(toward && aimAt(neck, toward), isLive && isNew(seat.id));
      photo.bust.face.express(expressionOf(seat, pointings, lampId));
      photo.bust.face.lookAt(target ?? (seat.id === lampId ? undefined : exhibits.get(lampId)?.place));
    }
    this.pointings = pointings;
    const isEmpty = places.every(({ wing }) => wing !== 0);
    const blank = this.blank.show(isEmpty, () =>
      isEmpty ? blankPhoto(scene, CENTRE, 490, 1.4).setDepth(LAYER.card) : null,
    );
    const homes = photoPlaces(seats.length);
    const vacant = homes.find((home) => home.wing !== 0 && !places.some(({ x, y }) => x === home.x && y === home.y));
    this.gap.show(vacant, () => (vacant ? emptyPlace(scene, vacant) : null));
    if (isLive) pop(blank, SWAP_MS / 2);
  }

  speech(seatId: string): ReturnType<Board["speech"]> {
    const place = this.exhibits.get(seatId)?.place;
    if (!place) return null;
    const side = place.wing > 0 ? -1 : 1;
    return speechAt({ x: place.x + (side * PHOTO.width * place.scale) / 2, y: place.y - 30 }, side);
  }

  route({ fromId, toId }: Pointing): Route | null {
    const [pointer, target] = [this.exhibits.get(fromId), this.exhibits.get(toId)];
    if (!pointer?.photo || !target) return null;
    const [from, to] = [pointer.photo.bust.arm.fingertip, target.pinFor(pointer.place)];
    return { from, to, via: viaOf(from, to, bowOf(pointer.place, target.place)), isMinor: false };
  }
}
