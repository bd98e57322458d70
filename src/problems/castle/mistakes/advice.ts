// What we tell a student about each mistake in solving a castle.
import type { Mistake } from "../../../judge/problem.ts";
import type { Dialect } from "../dialects.ts";

export const COUNTED_TWICE: Mistake = {
  id: "counted-twice",
  summary: { en: "count a cell twice", ja: "同じマスを2回数えている" },
  advice: {
    en: "The largest room is one cell too large, so a cell is counted twice. Mark a cell as seen when you add it to the queue or stack, the first cell too, and start each room's count afresh.",
    ja: "最大の部屋が1マス大きいので、どこかのマスを2回数えています。キューやスタックに入れるときに印を付け（最初のマスにも）、部屋ごとに0から数え直してください。",
  },
};

export const COUNT_NOT_RESET: Mistake = {
  id: "count-not-reset",
  summary: { en: "do not start each room's count afresh", ja: "部屋ごとに数え直していない" },
  advice: {
    en: "The largest room has as many cells as the whole castle. Start each room's count afresh.",
    ja: "最大の部屋の大きさが、城全体のマスの数になっています。部屋ごとに0から数え直してください。",
  },
};

export const DOORS_COUNTED: Mistake = {
  id: "doors-counted",
  summary: { en: "count doors as cells", ja: "マスの間の通路も数えている" },
  advice: {
    en: "The largest room is too large. If you search a matrix with walls between the cells, its doors are counted too: count only odd, odd positions.",
    ja: "最大の部屋が大きすぎます。マスの間に壁を置いた行列を探索しているなら、マスの間の通路も数えています。行も列も奇数の位置だけを数えてください。",
  },
};

export const ONE_SHORT: Mistake = {
  id: "one-cell-short",
  summary: { en: "leave out a room's first cell", ja: "部屋の最初のマスを数えていない" },
  advice: {
    en: "The largest room is one cell short. Is the cell where a search starts counted?",
    ja: "最大の部屋が1マス足りません。探索を始めるマスを数えていますか。",
  },
};

export const LAST_ROOM: Mistake = {
  id: "last-room",
  summary: { en: "print the last room's size", ja: "最後の部屋の大きさを出力している" },
  advice: {
    en: "That is the size of the last room found, not of the largest. Keep the maximum after each search.",
    ja: "最大の部屋ではなく、最後に見つけた部屋の大きさです。探索が終わるたびに最大値を更新してください。",
  },
};

export const ROOMS_OFF_BY_ONE: Mistake = {
  id: "rooms-off-by-one",
  summary: { en: "miscount the rooms by one", ja: "部屋の数が1ずれている" },
  advice: {
    en: "The number of rooms is off by one. If you number the rooms, check whether you print the count, the last number used or the next.",
    ja: "部屋の数が1ずれています。部屋に番号を付けているなら、個数、最後の番号、次の番号のどれを出力しているか確認してください。",
  },
};

export const LINES_SWAPPED: Mistake = {
  id: "lines-swapped",
  summary: { en: "print the lines out of order", ja: "出力する行の順番が違う" },
  advice: {
    en: "The lines are right, but not their order.",
    ja: "各行の値は合っていますが、順番が違います。",
  },
};

export const SAME_ROOM: Mistake = {
  id: "same-room",
  summary: { en: "join a room to itself", ja: "同じ部屋どうしをつないでいる" },
  advice: {
    en: "A wall with the same room on both sides joins nothing, and counts that room twice. Compare the two rooms' numbers before adding their sizes.",
    ja: "両側が同じ部屋の壁を取り除いても何もつながらず、その部屋を2回数えてしまいます。大きさを足す前に、2つの部屋の番号が違うことを確かめてください。",
  },
};

