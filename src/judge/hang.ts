// Why a program and its judge are both waiting. Either its question is stuck in a buffer, or it
// reads more than it was sent. Closing its input cannot tell which: the first often crashes and
// loses its buffer, and the second often goes on to ask. So it is first fed, a little at a time.
// A program that reads several lines too many, and only then asks, passes for one that does not flush.
import type { Phrase } from "../core/phrase.ts";
import { quote } from "../core/quote.ts";
import type { Listener } from "./listener.ts";
import type { InteractiveJudge, ProgramLine } from "./problem.ts";
import type { Silence } from "./runner.ts";
import { type Fault, faultOf } from "./verdicts.ts";

/** Enough for any program that asks into a buffer to fill it, or to run out of questions. */
const MANY_REPLIES = 12_000;

const READS_AHEAD: Phrase = {
  en: 'It went on at the first character of more input: look for a format such as scanf("%d\\n"), whose "\\n" waits for the next line, or a read of one number too many.',
  ja: '次の入力の1文字目で動き出しました。scanf("%d\\n") のように次の行を待つ書式や、数の読みすぎがないか確認してください。',
};
const READS_A_LINE_TOO_MANY: Phrase = {
  en: "It reads more lines than it was sent.",
  ja: "送られた行数より多く読もうとしています。",
};
const READS_TO_THE_END: Phrase = {
  en: "It reads to the end of its input, which never comes in a dialogue.",
  ja: "入力を最後まで読もうとしていますが、対話では入力は終わりません。",
};

function overReading(how: Phrase, { readingAdvice }: InteractiveJudge): Fault {
  return faultOf("waiting-for-input", {
    en: `The program waits for input that will not come. ${how.en} ${readingAdvice.en}`,
    ja: `届かない入力を待っています。${how.ja}${readingAdvice.ja}`,
  });
}

function unflushed(heard: ProgramLine | Silence, advice: Phrase): Fault {
  const held = heard.kind === "question" ? quote(heard.text) : null;
  return faultOf("not-flushed", {
    en: `The program waited for a reply while ${held ?? "its question"} was still in a buffer. Flush after every question: ${advice.en}.`,
    ja: `質問${held ? ` ${held} ` : ""}がバッファに残ったまま返答を待っています。質問のたびにフラッシュしてください（${advice.ja}）。`,
  });
}

/** A buffer that has filled looks the same as a program that read several lines and only then asked. */
function unflushedOrOverReading(advice: Phrase, { readingAdvice }: InteractiveJudge): Fault {
  return faultOf("not-flushed", {
    en: `The program waited for input with no question sent. Either its question was still in a buffer, or it reads more lines than it was sent. Flush after every question: ${advice.en}. If it does so already, check its reading. ${readingAdvice.en}`,
    ja: `質問がバッファに残っているか、送られた行数より多く読もうとしています。質問のたびにフラッシュしてください（${advice.ja}）。また、${readingAdvice.ja}`,
  });
}

export function unendedLine(text: string, advice: Phrase): Fault {
  return faultOf("not-flushed", {
    en: `The program wrote ${quote(text)} with no newline, and waited for a reply. End each question with a newline, then flush: ${advice.en}.`,
    ja: `${quote(text)} を改行せずに返答を待っています。質問の末尾で改行し、フラッシュしてください（${advice.ja}）。`,
  });
}

/** Reads on until the program is silent, and says how. */
async function silenceOf(listener: Listener, heard: ProgramLine | Silence): Promise<Silence> {
  let last = heard;
  while ("text" in last) last = await listener.next();
  return last;
}

/** For a program that seems blocked, with no output waiting. Null if nothing stirs it. */
export async function whyBlocked(
  listener: Listener,
  judge: InteractiveJudge,
): Promise<Fault | null> {
  const { execution } = listener;
  const feed = (text: string) => {
    execution.send(text);
    return listener.next();
  };

  // A program that wants a reply cannot go on with only a part of one.
  let heard = await feed(judge.idleReply.slice(0, 1));
  if (heard.kind !== "blocked") return overReading(READS_AHEAD, judge);

  // A buffer can be lost at exit, but a program that has been heard does flush.
  const mayHaveLostQuestions = !listener.hasHeardOutput;
  const concluded = (wasHeld: boolean) =>
    wasHeld ? unflushed(heard, execution.flushAdvice) : overReading(READS_A_LINE_TOO_MANY, judge);

  heard = await feed(judge.idleReply.slice(1));
  if (heard.kind === "ended") {
    // A crash at the very first reply is a reader choking on it.
    return concluded(mayHaveLostQuestions && !heard.fault);
  }
  if (heard.kind !== "blocked") {
    // A buffer gives up so little only at exit.
    const { kind } = await silenceOf(listener, heard);
    return concluded(heard.kind === "question" && kind === "ended");
  }

  heard = await feed(judge.idleReply.repeat(MANY_REPLIES));
  if (heard.kind !== "blocked") {
    return mayHaveLostQuestions || heard.kind === "question"
      ? unflushedOrOverReading(execution.flushAdvice, judge)
      : overReading(READS_A_LINE_TOO_MANY, judge);
  }

  execution.closeInput();
  heard = await listener.next();
  return heard.kind === "blocked" ? null : overReading(READS_TO_THE_END, judge);
}
