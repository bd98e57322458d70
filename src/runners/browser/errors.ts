import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { NotJudgedError } from "../../judge/runner.ts";
import type { Lacking } from "./messages.ts";

const USE_THE_COMMAND: Phrase = {
  en: "The command has no such limit: save the program, and use `masume judge` or `masume submit`.",
  ja: "コマンドにはこの制限がありません。プログラムを保存して `masume judge` または `masume submit` を使ってください。",
};

/** The browser is at fault: the same program may be right on a judge. */
export class BrowserLimitError extends NotJudgedError {
  constructor(readonly limit: Phrase) {
    super({ en: `${limit.en} ${USE_THE_COMMAND.en}`, ja: limit.ja + USE_THE_COMMAND.ja });
  }
}

export const TOO_OLD: Phrase = {
  en: "This browser is too old to run this language, or has WebAssembly turned off.",
  ja: "このブラウザは古いか WebAssembly が無効なため、この言語を実行できません。",
};

export const CANNOT_WAIT: Phrase = {
  en: "This browser cannot make C++ or Python wait for a reply. Chrome and Edge 137, Firefox 153 and Safari 27 can, and JavaScript works in any browser.",
  ja: "このブラウザでは、C++ や Python のプログラムが返答を待てません。Chrome・Edge 137、Firefox 153、Safari 27 以降なら動きます。JavaScript はどのブラウザでも使えます。",
};

export const DID_NOT_START: Phrase = {
  en: "The browser could not start the sandbox. Close some tabs, and try again.",
  ja: "ブラウザがサンドボックスを起動できませんでした。ほかのタブを閉じて、もう一度試してください。",
};

/** Another browser, or this one on another day, might run the program. */
export function isThisBrowsersFault(error: unknown): boolean {
  const limits = [TOO_OLD, CANNOT_WAIT, DID_NOT_START];
  return error instanceof BrowserLimitError && limits.includes(error.limit);
}

export function notCompiledIn(seconds: number): BrowserLimitError {
  return new BrowserLimitError({
    en: `The browser had not finished compiling this program after ${seconds} s.`,
    ja: `${seconds} 秒たっても、ブラウザでのコンパイルが終わりませんでした。`,
  });
}

export function lacking({ lack, name = "" }: Omit<Lacking, "kind">): BrowserLimitError {
  const limits: Record<Lacking["lack"], Phrase> = {
    exceptions: {
      en: "C++ in the browser has no exceptions, so it cannot compile try or throw.",
      ja: "ブラウザの C++ は例外に対応していないため、try や throw をコンパイルできません。",
    },
    initializer: {
      en: "The browser's compiler cannot give initial values to an array whose length is a variable, as GCC can. Use a std::vector.",
      ja: "ブラウザのコンパイラは、GCC と違って、長さが変数の配列に初期値を指定できません。std::vector を使ってください。",
    },
    long: {
      en: "A judge's long has 64 bits, and the browser could not make this program's so wide. Write long long in place of long, and cast a count() or a difference of iterators before giving it to min or max.",
      ja: "ジャッジの long は64ビットですが、ブラウザはこのプログラムの long を広げられませんでした。long の代わりに long long を使い、count() やイテレーターの差を min や max に渡すときはキャストしてください。",
    },
    stack: {
      en: "The recursion went deeper than the browser allows, which is only a thousand calls or so. On a small input, such as the sample, that means it never ends: mark a cell before going on from it. On a large one, keep a list as the stack instead.",
      ja: "再帰がブラウザの上限（千段ほど）を超えました。入力例のような小さい入力なら、再帰が終わっていません。先へ進む前にマスに印を付けてください。大きい入力なら、リストをスタックとして使う方法に書き換えられます。",
    },
    memory: {
      en: "The browser stopped the program, most likely for lack of memory. Look for a list that grows without end, or close some tabs and try again.",
      ja: "ブラウザがプログラムを停止しました。メモリ不足と思われます。際限なく増えるリストがないか確認するか、ほかのタブを閉じてもう一度試してください。",
    },
    threads: {
      en: "Python's threads run one after another in the browser, so one cannot wait for another, or run behind it as a daemon.",
      ja: "ブラウザの Python はスレッドを順番に実行するため、ほかのスレッドを待つことも、デーモンとして裏で動くこともできません。",
    },
    module: {
      en: `The browser does not have ${quote(name)}, or that is misspelt.`,
      ja: `ブラウザでは ${quote(name)} を使えません。つづりも確認してください。`,
    },
    "blocking-read": {
      en: "JavaScript in the browser cannot wait for a reply in readSync. Use readline, or await readLine().",
      ja: "ブラウザの JavaScript は readSync で返答を待てません。readline か await readLine() を使ってください。",
    },
    compiler: {
      en: "The browser's compiler broke down on this program.",
      ja: "このプログラムのコンパイル中に、ブラウザのコンパイラが異常終了しました。",
    },
    globals: {
      en: "The program's global and static variables take more than the memory limit. In the browser, even the unused part of an array counts.",
      ja: "グローバル変数と static 変数の合計がメモリ制限を超えています。ブラウザでは、配列の使っていない部分も数えます。",
    },
    size: {
      en: "The compiled program, with the initial values of its arrays, is too large for the browser.",
      ja: "コンパイルしたプログラム（配列の初期値を含みます）が大きすぎて、ブラウザでは実行できません。",
    },
  };
  return new BrowserLimitError(limits[lack]);
}