export const NOT_NEIGHBOURS: Mistake = {
  id: "not-neighbours",
  summary: { en: "join the two largest rooms", ja: "大きい2部屋をそのまま足している" },
  advice: {
    en: "That is the sum of the two largest rooms, but they share no wall. Only neighbours can merge.",
    ja: "大きいほうから2部屋の合計になっていますが、その2部屋は隣り合っていません。つなげるのは壁を挟んだ部屋だけです。",
  },
};

export const ONLY_LARGEST: Mistake = {
  id: "only-largest-room",
  summary: { en: "try only the largest room's walls", ja: "最大の部屋の壁しか試していない" },
  advice: {
    en: "That is the best wall of the largest room, but two smaller rooms make more. Try every wall.",
    ja: "最大の部屋の壁の中では最善ですが、小さい2部屋をつなぐほうが大きくなります。すべての壁を試してください。",
  },
};

export const PAST_RIM: Mistake = {
  id: "past-rim",
  summary: { en: "remove a part of the outer wall", ja: "外周の壁を取り除いている" },
  advice: {
    en: "The program looks past the outer wall, and finds a room on the far side of the castle: an index of -1, or one past a row's end, may be another cell. Counted from 0, look north only if i > 0, and east only if j + 1 < W.",
    ja: "外周の壁の向こうを見て、城の反対側の部屋とつないでいます。添字 -1 や行の終わりの次の位置は、別のマスを指すことがあります。0から数えるなら、北を見るのは i > 0 のとき、東を見るのは j + 1 < W のときだけにしてください。",
  },
};

export const WALLS_MISSED: Mistake = {
  id: "walls-missed",
  summary: { en: "do not try every wall", ja: "試していない壁がある" },
  advice: {
    en: "A better wall was never tried. Try both the north and the east wall of every cell, in the first row and the last column too, wherever there is a cell behind it.",
    ja: "もっと良い壁を試していません。最初の行や最後の列も含めたすべてのマスで、向こう側にマスがあれば、北の壁と東の壁の両方を試してください。",
  },
};

export const TIE_BREAK: Mistake = {
  id: "tie-break",
  isSeen: true,
  summary: { en: "break ties wrongly", ja: "同点の壁の選び方が違う" },
  advice: {
    en: "Wrong tie-break: that wall is as good as the expected one. Prefer the westmost cell, then the southmost, then N before E.",
    ja: "同点のときの選び方が違います。その壁でも同じ大きさになりますが、最も西のマス、次に最も南のマス、最後に E より N を選んでください。",
  },
};

export const OTHER_SIDE: Mistake = {
  id: "wall-from-other-side",
  summary: { en: "name a wall as S or W", ja: "壁を S や W で表している" },
  advice: {
    en: "That is a best wall, named from its other side. Name it as the N or E wall of a cell.",
    ja: "最善の壁ですが、反対側のマスから表しています。マスの N か E の壁として表してください。",
  },
};

export const FROM_ZERO: Mistake = {
  id: "wall-from-zero",
  summary: { en: "count rows and columns from 0", ja: "行と列を0から数えている" },
  advice: {
    en: "The wall's row and column count from 0. Count them from 1.",
    ja: "壁の行と列を0から数えています。1から数えてください。",
  },
};

export const COLUMN_FIRST: Mistake = {
  id: "wall-column-first",
  summary: { en: "print a wall's column first", ja: "壁の行と列が逆になっている" },
  advice: {
    en: "The wall's row and column are swapped. Print the row first.",
    ja: "壁の行と列が逆です。行を先に出力してください。",
  },
};

export function otherDialect(dialect: Dialect): Mistake {
  const id = dialect === "poj" ? "castle" : `castle-${dialect}`;
  return {
    id: "other-dialect",
    isSeen: true,
    summary: { en: "answer another castle problem", ja: "別の城の問題の形式で出力している" },
    advice: {
      en: `That is the right output for the problem ${id} (--dialect ${dialect}), but not for this one.`,
      ja: `問題 ${id}（--dialect ${dialect}）なら正しい出力ですが、この問題では形式が違います。`,
    },
  };
}
