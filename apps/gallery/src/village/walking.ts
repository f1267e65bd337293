import type { Figure } from "./art/painter.ts";
import { distance, isWalkable, type Point, size } from "./map.ts";

export interface Walker extends Figure {
  /** The places still to pass, the next first. */
  route: Point[];
}

const cell = 16;
const columns = size.width / cell;
const cellOf = ({ x, y }: Point) => Math.round(y / cell) * columns + Math.round(x / cell);
const middleOf = (index: number) => ({ x: (index % columns) * cell, y: Math.floor(index / columns) * cell });
const isOpen = Array.from({ length: cellOf({ x: 0, y: size.height }) }, (_, index) =>
  isWalkable(middleOf(index)),
);

function isInSight(from: Point, to: Point): boolean {
  const steps = Math.ceil(distance(from, to) / 10);
  const along = (part: number) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  });
  return Array.from({ length: steps }, (_, step) => along((step + 1) / steps)).every(isWalkable);
}

/** The way around whatever stands between, to as near to `goal` as one can get. */
export function routeTo(start: Point, goal: Point): Point[] {
  let best = cellOf(start);
  const cameFrom = new Map<number, number | undefined>([[best, undefined]]);
  // A map's iterator goes on to the entries that are added, so this is a breadth-first search.
  for (const index of cameFrom.keys()) {
    if (distance(middleOf(index), goal) < distance(middleOf(best), goal)) best = index;
    if (index === cellOf(goal)) break;
    for (const next of [index - 1, index + 1, index - columns, index + columns])
      if (isOpen[next] && !cameFrom.has(next)) cameFrom.set(next, index);
  }
  const cells = [];
  for (let index: number | undefined = best; index !== undefined; index = cameFrom.get(index))
    cells.unshift(middleOf(index));

  const corners: Point[] = [];
  for (const [index, each] of cells.entries()) {
    const next = cells[index + 1];
    if (!next || !isInSight(corners.at(-1) ?? start, next)) corners.push(each);
  }
  return corners;
}

/** A place to stand and talk, on the side that the visitor comes from if there is room. */
export function beside(host: Point, visitor: Point): Point {
  const side = visitor.x < host.x ? -1 : 1;
  const places = [side, -side].map((each) => ({ x: host.x + each * 66, y: host.y + 6 }));
  const isRoomy = ({ x, y }: Point) => [-14, 0, 14].every((step) => isWalkable({ x: x + step, y }));
  return places.find(isRoomy) ?? { x: host.x, y: host.y + 44 };
}

export function face(walker: Walker, { x }: Point): void {
  if (Math.abs(x - walker.x) > 0.5) walker.facing = x < walker.x ? -1 : 1;
}

/** Goes `length` along the route. */
export function follow(walker: Walker, length: number): void {
  const [next] = walker.route;
  walker.walking = next !== undefined;
  if (!next) return;
  face(walker, next);
  const left = distance(walker, next);
  const part = left > length ? length / left : 1;
  walker.x += (next.x - walker.x) * part;
  walker.y += (next.y - walker.y) * part;
  if (part === 1) walker.route.shift();
}

/** Goes `length` in a direction, and slides along what is in the way. */
export function steer(walker: Walker, direction: Point, length: number): void {
  walker.route = [];
  walker.walking = true;
  face(walker, { x: walker.x + direction.x, y: 0 });
  const heading = Math.atan2(direction.y, direction.x);
  for (let gone = 0; gone < length; gone += 4) {
    const step = Math.min(4, length - gone);
    const places = [0, 0.8, -0.8, 1.3, -1.3].map((turn) => ({
      x: walker.x + Math.cos(heading + turn) * step,
      y: walker.y + Math.sin(heading + turn) * step,
    }));
    Object.assign(walker, isWalkable(walker) ? places.find(isWalkable) : places[0]);
  }
}
