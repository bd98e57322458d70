// The YAML files of a Kattis package.
import { parse } from "yaml";
import { z } from "zod";
import { quote } from "../../core/quote.ts";
import { textOf } from "./files.ts";
import { badPackage, type PackageFile, textFile } from "./package.ts";

// The page's policy forbids the `eval` that Zod would try.
z.config({ jitless: true });

/** The legacy format writes these as one string, and the newer as a list. */
const words = z
  .union([z.string(), z.array(z.string())])
  .transform((value) => (Array.isArray(value) ? value : (value.match(/\S+/g) ?? [])));
const amount = z.string().trim().min(1).transform(Number).pipe(z.number().min(0));
/** A key with nothing after it is an empty string. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value || {}, z.object(shape).partial());

export const problemSettings = section({
  problem_format_version: z.string(),
  name: z.union([z.string(), z.record(z.string(), z.string())]),
  type: words,
  validation: words,
  validator_flags: words,
  limits: section({
    time_limit: amount,
    memory: amount,
    time_multiplier: amount,
    time_multipliers: section({ ac_to_time_limit: amount }),
  }),
  constants: z.preprocess(
    (value) => value || {},
    z.record(z.string(), z.union([z.string(), z.record(z.string(), z.string())])),
  ),
  grading: section({ objective: z.string() }),
  scoring: section({ objective: z.string() }),
});
export type ProblemSettings = z.output<typeof problemSettings>;

/** `testdata.yaml` in the legacy format; `test_group.yaml`, or a test's own file, in the newer. */
export const groupSettings = section({
  output_validator_flags: words,
  output_validator_args: words,
  args: words,
  on_reject: z.string(),
  grading: z.string(),
  grader_flags: words,
  accept_score: amount,
  reject_score: z.string(),
  max_score: z.union([z.literal("unbounded"), amount]),
  score_aggregation: z.enum(["pass-fail", "sum", "min"]),
  require_pass: words,
  static_validation_score: z.string(),
});
export type GroupSettings = z.output<typeof groupSettings>;

/** With each `{{name}}` or `{{name.variant}}` replaced by that constant of problem.yaml. */
export function withConstants(file: PackageFile, { constants = {} }: ProblemSettings): PackageFile {
  if (Object.keys(constants).length === 0) return file;
  const values = new Map<string, string>();
  for (const [name, given] of Object.entries(constants)) {
    const variants = typeof given === "string" ? { value: given } : given;
    values.set(name, variants.value);
    for (const [variant, value] of Object.entries(variants))
      values.set(`${name}.${variant}`, value);
  }
  const text = textOf(file);
  const filledIn = text.replace(/\{\{([\w.]+)\}\}/g, (whole, name) => values.get(name) ?? whole);
  return filledIn === text ? file : textFile(file.path, filledIn);
}

/** A file that is absent says nothing. */
export function settingsIn<Schema extends z.ZodType>(
  schema: Schema,
  file: PackageFile | undefined,
): z.output<Schema> {
  try {
    // Every value is read as a string, so that a flag such as `1e-6` or `010` stays as it is written.
    return schema.parse(file && parse(textOf(file), { schema: "failsafe", logLevel: "error" }));
  } catch (error) {
    const name = quote(file?.path ?? "", 200);
    if (error instanceof z.ZodError) {
      const key = quote(error.issues[0].path.join("."));
      throw badPackage(
        `${name} has a wrong value for ${key}.`,
        `${name} の ${key} の値が正しくありません。`,
      );
    }
    const cause = quote((error as Error).message.split("\n")[0], 200);
    throw badPackage(
      `${name} is not valid YAML: ${cause}`,
      `${name} を YAML として読めません: ${cause}`,
    );
  }
}
