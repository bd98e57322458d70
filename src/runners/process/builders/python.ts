import { delimiter, dirname } from "node:path";
import { type Builder, UnusableTool } from "./build.ts";

/**
 * Prints the real interpreter, since a launcher or a version manager's shim slows every start, and
 * where its modules are.
 */
const CHECK = `import os, sys
if sys.version_info < (3, 7): sys.exit(0)
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[2], "exec")
except (SyntaxError, ValueError) as error:
    import traceback
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
print(sys.executable)
print(os.pathsep.join(sys.path[1:]))
`;
const DECLARED_ENCODING = /^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

export const buildPython: Builder = async (build) => {
  const { source } = build;
  // No import finds this name, so a program saved as queue.py does not import itself.
  const copy = build.write("main.copy.py", source.text.replace(DECLARED_ENCODING, "$1utf-8"));
  const check = build.write("check/check.py", CHECK);
  // A version manager chooses by the folder that it is asked in.
  const printed = await build.run(["-Xutf8", check, copy, source.path], process.cwd());
  const [file, modules] = printed.trim().split(/\r?\n/);
  if (file === "") throw new UnusableTool();
  // Modules beside the source come last, and so hide none of Python's own.
  const env = { PYTHONPATH: [modules, dirname(source.path)].join(delimiter) };
  return { file, args: ["-Xutf8", "-B", copy], env, copy };
};
