// Known-wrong programs: a mistake's id, and the edits that put it into the problem's accepted
// JavaScript example. Those with no id give outputs that no one model gives, so none is named.
const BOUNDS = "i < 0 || i >= H || j < 0 || j >= W";
const MAZE_ANSWER = 'moves[letters.indexOf("G")]';
const steps = (di, dj) => ["[-1, 1, 0, 0]", di, "[0, 0, -1, 1]", dj];
const TIE = "a.j - b.j || b.i - a.i || b.side.localeCompare(a.side)";
const NEIGHBOURS = "[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]";
const KINDS = "[...left, ...right]";
const LINE = 'diagonal.join(" ")';
const ROUTE = 'route.join("")';

/** For any search that is written with the `di`, `dj` and bounds of `maze`'s example. */
export const SEARCH_SLIPS = [
  ["swapped-size", "[H, W]", "[W, H]"],
  ["diagonal-moves", ...steps("[-1, -1, -1, 0, 0, 1, 1, 1]", "[-1, 0, 1, -1, 1, -1, 0, 1]")],
  ["never-moves-up", ...steps("[1, 1, 0, 0]", "[0, 0, -1, 1]")],
  ["never-moves-back", ...steps("[1, 0]", "[0, 1]")],
  ["rim-left-out", "i < 0 ||", "i <= 0 ||", "j < 0 ||", "j <= 0 ||"],
  ["rim-left-out", "j >= W", "j >= W - 1"],
  ["row-runs-on", BOUNDS, "i * W + j < 0 || i * W + j >= H * W"],
  ["row-runs-on", BOUNDS, "i < 0 || j < 0 || i * W + j >= H * W"],
  [
    "negative-index",
    BOUNDS,
    "i < -H || i >= H || j < -W || j >= W",
    "i * W + j",
    "((i + H) % H) * W + ((j + W) % W)",
  ],
];

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every other order of the three keys, each rising or falling. */
const otherTieBreaks = permutations(TIE.split(" || "))
  .flatMap((keys) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((signs) =>
      keys.map((key, at) => ((signs >> at) & 1 ? `-(${key})` : key)).join(" || "),
    ),
  )
  .filter((order) => order !== TIE);

/** A stack for the queue, with the four moves in every order. */
const depthFirst = permutations([0, 1, 2, 3]).map((order) => [
  "not-shortest",
  ...["waiting.shift()", "waiting.pop()"],
  ...steps(
    `[${order.map((way) => [-1, 1, 0, 0][way])}]`,
    `[${order.map((way) => [0, 0, -1, 1][way])}]`,
  ),
]);

/**
 * Looks past the castle's rim: a side, and an expression for the cell that it finds from (i, j), or
 * -1. An array of a fixed `side` wraps to a cell only when the castle fills it.
 */
export function looksPastRim(side) {
  const wraps = [
    ["N", "i === 0", "(H - 1) * W + j", "H"],
    ["N", "i === 0 && j > 0", "(H - 1) * W + j - 1", "H"],
    ["E", "j === W - 1 && i + 1 < H", "(i + 1) * W", "W"],
    ["E", "j === W - 1", "i * W", "W"],
  ];
  return [false, true].flatMap((isFixed) =>
    wraps.map(([wall, onRim, cell, length]) => [
      wall,
      `(${onRim} && ${isFixed ? `${length} === ${side}` : true} ? ${cell} : -1)`,
    ]),
  );
}

/** Puts the code that `look` gives for each of those in front of the text `before`. */
const pastRim = (before, look) =>
  looksPastRim(50).map(([wall, cell]) => [
    "past-rim",
    before,
    `const far = ${cell}; if (far >= 0) ${look(wall)}; ${before}`,
  ]);

