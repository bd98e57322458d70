// How a program in the sandbox ended badly, in words.
import type { Phrase } from "../../core/phrase.ts";
import { FILE_LIMIT, OUTPUT_LIMITS } from "../../judge/limits.ts";
import { flood } from "../../judge/listener.ts";
import { type Fault, faultOf } from "../../judge/verdicts.ts";
import type { Crash } from "./messages.ts";

const CRASH_FAULTS: Record<Crash, Fault> = {
  stack: faultOf("signal", {
    en: "The program died of a stack overflow. Look for a recursion that never ends.",
    ja: "スタックオーバーフローで停止しました。終わらない再帰がないか確認してください。",
  }),
  memory: faultOf("memory-limit"),
  bounds: faultOf("signal", {
    en: "The program used memory that is not its own. Check pointers, array bounds and recursion depth, and that scanf has its &.",
    ja: "不正なメモリアクセスで停止しました。ポインタ、配列の範囲、再帰の深さ、scanf の & を確認してください。",
  }),
  division: faultOf("signal", {
    en: "The program crashed in a division. Look for a division or a remainder by zero.",
    ja: "除算で停止しました。0 で割ったり、0 で割った余りを求めたりしていないか確認してください。",
  }),
  abort: faultOf("signal", {
    en: "The program aborted. An assertion failed or an exception was not caught: read its error output.",
    ja: "プログラムが異常終了しました。assert の失敗や例外がないか、エラー出力を確認してください。",
  }),
  flood: flood(OUTPUT_LIMITS.interactive),
  files: flood(FILE_LIMIT),
};

export function faultOfExit(exit: number | Crash): Fault | null {
  if (typeof exit === "string") return CRASH_FAULTS[exit];
  if (exit === 0) return null;
  return faultOf("exit-code", {
    en: `The program exited with status ${exit}. Read its error output; a program that has succeeded exits with 0.`,
    ja: `プログラムが終了コード ${exit} で終了しました。エラー出力を確認してください。正常終了の終了コードは 0 です。`,
  });
}

export function afterAnswer({ phrase }: Fault): Phrase {
  return { en: `After its answer: ${phrase.en}`, ja: `解答の出力後：${phrase.ja}` };
}

export const DID_NOT_EXIT: Phrase = {
  en: "After its answer the program did not exit, and was stopped. Return once the answer is printed.",
  ja: "解答の出力後もプログラムが終了しないため、停止しました。解答を出力したら終了してください。",
};
