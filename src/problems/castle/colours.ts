import type { Rooms } from "./solve.ts";

/** Rooms make a planar map, which always has a room with at most five neighbours. */
export const COLOUR_COUNT = 6;

/**
 * A colour below `COLOUR_COUNT` for each room, at index room − 1, such that neighbours differ.
 * Rooms with few neighbours are set aside one by one and coloured in reverse. O(cells).
 */
export function colourRooms(rooms: Rooms): Uint8Array {
  const count = rooms.sizes.length;
  const neighboursOf = adjacency(rooms);
  const degrees = new Int32Array(count).map((_, room) => neighboursOf(room).length);
  const order = [...degrees.keys()].filter((room) => degrees[room] < COLOUR_COUNT);
  for (const room of order) {
    for (const other of neighboursOf(room)) {
      if (degrees[other]-- === COLOUR_COUNT) order.push(other);
    }
  }
  const colours = new Uint8Array(count).fill(COLOUR_COUNT);
  for (const room of order.reverse()) {
    const taken = neighboursOf(room).map((other) => colours[other]);
    // Starting from the room's own number spreads the palette, and keeps most colours across edits.
    let colour = room % COLOUR_COUNT;
    while (taken.includes(colour)) colour = (colour + 1) % COLOUR_COUNT;
    colours[room] = colour;
  }
  return colours;
}

/** Each room's distinct neighbours, all counted from 0, kept as linked lists in flat arrays. */
function adjacency({ cols, labels, sizes }: Rooms): (room: number) => number[] {
  const heads = new Int32Array(sizes.length).fill(-1);
  const targets = new Int32Array(4 * labels.length);
  const nexts = new Int32Array(4 * labels.length);
  let edges = 0;
  const link = (from: number, to: number) => {
    targets[edges] = to - 1;
    nexts[edges] = heads[from - 1];
    heads[from - 1] = edges++;
  };
  labels.forEach((room, cell) => {
    for (const other of [cell % cols ? labels[cell - 1] : room, labels[cell - cols] ?? room]) {
      if (other === room) continue;
      link(room, other);
      link(other, room);
    }
  });
  return (room) => {
    const found = new Set<number>();
    for (let edge = heads[room]; edge >= 0; edge = nexts[edge]) found.add(targets[edge]);
    return [...found];
  };
}
