// The whole command but `serve`, as one file that needs only Node. Every server hands it out.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const OUTFILE = "public/masume.mjs";

// Some bundled packages are CommonJS. An old Node would otherwise fail much later, and obscurely.
const PRELUDE = `import { createRequire as masumeRequire } from "node:module";
const require = masumeRequire(import.meta.url);
if (parseInt(process.versions.node) < 20) {
  console.error("masume: this needs Node.js 20 or later, and here is " + process.version + ". Get it from https://nodejs.org.");
  process.exit(2);
}`;

/** Zod names its messages in fifty languages, and imports the English ones by themselves. */
const withoutZodLocales = {
  name: "without-zod-locales",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "" })),
};

/** The bundled packages' licences ask that their notices go with every copy. */
async function notices(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const texts = [];
  for (const folder of [".", ...new Set(folders)]) {
    const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((one) => /^licen[cs]e/i.test(one));
    texts.push(`${name}\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : license}`);
  }
  return `/*\n${texts.join("\n\n").replaceAll("*/", "* /")}\n*/\n`;
}

export async function buildClient(options) {
  const { outputFiles, metafile } = await build({
    ...options,
    plugins: [...options.plugins, withoutZodLocales],
    outfile: OUTFILE,
    external: ["miniflare", "bufferutil", "utf-8-validate"],
    define: { ...options.define, IS_ONE_FILE: "true" },
    banner: { js: PRELUDE },
    minify: true,
    // So that a trace in a bug report can be read.
    keepNames: true,
    lineLimit: 200,
    charset: "utf8",
    metafile: true,
    write: false,
  });
  await writeFile(OUTFILE, outputFiles[0].text + (await notices(Object.keys(metafile.inputs))));
}
