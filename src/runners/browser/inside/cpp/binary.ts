// As much of WebAssembly's binary format as recursion.ts and stack-depth.ts read and write.
import {
  BinaryReader,
  type IFunctionEntry,
  type IFunctionInformation,
  type IImportEntry,
  type IOperatorInformation,
  type ITypeEntry,
} from "wasmparser";

export interface Signature {
  params: number[];
  result?: number;
}

export interface WasmFunction {
  type: number;
  locals: number;
  callees: Set<number>;
  /** The types of the functions that it calls through pointers. */
  pointerTypes: Set<number>;
}

export interface WasmModule {
  signatures: Signature[];
  /** The names of the imported functions, whose indices come first. */
  imports: string[];
  functions: WasmFunction[];
  /** The functions that have pointers. */
  pointed: Set<number>;
  globals: number;
  /** The offset after each instruction that sets the stack pointer, which is the first global. */
  stackMoves: number[];
}

export const SECTION = { type: 1, function: 3, global: 6, export: 7, code: 10 };

/** The reader's states, which it declares in a way that cannot be imported. */
const STATE = {
  error: -1,
  type: 11,
  import: 12,
  function: 13,
  element: 26,
  body: 28,
  instruction: 30,
  global: 39,
};
const CALL_INDIRECT = 0x11;
const SET_GLOBAL = 0x24;

export function moduleIn(binary: Uint8Array<ArrayBuffer>): WasmModule {
  const module: WasmModule = {
    signatures: [],
    imports: [],
    functions: [],
    pointed: new Set(),
    globals: 0,
    stackMoves: [],
  };
  const reader = new BinaryReader();
  reader.setData(binary.buffer, 0, binary.length);
  let bodies = 0;
  while (reader.read()) {
    const { result } = reader;
    const state: number = reader.state;
    if (state === STATE.error) throw reader.error;
    if (state === STATE.type) {
      const { params = [], returns = [] } = result as ITypeEntry;
      const [first] = returns.map(({ code }) => code & 0x7f);
      module.signatures.push({ params: params.map(({ code }) => code & 0x7f), result: first });
    } else if (state === STATE.import) {
      module.imports.push(new TextDecoder().decode((result as IImportEntry).field));
    } else if (state === STATE.function) {
      const type = (result as IFunctionEntry).typeIndex;
      module.functions.push({ type, locals: 0, callees: new Set(), pointerTypes: new Set() });
    } else if (state === STATE.global) {
      module.globals++;
    } else if (state === STATE.element) {
      const { funcIndex } = result as IOperatorInformation;
      if (funcIndex !== undefined) module.pointed.add(funcIndex);
    } else if (state === STATE.body) {
      const { locals } = result as IFunctionInformation;
      module.functions[bodies++].locals = locals.reduce((sum, { count }) => sum + count, 0);
    } else if (state === STATE.instruction) {
      const { code, funcIndex, globalIndex, typeIndex = 0 } = result as IOperatorInformation;
      if (funcIndex !== undefined) module.functions[bodies - 1].callees.add(funcIndex);
      if (code === SET_GLOBAL && globalIndex === 0) module.stackMoves.push(reader.position);
      if (code === CALL_INDIRECT) module.functions[bodies - 1].pointerTypes.add(typeIndex);
    }
  }
  return module;
}

/** Signed LEB128, which for a number that is not negative can also be read as unsigned. */
export function number(value: number): number[] {
  const isLast = value >= -64 && value < 64;
  return isLast ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...number(value >> 7)];
}

/** The unsigned number at an offset, and the offset after it. */
function numberAt(bytes: Uint8Array, offset: number): [value: number, next: number] {
  if (bytes[offset] < 0x80) return [bytes[offset], offset + 1];
  const [rest, next] = numberAt(bytes, offset + 1);
  return [(bytes[offset] & 0x7f) + rest * 0x80, next];
}

type Bytes = Uint8Array | number[];

export function joined(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const sized = (bytes: Bytes) => joined([number(bytes.length), bytes]);

/** The entries of a list in which each begins with its size, as functions' bodies do. */
export function sizedEntries(list: Uint8Array): Uint8Array[] {
  const entries: Uint8Array[] = [];
  for (let at = 0; at < list.length; ) {
    const [size, start] = numberAt(list, at);
    entries.push(list.subarray(at, start + size));
    at = start + size;
  }
  return entries;
}

/** Given a section's entries, gives them back, perhaps changed, and then each new one. */
type Lengthen = (list: Uint8Array) => [list: Bytes, ...added: Bytes[]];

/** The binary with these changes to its sections, by their ids. */
export function withSections(binary: Uint8Array, changes: Record<number, Lengthen>) {
  const parts: Bytes[] = [binary.subarray(0, 8)];
  for (let at = 8; at < binary.length; ) {
    const id = binary[at];
    const [size, start] = numberAt(binary, at + 1);
    at = start + size;
    let content = binary.subarray(start, at);
    if (id in changes) {
      const [count, first] = numberAt(content, 0);
      const [list, ...added] = changes[id](content.subarray(first));
      content = joined([number(count + added.length), list, ...added]);
    }
    parts.push([id], sized(content));
  }
  return joined(parts);
}
