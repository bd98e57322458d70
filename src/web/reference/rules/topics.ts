// What the rules say besides the statements, which come from the catalogue.
import type { Phrase } from "../../../core/phrase.ts";

export interface Topic {
  title: Phrase;
  /** Its problems' ids begin with this word, as does the address of the view in which to try it. */
  view: string;
  /** By a problem's id, the options that make the view answer as that problem asks. */
  options?: Record<string, Record<string, string>>;
  /** In a paragraph, backticks mark code. */
  notes: { heading: Phrase; paragraphs: Phrase[] }[];
}

const TEACHING_VIEW = { en: "In the teaching view", ja: "解説ページでは" };

const CASTLE: Topic = {
  title: { en: "Castle", ja: "城" },
  view: "castle",
  options: {
    castle: { dialect: "poj" },
    "castle-ioi": { dialect: "ioi" },
    "castle-usaco": { dialect: "usaco" },
    "castle-boj": { dialect: "boj" },
    "castle-large": { dialect: "usaco" },
  },
  notes: [
    {
      heading: TEACHING_VIEW,
      paragraphs: [
        {
          en: "It reads all four judges' formats, and several castles may follow one another. A swapped or missing header, a gap in the outer wall and values from 16 to 50 are accepted with a warning. A castle of one room has no best wall, which is written `-`.",
          ja: "4つのジャッジの形式をすべて読め、複数の城を続けて書けます。ヘッダーの順序の入れ違いや省略、外壁のすき間、16〜50 の値は、警告付きで受け付けます。部屋が1つの城には最良の壁がないので、`-` と出力します。",
        },
      ],
    },
  ],
};

const MAZE: Topic = {
  title: { en: "Maze", ja: "迷路" },
  view: "maze",
  options: {
    maze: { ask: "distance" },
    "maze-large": { ask: "distance" },
    "maze-areas": { ask: "areas" },
    "maze-route": { ask: "route" },
  },
  notes: [
    {
      heading: TEACHING_VIEW,
      paragraphs: [
        {
          en: "The header `H W` is optional. The ends are `S` and `G`, `s` and `g`, `A` and `B`, or `S` and `E`; or two lines of `row col` follow the header. A matrix of `0` and `1` works too.",
          ja: "ヘッダー `H W` は省略できます。スタートとゴールは `S` と `G`、`s` と `g`、`A` と `B`、`S` と `E` のいずれかで示すか、ヘッダーの後に `行 列` を2行書きます。`0` と `1` の行列も使えます。",
        },
        {
          en: "Besides the distance, you can ask for `Yes` or `No`, for a route in the letters `UDLR`, or for the number of connected open areas.",
          ja: "最短の手数のほかに、`Yes` か `No`、`UDLR` で表した経路、通路がつながった領域の数も選べます。",
        },
      ],
    },
  ],
};

const DIAGONALS: Topic = {
  title: { en: "Diagonals", ja: "対角線" },
  view: "diagonals",
  notes: [
    {
      heading: { en: "In a flat array", ja: "1次元配列では" },
      paragraphs: [
        {
          en: "Each step adds `W−1` going down-left and `W+1` going down-right. When W is 1 the first stride is 0, so count the steps instead of running to an end index.",
          ja: "1歩ごとに添字が左下向きで `W−1`、右下向きで `W+1` 増えます。W が1だと歩幅が0になるので、終わりの添字ではなく歩数でループしてください。",
        },
      ],
    },
    {
      heading: { en: "Lining two up", ja: "2本の位置合わせ" },
      paragraphs: [
        {
          en: "Cells of parallel diagonals face each other when they lie on one perpendicular. Take the other key of each top cell: the diagonal with the larger one starts later, by half the difference. An odd difference is a half step, and then no cells face each other. Each diagonal's offset places it in one array of length max(H, W) that all of them share.",
          ja: "平行な2本の対角線で、同じ垂線上にあるマスを「向かい合う」といいます。先頭のマスのもう一方のキーを比べると、大きいほうが差の半分だけ遅れて始まります。差が奇数なら半歩ずれ、向かい合うマスはありません。オフセットは、すべての対角線を長さ max(H, W) の1本の配列に置くときの開始位置です。",
        },
      ],
    },
  ],
};

const JIGSAW: Topic = { title: { en: "Jigsaw", ja: "ジグソー" }, view: "jigsaw", notes: [] };

/** Every problem that has no teaching view. */
export const OTHER_PROBLEMS: Topic = {
  title: { en: "Other problems", ja: "その他の問題" },
  view: "problems",
  notes: [],
};

