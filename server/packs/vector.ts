export const DIMENSIONS = 100;
/** Half a byte for each number. */
export const PACKED_BYTES = DIMENSIONS / 2;

/** What a word means: two that mean much the same point the same way. Its length is 1. */
export type Vector = Float32Array;

/** Sixteen levels this far apart cover all but one number in a hundred. */
const STEP = 0.033;
const MIDDLE = 7.5;

export function dot(a: Vector, b: Vector): number {
  // With two sums, one addition need not wait for the last.
  let even = 0;
  let odd = 0;
  for (let at = 0; at < DIMENSIONS; at += 2) {
    even += (a[at] ?? 0) * (b[at] ?? 0);
    odd += (a[at + 1] ?? 0) * (b[at + 1] ?? 0);
  }
  return even + odd;
}

export function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < DIMENSIONS; at += 1) vector[at] = (vector[at] ?? 0) / length;
  return vector;
}

/** The direction that these have in common, or null if there are none. */
export function blend(vectors: (Vector | null | undefined)[]): Vector | null {
  let sum: Vector | null = null;
  for (const vector of vectors) {
    if (!vector) continue;
    sum ??= new Float32Array(DIMENSIONS);
    for (let at = 0; at < DIMENSIONS; at += 1) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0);
  }
  return sum && unit(sum);
}

export function packed(vector: Vector): Uint8Array {
  const level = (at: number): number => Math.max(0, Math.min(15, Math.round((vector[at] ?? 0) / STEP + MIDDLE)));
  return Uint8Array.from({ length: PACKED_BYTES }, (_, at) => level(2 * at) * 16 + level(2 * at + 1));
}

export function unpacked(table: Uint8Array, row: number): Vector {
  const vector = new Float32Array(DIMENSIONS);
  for (let at = 0; at < PACKED_BYTES; at += 1) {
    const byte = table[row * PACKED_BYTES + at] ?? 0;
    vector[2 * at] = (byte >> 4) - MIDDLE;
    vector[2 * at + 1] = (byte & 15) - MIDDLE;
  }
  return unit(vector);
}
