// What the page knows of the problems without loading them. src/web/course/embedded.d.ts has the types.
import { bundled, embeddingPlugin, examples } from "./build-packages.js";
import "./register.js";

async function outline() {
  const { PROBLEMS } = await import("../src/problems/catalogue.ts");
  const { goalOf } = await import("../src/problems/course/goal.ts");
  return { outline: PROBLEMS.map((one) => ({ id: one.id, title: one.title, goal: goalOf(one) })) };
}

async function models() {
  const accepted = Object.entries(await examples()).flatMap(([path, text]) => {
    const [problem, verdict, file] = path.split("/");
    return verdict === "accepted" ? { problem, file, text } : [];
  });
  return { accepted, solver: await bundled("solver", { isReadable: true }) };
}

export const pageDataPlugins = [
  embeddingPlugin("embedded:outline", outline),
  embeddingPlugin("embedded:models", models),
];