const CONTESTS: Topic = {
  title: { en: "Contests", ja: "コンテスト" },
  view: "contests",
  notes: [
    {
      heading: { en: "Problems and submissions", ja: "問題と提出" },
      paragraphs: [
        {
          en: "A contest has one problem or several. Each may have its own opening time, closing time and limit on submissions, and submissions are counted for each problem.",
          ja: "コンテストには1問以上の問題があります。開始時刻、締め切り、提出回数の上限は問題ごとに決められ、提出回数も問題ごとに数えます。",
        },
        {
          en: "A submission is one pass of one program over a problem's cases, on inputs made fresh for it. It is spent when it begins, and counts if it begins before the closing time. It then has its own time, 10 minutes or more, in which an interrupted one can be finished with the same program. A program that does not compile spends none, and neither does practice.",
          ja: "1回の提出では、プログラムがその問題の全ケースを解きます。入力は提出のたびに新しく作られます。始めた時点で1回と数え、締め切り前に始めていれば得点になります。提出にはそれぞれ10分以上の制限時間があり、その間なら、中断しても同じプログラムで再開できます。コンパイルエラーと練習は、提出回数に数えません。",
        },
        {
          en: "The owner may take late work until some later time, and may give one player more time on a problem. A late submission is marked, and its score is kept beside the on-time score. Ranks count only work in time.",
          ja: "主催者は、締め切り後の遅延提出を期限付きで受け付けたり、参加者ごとに問題の締め切りを延長したりできます。遅延提出には印が付き、得点は期限内の得点とは別に記録されます。順位には期限内の得点だけを使います。",
        },
      ],
    },
    {
      heading: { en: "Limits and hints", ja: "制限とヒント" },
      paragraphs: [
        {
          en: "A problem's page names its time and memory limits, which the owner may change. Time is scaled to the machine that runs the program. The owner also chooses whether the contest shows lessons, hints and model solutions.",
          ja: "制限時間とメモリ制限は問題のページに書かれており、主催者が変更できます。制限時間は、プログラムを動かすパソコンの速さに合わせて調整されます。コンテストでレッスン・ヒント・模範解答を表示するかどうかも、主催者が決めます。",
        },
      ],
    },
    {
      heading: { en: "Scoring", ja: "得点と順位" },
      paragraphs: [
        {
          en: "A player's score on a problem is the one that the owner has set, if any; else that of its published final test; else that of their best submission. Those scores add up. The higher total ranks first, and then the fewer questions over the interactive cases that earned points. Equals share a rank.",
          ja: "各問題の得点は、主催者が決めた得点があればそれ、なければ公開された最終テストの得点、それもなければ最も良い提出の得点です。これを合計します。順位は合計点が高い順で、同点なら、得点したインタラクティブのケースでの質問数が少ない順です。どちらも同じなら同順位です。",
        },
      ],
    },
    {
      heading: { en: "Who reads your program", ja: "プログラムを読める人" },
      paragraphs: [
        {
          en: "A submission from this page or from a source file carries its source, its language and the end of its error output. Only you and the contest's owner can read them. They are deleted with the player or the contest.",
          ja: "このページやソースファイルからの提出には、ソースコード、言語、エラー出力の末尾が付きます。読めるのは本人と主催者だけです。参加者やコンテストを削除すると、一緒に削除されます。",
        },
      ],
    },
    {
      heading: { en: "The final test", ja: "最終テスト" },
      paragraphs: [
        {
          en: "Since every submission gets different inputs, luck plays a part in the live scores. So the owner can run a final test: their browser runs each player's best submission again, the latest among equals, on one set of fresh cases for everyone. Each problem has a test of its own, and publishing it closes that problem. Where the page cannot run the best submission, the owner chooses between its live score and 0.",
          ja: "入力は提出ごとに違うため、開催中の得点には運も影響します。そこで主催者は最終テストを行えます。各参加者の最も良い提出（同点なら最新のもの）のソースコードを、主催者のブラウザーで、全員共通の新しいケースに対して実行し直します。テストは問題ごとに行い、結果を公開するとその問題は締め切られます。最も良い提出をこのページで実行できない場合は、提出時の得点か0点かを主催者が選びます。",
        },
      ],
    },
    {
      heading: { en: "What runs on trust", ja: "信頼に任せていること" },
      paragraphs: [
        {
          en: "The server counts every question, checks every output and decides every AC. Programs run on the players' own machines, so outside a final test time limits are self-reported, and so is the source. Nothing proves who wrote a program.",
          ja: "質問の回数、出力の確認、AC の判定は、すべてサーバーが行います。一方、プログラムは参加者の手元で動くため、最終テスト以外では実行時間もソースコードも自己申告です。誰が書いたかを確かめる仕組みはありません。",
        },
      ],
    },
  ],
};

export const TOPICS = [CASTLE, MAZE, DIAGONALS, JIGSAW, OTHER_PROBLEMS, CONTESTS];
