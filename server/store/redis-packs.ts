import { randomUUID } from "node:crypto";
import type { Pack } from "../packs/pack.ts";
import { encodePacks } from "./packs-format.ts";
import { KEYS } from "./redis-keys.ts";
import type { RedisLink } from "./redis-link.ts";
import { ADD_TO_DRAFT } from "./redis-scripts.ts";

// One long value would hold up both Redis and this process, so a party's packs travel in pieces. The first is the
// party's own field `packs`, and is most often all. The rest are written to a draft, which a save puts in place.

const PIECE_LENGTH = 250_000;

/** What the SAVE script is told of packs. */
export type Draft = [first: string, key: string, furtherPieces: number];

function* piecesOf(packs: Pack[]): Generator<string> {
  let piece = "";
  for (const line of encodePacks(packs)) {
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = "";
    }
    piece += line;
  }
  yield piece;
}

export async function draftPacks(link: RedisLink, packs: Pack[]): Promise<Draft> {
  const key = KEYS.draft(randomUUID());
  let [first, count] = ["", 0];
  for (const piece of piecesOf(packs)) {
    if (first) await link.script(ADD_TO_DRAFT, [key], [++count, piece]);
    else first = piece;
  }
  return [first, key, count];
}

export async function readPieces(link: RedisLink, code: string): Promise<Buffer[]> {
  const pieces: Buffer[] = [];
  let piece = await link.run((redis) => redis.hgetBuffer(KEYS.party(code), "packs"));
  while (piece) {
    const next = String(pieces.push(piece));
    piece = await link.run((redis) => redis.hgetBuffer(KEYS.morePacks(code), next));
  }
  return pieces;
}

export function isOverlong(pieces: Buffer[]): boolean {
  return pieces.length === 1 && pieces.some(({ length }) => length > 4 * PIECE_LENGTH);
}
