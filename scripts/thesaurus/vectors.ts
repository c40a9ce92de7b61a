import { DIMENSIONS, dot, unit, type Vector } from "../../server/packs/vector.ts";

/** The strongest directions tell how common a word is, and not what it means. */
const DROPPED_DIRECTIONS = 3;
const ROUNDS = 25;

export function plus(a: Vector, b: Vector, times: number): Vector {
  return a.map((value, at) => value + times * (b[at] ?? 0));
}

function strongestDirection(vectors: Vector[]): Vector {
  let direction = unit(new Float32Array(DIMENSIONS).fill(1));
  for (let round = 0; round < ROUNDS; round += 1) {
    const last = direction;
    direction = unit(
      vectors.reduce((sum, vector) => plus(sum, vector, dot(vector, last)), new Float32Array(DIMENSIONS)),
    );
  }
  return direction;
}

/** A function that takes from any vector what all of the sample's have in common. */
export function centring(sample: Vector[]): (vector: Vector) => Vector {
  const mean = sample.reduce((sum, vector) => plus(sum, vector, 1 / sample.length), new Float32Array(DIMENSIONS));
  const directions: Vector[] = [];
  const centred = (vector: Vector): Vector =>
    directions.reduce((rest, direction) => plus(rest, direction, -dot(rest, direction)), plus(vector, mean, -1));
  while (directions.length < DROPPED_DIRECTIONS) directions.push(strongestDirection(sample.map(centred)));
  return (vector) => unit(centred(vector));
}
