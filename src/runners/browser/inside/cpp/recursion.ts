// A browser's stack ends after some thousands of calls, but with JSPI it gives a new one on request.
// So each recursive function is put behind a guard, which counts the depth and, once the stack is
// well used, has the call made on a new one. The guard takes the function's index, so no call changes.
import {
  joined,
  moduleIn,
  number,
  SECTION,
  sized,
  sizedEntries,
  type WasmModule,
  withSections,
} from "./binary.ts";

/** A stack's room, counted in locals. Chromium's holds about twice as many. */
const LOCALS_PER_STACK = 20_000;
/** What a call takes besides its locals. */
const CALL_WEIGHT = 6;

const I32 = 0x7f;
const IF = [0x04, 0x40];
const END = [0x0b];
const RETURN = [0x0f];
const LESS = [0x49];
const ADD = [0x6a];
const instruction = (code: number) => (operand: number) => [code, ...number(operand)];
const [call, getLocal, setLocal, getGlobal, setGlobal, constant] = [
  0x10, 0x20, 0x21, 0x23, 0x24, 0x41,
].map(instruction);

/** The instruction that gives a zero of each type: i32, i64, f32 and f64. */
const ZEROS: Record<number, number[]> = {
  127: [0x41, 0],
  126: [0x42, 0],
  125: [0x43, 0, 0, 0, 0],
  124: [0x44, 0, 0, 0, 0, 0, 0, 0, 0],
};

/** What is left once functions that call none of the others, or that none calls, are struck off. */
function mayRecur({ imports, functions, pointed }: WasmModule): number[] {
  const typeOf = (index: number) => functions[index - imports.length]?.type;
  let calls = functions.flatMap(({ callees, pointerTypes }, at) => {
    const reached = [...callees, ...[...pointed].filter((one) => pointerTypes.has(typeOf(one)))];
    return reached.map((callee) => ({ caller: imports.length + at, callee }));
  });
  for (;;) {
    const callers = new Set(calls.map(({ caller }) => caller));
    const callees = new Set(calls.map(({ callee }) => callee));
    const kept = calls.filter(({ caller, callee }) => callees.has(caller) && callers.has(callee));
    if (kept.length === calls.length) return [...callers];
    calls = kept;
  }
}

/** For each guarded function, exports `resume` and its index, which the import `on_new_stack` must call. */
export function withDeepRecursion(binary: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const module = moduleIn(binary);
  const { signatures, imports, functions } = module;
  const globals: number[][] = [];
  const newGlobal = (type: number) =>
    module.globals + globals.push([type, 1, ...ZEROS[type], ...END]) - 1;
  const depth = newGlobal(I32);
  const calls = newGlobal(I32);
  const add = (global: number, by: number) => [
    getGlobal(global),
    constant(by),
    ADD,
    setGlobal(global),
  ];
  const deepen = (weight: number) => [...add(depth, weight), ...add(calls, Math.sign(weight))];

  const guarded = mayRecur(module).map((index, order) => {
    const at = index - imports.length;
    const { type, locals } = functions[at];
    const { params, result } = signatures[type];
    const weight = CALL_WEIGHT + params.length + locals;
    const moved = imports.length + functions.length + 2 * order;
    // Arguments and the result cross to the other stack in globals.
    const inputs = params.map(newGlobal);
    const outputs = result === undefined ? [] : [newGlobal(result)];
    const guard = [
      [0],
      getGlobal(depth),
      constant(LOCALS_PER_STACK),
      LESS,
      IF,
      ...deepen(weight),
      ...params.map((_, param) => getLocal(param)),
      call(moved),
      ...deepen(-weight),
      RETURN,
      END,
      ...inputs.flatMap((global, param) => [getLocal(param), setGlobal(global)]),
      constant(index),
      getGlobal(calls),
      call(imports.indexOf("on_new_stack")),
      ...outputs.map(getGlobal),
      END,
    ];
    const resume = [
      [1, 1, I32],
      getGlobal(depth),
      setLocal(0),
      constant(0),
      setGlobal(depth),
      ...inputs.map(getGlobal),
      call(moved),
      ...outputs.map(setGlobal),
      getLocal(0),
      setGlobal(depth),
      END,
    ];
    const name = sized(new TextEncoder().encode(`resume${index}`));
    const exported = joined([name, [0], number(moved + 1)]);
    return { at, type, exported, guard: sized(guard.flat()), resume: sized(resume.flat()) };
  });

  return withSections(binary, {
    [SECTION.type]: (list) => [list, [0x60, 0, 0]],
    [SECTION.function]: (list) => [
      list,
      ...guarded.flatMap(({ type }) => [number(type), number(signatures.length)]),
    ],
    [SECTION.global]: (list) => [list, ...globals],
    [SECTION.export]: (list) => [list, ...guarded.map(({ exported }) => exported)],
    [SECTION.code](list) {
      const bodies = sizedEntries(list);
      const added = guarded.flatMap(({ at, resume }) => [bodies[at], resume]);
      for (const { at, guard } of guarded) bodies[at] = guard;
      return [joined(bodies), ...added];
    },
  });
}
