// The example programs in the problems' folders, and JavaScript ones run within this process.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { faultOf } from "../../../src/judge/verdicts.ts";

const ROOT = fileURLToPath(new URL("../../../src/problems", import.meta.url));

/** A wrong one is named after its mistake. */
export const EXAMPLES = readdirSync(ROOT, { recursive: true }).flatMap((relative) => {
  const [, folder, id, verdict, file] = relative.split(sep);
  if (folder !== "examples" || !file) return [];
  const path = join(ROOT, relative);
  const { name, ext } = parse(file);
  return { id, verdict, name, ext, path, source: readFileSync(path, "utf8") };
});

export function acceptedSource(id, ext) {
  return EXAMPLES.find((one) => one.id === id && one.verdict === "accepted" && one.ext === ext)
    .source;
}

/** The source with each text, which it must hold, replaced by the one after it. */
export function edited(source, [from, to, ...rest]) {
  if (from === undefined) return source;
  if (!source.includes(from)) throw new Error(`The example has no ${from}`);
  return edited(source.replaceAll(from, to), rest);
}

/** Starts a Node program without the cost of a process. */
export function inProcess(source) {
  const run = new Function("require", "console", source);
  return async ({ text }) => {
    let [output, stderr] = ["", ""];
    const log = (...values) => {
      output += `${values.join(" ")}\n`;
    };
    try {
      run(() => ({ readFileSync: () => text }), { log });
    } catch (error) {
      stderr = String(error);
    }
    const events = [{ kind: "output", text: output }];
    const end = { kind: "ended", fault: stderr ? faultOf("exit-code") : null };
    return { next: async () => events.pop() ?? end, stop: async () => ({ seconds: 0, stderr }) };
  };
}
