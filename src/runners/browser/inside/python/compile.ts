import { serveCompiler } from "../job.ts";
import { startPython } from "./interpreter.ts";

serveCompiler(async ({ source }, files) => {
  const python = await startPython(files);
  return JSON.parse(python.pyimport("_judge").check(source.replace(/^\uFEFF/, "")));
});
