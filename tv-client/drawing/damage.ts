/** In whole pixels of the canvas. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One picture as one frame shows it. */
export interface Placed {
  /** The same from frame to frame. */
  owner: object;
  /** Everything that decides its pixels. */
  pose: readonly number[];
  box: Box;
}

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Two boxes become one wherever that is no more to paint. */
function addTo(boxes: Box[], box: Box): void {
  const index = boxes.findIndex((other) => areaOf(union(box, other)) <= areaOf(box) + areaOf(other));
  const [other] = index < 0 ? [] : boxes.splice(index, 1);
  if (other) addTo(boxes, union(box, other));
  else boxes.push(box);
}

/** Boxes that hold every pixel in which two frames can differ. Each frame lists its pictures from the back. */
export function damageBetween(before: Placed[], after: Placed[]): Box[] {
  const boxes: Box[] = [];
  const unmatched = new Map(before.map(({ owner }, index) => [owner, index]));
  let frontmost = -1;
  for (const { owner, pose, box } of after) {
    const index = unmatched.get(owner) ?? -1;
    const was = before[index];
    unmatched.delete(owner);
    const isInOrder = index > frontmost;
    frontmost = Math.max(frontmost, index);
    if (was && isInOrder && pose.every((value, at) => value === was.pose[at])) continue;
    addTo(boxes, box);
    if (was) addTo(boxes, was.box);
  }
  for (const { owner, box } of before) if (unmatched.has(owner)) addTo(boxes, box);
  return boxes;
}
