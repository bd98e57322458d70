// The two CSV libraries, as far as the page uses them. Their own types would bring in all of Node's.
export interface Options {
  columns?: readonly string[];
  cast?: { object(value: Record<string, unknown>): unknown };
  [option: string]: unknown;
}
export function parse(text: string, options: Options): string[][];
export function stringify(rows: object[], options: Options): string;
