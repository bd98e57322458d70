// On a judge the stack counts as memory. So each move of the stack pointer becomes a call of a new
// function, which also keeps the lowest value in the exported global `lowest_stack`.
import { joined, moduleIn, number, SECTION, sized, withSections } from "./binary.ts";

const I32 = 0x7f;
const CALL = 0x10;

/** The linker pads every index to five bytes, so one instruction fits in the place of the other. */
const padded = (index: number) =>
  [0, 7, 14, 21, 28].map((shift) => ((index >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

export function withStackDepth(binary: Uint8Array<ArrayBuffer>, top: number) {
  const { signatures, imports, functions, globals, stackMoves } = moduleIn(binary);
  const patched = binary.slice();
  const call = [CALL, ...padded(imports.length + functions.length)];
  for (const end of stackMoves) patched.set(call, end - call.length);

  const lowest = number(globals);
  const body = [
    [0], // no locals
    [0x20, 0, 0x24, 0], // stack pointer = argument
    [0x20, 0, 0x23, ...lowest, 0x48, 0x04, 0x40], // if argument < lowest
    [0x20, 0, 0x24, ...lowest, 0x0b], // lowest = argument
    [0x0b],
  ];
  const name = sized(new TextEncoder().encode("lowest_stack"));
  return withSections(patched, {
    [SECTION.type]: (list) => [list, [0x60, 1, I32, 0]],
    [SECTION.function]: (list) => [list, number(signatures.length)],
    [SECTION.global]: (list) => [list, [I32, 1, 0x41, ...number(top), 0x0b]],
    [SECTION.export]: (list) => [list, joined([name, [3], lowest])],
    [SECTION.code]: (list) => [list, sized(body.flat())],
  });
}
