import assert from "node:assert/strict";

/** A line's box is a little taller than its letters. */
const SLACK = 6;
const MARGIN = 96;

export function faultsOf(labels) {
  const touch = (a, b) =>
    a.width > 0 &&
    b.width > 0 &&
    Math.abs(a.x - b.x) * 2 < a.width + b.width &&
    Math.abs(a.y - b.y) * 2 < a.height + b.height - 2 * SLACK;
  return labels.flatMap((label, index) => [
    ...(label.size < 29.99 ? [`“${label.text}” is ${label.size} px`] : []),
    ...(Math.abs(label.x - 960) + label.width / 2 > 960 - MARGIN + 1 || Math.abs(label.y - 540) + label.height / 2 > 540
      ? [`“${label.text}” spills`]
      : []),
    ...labels
      .slice(index + 1)
      .filter((other) => touch(label, other))
      .map((other) => `“${label.text}” overlaps “${other.text}”`),
  ]);
}

export async function faultsIn(tv, views, moreFaults = () => []) {
  const faults = [];
  for (const [screen, view] of Object.entries(views)) {
    const labels = await tv.present(view);
    assert.ok(labels.length >= 4, `${screen} is blank`);
    faults.push(...[...faultsOf(labels), ...moreFaults(labels)].map((fault) => `${screen}: ${fault}`));
  }
  return faults;
}