export const SLIPS = {
  castle: [
    ["swapped-size", "[H, W,", "[W, H,"],
    ["north-south", "[-1, -W, 1, W]", "[-1, W, 1, -W]"],
    ["counted-twice", "seen.add(first);", ""],
    ["count-not-reset", "let size = 0;", "let size = largest;"],
    ["one-cell-short", "let size = 0;", "let size = -1;"],
    [
      "doors-counted",
      "if (next < 0",
      "if (side > 1 && !(walls[cell] & (1 << side))) size++; if (next < 0",
    ],
    ["last-room", "Math.max(largest, size)", "size"],
    ["rooms-off-by-one", "let rooms = 0", "let rooms = 1"],
    ["lines-swapped", "console.log(", "[rooms, largest] = [largest, rooms]; console.log("],
    ["layout", "}\\n$", "} $"],
    ["debug-lines", "rooms++;", 'rooms++; console.log("room of", size);'],
    ["no-output", "console.log", "String"],
  ],
  "castle-ioi": [
    ["wall-from-zero", "i + 1}", "i}", "j + 1}", "j}"],
    [
      "wall-column-first",
      "const [i, j] = [Math.floor(cell / W), cell % W]",
      "const [j, i] = [Math.floor(cell / W), cell % W]",
      "E: j + 1",
      "E: i + 1",
    ],
    ["wall-from-other-side", "N: roomOf[cell - W]", "S: roomOf[cell + W]"],
    ["same-room", "other === room ||", ""],
    [undefined, "N: roomOf[cell - W],", ""],
    ["other-dialect", ", wall].join", ", best].join"],
    ...pastRim("for (const [side, other]", (wall) => `behind.${wall} = roomOf[far]`),
  ],
  "castle-usaco": [
    [
      undefined,
      "Array.from({ length: H }, () => Array(W).fill(-1))",
      "Array(H).fill(Array(W).fill(-1))",
      "const [best] = walls.sort((a, b) => b.merged - a.merged || tie(a, b))",
      "const best = { merged: 0, i: 0, j: 0, side: 0 }",
    ],
    ["swapped-size", "[[W, H]", "[[H, W]"],
    ["east-west", "beyond(1,", "beyond(+4,", "beyond(4,", "beyond(1,"],
    ["same-room", "if (other !== room[i][j])", ""],
    [undefined, "if (i > 0) consider", "if (i > 0 && j + 1 < W) consider"],
    ...otherTieBreaks.map((order) => ["tie-break", TIE, order]),
    ...pastRim(
      "if (i > 0)",
      (wall) => `consider(i, j, "${wall}", room[Math.floor(far / W)][far % W])`,
    ),
  ],
  "castle-boj": [
    ["same-room", "root(a) === root(b) ? 0 :", ""],
    [
      "not-neighbours",
      "console.log(",
      "const [a, b] = [...sizes.values()].sort((x, y) => y - x); best = a + b; console.log(",
    ],
    [
      "only-largest-room",
      "root(a) === root(b) ?",
      "root(a) === root(b) || Math.max(sizes.get(root(a)), sizes.get(root(b))) < top ?",
      "let best = 0;",
      "let best = 0; const top = Math.max(...sizes.values());",
    ],
    ["walls-missed", "cell >= W", "false"],
    ...pastRim("if (cell >= W)", () => "best = Math.max(best, merged(cell, far))").map((slip) => [
      ...slip,
      "const far",
      "const [H, i, j] = [walls.length / W, Math.floor(cell / W), cell % W]; const far",
    ]),
  ],
  "maze-areas": [
    ["diagonal-moves", NEIGHBOURS, `${NEIGHBOURS}, [i-1, j-1], [i-1, j+1], [i+1, j-1], [i+1, j+1]`],
    ["negative-index", "[i - 1, j]", "[(i + H - 1) % H, j]", "[i, j - 1]", "[i, (j + W - 1) % W]"],
    ["row-runs-on", "[i, j + 1]", "j + 1 < W ? [i, j + 1] : [i + 1, 0]"],
    ["never-moves-up", "[i - 1, j], ", ""],
    ["never-joined", NEIGHBOURS, "[i + 1, j], [i, j + 1]"],
    ["rim-left-out", "i < 0 ||", "i <= 0 ||", "j < 0 ||", "j <= 0 ||"],
    ["swapped-size", "[height, width,", "[width, height,"],
    ["cells-apart", "    fill(i, j);", ""],
    [
      "never-joined",
      "areas++;",
      'if (grid[i - 1]?.[j] !== "." && grid[i][j - 1] !== ".") areas++;',
      "    fill(i, j);",
      "",
    ],
    [
      "shared-rows",
      "function fill",
      "const seen = Array(H).fill([]); function fill",
      '!== "."',
      '!== "." || seen[i][j]',
      'grid[i][j] = "x"',
      "seen[i][j] = true",
    ],
    ["walls-counted", '!== "."', '!== "#"'],
    ["areas-off-by-one", "let areas = 0", "let areas = 1"],
    ["out-of-range", "i < 0 || i >= H ||", ""],
  ],
  maze: [
    ...depthFirst,
    ["cells-for-moves", "[0]] = 0", "[0]] = 1"],
    ["one-move-short", MAZE_ANSWER, `Math.max(-1, ${MAZE_ANSWER} - 1)`],
    ...SEARCH_SLIPS,
    [
      "walks-outside",
      "const [H, W] = words.slice(0, 2).map(Number)",
      "const [H, W] = words.slice(0, 2).map((side) => +side + 2)",
      'words.slice(2).join("")',
      '".".repeat(W + 1) + words.slice(2).join("..") + ".".repeat(W + 1)',
    ],
    ["no-route-unsaid", "fill(-1)", "fill(1e9)", "moves[next] >= 0", "moves[next] < 1e9"],
    ["no-route-unsaid", MAZE_ANSWER, `Math.max(0, ${MAZE_ANSWER})`],
    ["no-route-unsaid", "console.log(", `if (${MAZE_ANSWER} >= 0) console.log(`],
    [
      "shared-rows",
      "moves[next]",
      "moves[next % W]",
      "moves[cell]",
      "moves[cell % W]",
      "waiting[0]]",
      "waiting[0] % W]",
      '("G")]',
      '("G") % W]',
    ],
    [undefined, '=== "#"', '!== "."'],
    ["ignores-walls", 'letters[next] === "#" ||', ""],
    [
      "one-counter",
      "while (",
      "let count = 0; while (",
      "waiting.shift();",
      "waiting.shift(); count++;",
      "moves[cell] + 1",
      "count",
    ],
    ["small-limit", "moves[next] >= 0", "moves[next] >= 0 || moves[cell] >= 999"],
    [
      "goes-on",
      "console.log(",
      `if (${MAZE_ANSWER} >= 0) console.log(${MAZE_ANSWER}); console.log(-1); String(`,
    ],
    ["debug-lines", "waiting.shift();", "waiting.shift(); console.log(cell, moves[cell]);"],
  ],
  "maze-route": [
    ["not-shortest", "waiting.shift()", "waiting.pop()"],
    ["cells-for-moves", "{route.length}", "{route.length + 1}"],
    ["route-backwards", "route.unshift", "route.push"],
    ["wrong-letters", "D: [1, 0]", "D: [-1, 0]", "U: [-1, 0]", "U: [1, 0]"],
    ["move-missing", ROUTE, 'route.slice(1).join("")'],
    ["route-astray", ROUTE, 'route.sort().join("")'],
    ["no-route-unsaid", "console.log(goal ?", "console.log(true ?"],
    ["no-route-unsaid", '"NO"', "-1"],
    ["layout", ROUTE, 'route.join(" ")'],
    ["layout", "YES", "Yes", '"NO"', '"No"'],
  ],
  diagonals: [
    [
      "square-assumed",
      "const [H, W, ...values]",
      "let [H, W, ...values]",
      "const buckets",
      "W = H; const buckets",
      "values[i * W + j]",
      "values[i * W + j] ?? 0",
    ],
    ["square-assumed", "H + W - 1", "2 * H - 1", "j + W - 1", "j + H - 1"],
    [
      "square-assumed",
      "H + W - 1",
      "2 * Math.max(H, W) - 1",
      "j + W - 1",
      "j + Math.max(H, W) - 1",
    ],
    ["one-row-or-column", "left[i + j].push", "if (W > 1) left[i + j].push"],
    ["one-row-or-column", "const buckets", "if (H === 1) values[1].x.y; const buckets"],
    ["swapped-size", "[H, W,", "[W, H,"],
    ["keys-reversed", "i - j + W - 1", "j - i + H - 1"],
    ["keys-reversed", KINDS, "[...left.reverse(), ...right.reverse()]"],
    ["cells-reversed", "left[i + j].push", "left[i + j].unshift"],
    ["cells-reversed", ".push(", ".unshift("],
    ["keys-unsorted", "right[i - j + W - 1]", "right.at(i - j)"],
    [
      "keys-unsorted",
      "...right]",
      "...right.map((_, at) => at - W + 1).sort().map((key) => right[key + W - 1])]",
    ],
    ["shared-rows", "Array.from({ length: H + W - 1 }, () => [])", "Array(H + W - 1).fill([])"],
    ["kinds-swapped", KINDS, "[...right, ...left]"],
    ["one-kind", KINDS, "left"],
    ["absolute-key", "i - j + W - 1", "Math.abs(i - j)"],
    ["zeros-dropped", LINE, 'diagonal.filter(Boolean).join(" ")'],
    ["values-as-set", LINE, '[...new Set(diagonal)].join(" ")'],
    ["diagonal-count", "...right]", "...right.slice(0, W), ...right.slice(W - 1)]"],
    ["layout", LINE, "JSON.stringify(diagonal)"],
    ["layout", KINDS, "[...left, [], ...right]"],
  ],
};

/** Mistakes that only the large cases show, or tell from another. */
export const NEED_LARGE_CASES = {
  maze: ["small-limit"],
  "maze-route": ["route-backwards", "wrong-letters", "move-missing", "route-astray", "layout"],
  diagonals: ["zeros-dropped"],
};
