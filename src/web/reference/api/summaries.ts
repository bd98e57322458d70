import { say } from "../../kit/language.ts";

/** The document is in English. These are its tags and its routes' summaries, by `operationId`. */
const JAPANESE: Record<string, string | undefined> = {
  Grids: "グリッド",
  Jigsaw: "ジグソー",
  Contests: "コンテスト",
  solveCastle: "城の部屋と最良の壁を求める",
  solveMaze: "迷路の最短経路や領域の数を求める",
  listDiagonals: "対角線を列挙し、2本の位置を合わせる",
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
  removePlayer: "参加者を削除する",
  replaceToken: "参加者のトークンを再発行する",
  setGrade: "参加者の得点を決める、または免除する",
  clearGrade: "主催者が決めた得点を取り消す",
  getScoreboard: "順位表を読む",
  openScoreboardSocket: "WebSocket で順位表を受け取る",
  listResults: "終了したケースの一覧",
};

export function routeSummary(name: string, en: string): string {
  return say({ en, ja: JAPANESE[name] ?? en });
}
