import { DIMENSIONS, dot, unit, type Vector } from "../../server/packs/vector.ts";

/** The strongest directions tell how common a word is, and not what it means. */
const DROPPED_DIRECTIONS = 3;
const ROUNDS = 25;
/** Or else the dropped directions, in which nothing varies, would be stretched without end. */
const LEAST_SPREAD = 0.0003;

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
  const mean = meanOf(sample);
  const directions: Vector[] = [];
  const centred = (vector: Vector): Vector =>
    directions.reduce((rest, direction) => plus(rest, direction, -dot(rest, direction)), plus(vector, mean, -1));
  while (directions.length < DROPPED_DIRECTIONS) directions.push(strongestDirection(sample.map(centred)));
  return (vector) => unit(centred(vector));
}

export function meanOf(vectors: Vector[]): Vector {
  const mean = new Float32Array(DIMENSIONS);
  for (const vector of vectors)
    for (let at = 0; at < DIMENSIONS; at += 1) mean[at] = (mean[at] ?? 0) + (vector[at] ?? 0) / vectors.length;
  return mean;
}

/**
 * A function that stretches any vector so that the sample varies alike in every direction. What sets a word apart from its
 * twin then counts as much as the subject that they share.
 */
export function whitening(sample: Vector[]): (vector: Vector) => Vector {
  const mean = meanOf(sample);
  const centred = sample.map((vector) => plus(vector, mean, -1));
  const along = (axis: number, length: number): Vector =>
    Float32Array.from({ length: DIMENSIONS }, (_, at) => (at === axis ? length : 0));
  const spread = Array.from({ length: DIMENSIONS }, (_, row) => along(row, LEAST_SPREAD * sample.length));
  for (const vector of centred)
    for (const [row, sums] of spread.entries())
      for (let at = 0; at < DIMENSIONS; at += 1) sums[at] = (sums[at] ?? 0) + (vector[row] ?? 0) * (vector[at] ?? 0);
  const spreadAlong = (axis: Vector): Vector => Float32Array.from(spread, (sums) => dot(sums, axis));
  // Gram and Schmidt's method, with the sample's covariance for the product.
  const axes: Vector[] = [];
  while (axes.length < DIMENSIONS) {
    const axis = axes.reduce((rest, other) => plus(rest, other, -dot(spreadAlong(other), rest)), along(axes.length, 1));
    const length = Math.sqrt(dot(spreadAlong(axis), axis));
    axes.push(axis.map((value) => value / length));
  }
  return (vector) => {
    const offset = plus(vector, mean, -1);
    return unit(Float32Array.from(axes, (axis) => dot(axis, offset)));
  };
}
