import { say } from "../kit/language.ts";

const note = (en: string, ja: string) => `// ${say({ en, ja })}`;

/** Passes both large groups, and leaves the tight cases to the learner. */
export function starter(): string {
  return `${note("Starts at a corner and fills the picture in reading order.", "角のピースから始めて、左上から順に埋めていきます。")}
${note("To ask less: can a tab join a tab? Why ask about the last candidate?", "質問を減らすには？ 凸と凸はつながる？ 候補が1つでも質問は必要？")}
const numbers = async () => (await readLine()).split(" ").map(Number);
const [rows, cols, budget] = await numbers();
const loose = new Map(); ${note("piece number -> [top, right, bottom, left]", "ピース番号 -> [上, 右, 下, 左]")}
while (loose.size < rows * cols) loose.set(loose.size + 1, await numbers());

${note("A pose is a piece turned clockwise: what it shows at each direction.", "ポーズ = 時計回りに回したピース。各方向に見える辺と形を持ちます。")}
function poses() {
  return [...loose].flatMap(([piece, shapes]) => [0, 1, 2, 3].map((turns) => {
    const [top, right, bottom, left] = [0, 1, 2, 3].map((facing) => {
      const side = (facing + 4 - turns) % 4;
      return { name: \`\${piece} \${side + 1}\`, shape: shapes[side] };
    });
    return { piece, turns, top, right, bottom, left };
  }));
}

async function ask(one, other) {
  console.log("?", one.name, other.name);
  return (await readLine()) === "yes";
}

${note("Shapes: 0 flat, 1 tab, 2 socket.", "形: 0 は平ら、1 は凸、2 は凹。")}
async function next(west, north) {
  const candidates = poses().filter(
    (pose) => !pose.left.shape === !west && !pose.top.shape === !north,
  );
  for (const pose of candidates) {
    if (west ? await ask(west.right, pose.left)
      : !north || await ask(north.bottom, pose.top)) return pose;
  }
}

let picture = [[]];
while (loose.size > 0) {
  const row = picture.at(-1);
  const pose = await next(row.at(-1), picture.at(-2)?.[row.length]);
  row.push(pose);
  loose.delete(pose.piece);
  if (!pose.right.shape && loose.size > 0) picture.push([]);
}

${note("The first corner may have laid the picture on its side.", "最初の角によっては、絵が横倒しになっています。")}
const quarter = picture.length === rows ? 0 : 1;
if (quarter) picture = picture[0].map((_, j) => picture.map((row) => row[j]).reverse());
console.log("!", ...picture.flat().flatMap((p) => [p.piece, (p.turns + quarter) % 4 + 1]));
`;
}
