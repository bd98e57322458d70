// Programs to start from, for a problem whose input we know nothing of.
import { startersFrom } from "../../judge/problem.ts";

const NOTE = {
  en: "Read standard input, and print the answer.",
  ja: "標準入力を読み、答えを出力します。",
};

export const PLAIN_STARTERS = startersFrom((language) => ({
  cpp: `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    // ${NOTE[language]}\n}\n`,
  python: `# ${NOTE[language]}\n`,
  javascript: `const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);\n\n// ${NOTE[language]}\n`,
}));
