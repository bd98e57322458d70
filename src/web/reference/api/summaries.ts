import type { OperationId } from "../../../server/api.ts";
import type { Tag } from "../../../server/http/definition.ts";
import { say } from "../../ui/language.ts";

type Titled = Tag | OperationId;

/** The document is in English. These are its tags and its routes' summaries, by `operationId`. */
const JAPANESE: Record<Titled, string> = {
  Grids: "グリッド",
  Problems: "問題",
  Jigsaw: "ジグソー",
  Contests: "コンテスト",
  Submissions: "提出",
  Standings: "順位と成績",
  "Final test": "最終テスト",
  solveCastle: "城の部屋と最良の壁を求める",
  solveMaze: "迷路の最短経路や領域の数を求める",
  listDiagonals: "対角線を列挙し、2本の位置を合わせる",
  listProblems: "問題の一覧",
  getProblem: "問題を読む",
  getSuite: "テストケースと配点の一覧",
  createSession: "セッションを始める",
  getSession: "セッションを読む",
  askQuestions: "まとめて質問する",
  giveAnswer: "解答する",
  sendLines: "プロトコルの行で対話する",
  openSessionSocket: "WebSocket で対話する",
  forfeitSession: "クライアント側の理由でセッションを終える",
  getReview: "終了したセッションをふりかえる",
  createContest: "コンテストを作る",
  getContest: "コンテストの設定を読む",
  changeContest: "コンテストの設定を変える",
  deleteContest: "コンテストを削除する",
  joinContest: "コンテストに参加する",
  listPlayers: "参加者の一覧",
  getProgress: "自分の提出を読む",
  getHistory: "参加者の提出を問題ごとに読む",
  removePlayer: "参加者を削除する",
  replaceToken: "参加者のトークンを再発行する",
  setGrade: "参加者の得点を決める、または免除する",
  clearGrade: "主催者が決めた得点を取り消す",
  startSubmission: "提出を始める、または再開する",
  postOutputs: "提出の出力を送る",
  getSubmission: "提出を読む",
  openSubmissionSocket: "対話型の提出の全ケースを1本の WebSocket で実行する",
  getScoreboard: "順位表を読む",
  openScoreboardSocket: "WebSocket で順位表を受け取る",
  rebuildScoreboard: "判定からすべての得点を数え直す",
  listResults: "終了したケースの一覧",
  getGradebook: "成績表を読む",
  listMistakes: "クラスのつまずきを種類ごとにまとめる",
  startFinalTest: "最終テストを始める",
  getFinalTest: "最終テストを読む",
  postFinalResult: "ソース1つ分の最終テストの結果を送る",
  acceptLiveScore: "ソースを実行できない参加者について、提出時の得点を認める、または認めない",
  publishFinalTest: "最終テストを成績として公開する、または取り下げる",
  deleteFinalTest: "最終テストを破棄する",
};

export function routeSummary(name: Titled, en: string): string {
  return say({ en, ja: JAPANESE[name] });
}
