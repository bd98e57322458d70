// Programs that measure a machine: each searches an open grid, as students' programs do.
import type { StarterLanguage } from "./problem.ts";

/** `seconds` is what each takes in the command on the machine of docs/performance.md, which is the usual. */
export const YARDSTICKS: Record<StarterLanguage, { source: string; seconds: number }> = {
  cpp: {
    seconds: 0.5,
    // With no header, it compiles at once.
    source: `const int N = 300;
int moves[N * N], waiting[N * N];
int main() {
    int total = 0;
    for (int round = 0; round < 600; round++) {
        for (int &one : moves) one = -1;
        int count = 0;
        moves[waiting[count++] = round] = 0;
        for (int at = 0; at < count; at++) {
            int cell = waiting[at], i = cell / N, j = cell % N;
            int near[4][2] = {{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}};
            for (auto &to : near) {
                if (to[0] < 0 || to[0] >= N || to[1] < 0 || to[1] >= N) continue;
                int next = to[0] * N + to[1];
                if (moves[next] < 0) moves[waiting[count++] = next] = moves[cell] + 1;
            }
        }
        total += moves[N * N - 1];
    }
    return total < 0;
}
`,
  },
  python: {
    seconds: 0.7,
    source: `N = 300
for start in range(6):
    moves = [[-1] * N for _ in range(N)]
    moves[0][start] = 0
    waiting = [(0, start)]
    for i, j in waiting:
        for k, l in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if 0 <= k < N and 0 <= l < N and moves[k][l] < 0:
                moves[k][l] = moves[i][j] + 1
                waiting.append((k, l))
`,
  },
  javascript: {
    seconds: 0.42,
    source: `const N = 300;
const di = [-1, 1, 0, 0];
const dj = [0, 0, -1, 1];
const moves = new Int32Array(N * N);
const waiting = new Int32Array(N * N);
function search(start) {
  moves.fill(-1);
  moves[start] = 0;
  waiting[0] = start;
  for (let at = 0, count = 1; at < count; at++) {
    const cell = waiting[at];
    for (let way = 0; way < 4; way++) {
      const i = Math.floor(cell / N) + di[way];
      const j = (cell % N) + dj[way];
      if (i < 0 || i >= N || j < 0 || j >= N || moves[i * N + j] >= 0) continue;
      moves[i * N + j] = moves[cell] + 1;
      waiting[count++] = i * N + j;
    }
  }
}
for (let start = 0; start < 200; start++) search(start);
`,
  },
};
