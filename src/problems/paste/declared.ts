// The size that the code around one list gives it, as in `int a[2][3]` and `N = 3`.

/** This much code on either side of a list is searched. */
const REACH = 2000;
const SUBSCRIPTS = /\[ ?(\w*) ?\] ?\[ ?(\w+) ?\]\s*=?\s*$/;
const DEFINITION =
  /(?:#define +(\w{1,40}) +|\b(\w{1,40})"?\s*(?:: ?[a-z]\w* ?=|:=|[=:])\s*)(\d+)(?!\.?\d| *[-+*/] *\w)/g;
const TUPLE = /\b([a-z_]\w{0,40}(?:, *[a-z_]\w{0,40}){1,3}) *:?= *(\d+(?:, *\d+){1,3})/gi;
const HEIGHT = /^(h|r|height|(n|num)?_?rows?)$/i;
const WIDTH = /^(w|c|width|(n|num)?_?col(umn)?s?)$/i;
/** Some count rows in `n` and columns in `m`, and others the other way. */
const EITHER = /^[mn]$/i;

export interface DeclaredSize {
  /** Rows and columns, or else as they are written. */
  sides: [number, number];
  /** `subscripts` are the list's own, `names` say which side is which, and `letters` do not. */
  by: "subscripts" | "names" | "letters";
}

/** Writes `h, w = 2, 3` as `h = 2; w = 3`. */
function unpacked(code: string): string {
  return code.replace(TUPLE, (_, left: string, right: string) => {
    const values = right.split(",");
    const names = left.split(",").slice(-values.length);
    return names.map((name, index) => `${name} = ${values[index]}`).join(";");
  });
}

/** Whether the list at `start` is declared with two subscripts, whatever their values. */
export function isDeclaredTable(text: string, start: number): boolean {
  return /\] ?\[[^\]]+\]\s*=?\s*$/.test(text.slice(Math.max(0, start - REACH), start));
}

/** The size of the list from `start` to `end`, if one is declared that holds `cells` cells. */
export function declaredSize(
  text: string,
  { start, end }: { start: number; end: number },
  cells: number,
): DeclaredSize | undefined {
  const before = text.slice(Math.max(0, start - REACH), start);
  const defined = Array.from(
    unpacked(`${before} ${text.slice(end, end + REACH)}`).matchAll(DEFINITION),
    ([, macro, name, value]) => ({ name: macro ?? name, value: Number(value) }),
  );
  const fit = (by: DeclaredSize["by"], rows = 0, cols = 0): DeclaredSize | undefined =>
    rows * cols === cells && Number.isInteger(rows) && Number.isInteger(cols)
      ? { sides: [rows, cols], by }
      : undefined;

  const [first, second] = (SUBSCRIPTS.exec(before)?.slice(1) ?? []).map(
    (written) => Number(written) || defined.find(({ name }) => name === written)?.value,
  );
  const own = fit(
    "subscripts",
    first ?? (second && cells / second),
    second ?? (first && cells / first),
  );
  if (own) return own;

  const [height, width] = [HEIGHT, WIDTH].map((names) =>
    defined.find(({ name }) => names.test(name)),
  );
  const letters = defined.filter(({ name }) => EITHER.test(name)).map(({ value }) => value);
  // With no second side, a letter such as `w` may be anything unless another bears it out.
  const otherSide = ({ name, value }: (typeof defined)[number]) => {
    const other = cells / value;
    return name.length > 1 || other === value || letters.includes(other) ? other : undefined;
  };
  const side = letters.find((value) => value * value === cells);
  return (
    fit(
      "names",
      height?.value ?? (width && otherSide(width)),
      width?.value ?? (height && otherSide(height)),
    ) ??
    fit("letters", letters[0], letters[1]) ??
    fit("letters", side, side)
  );
}
