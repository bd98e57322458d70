import { advised, type InputError, type RefusalFacts } from "../../core/input-error.ts";
import type { Language } from "../../core/phrase.ts";
import type { Refusal, RefusalCode } from "../../core/refusal.ts";
import { bytesText, LIMITS } from "./limits.ts";
import type { ErrorBody } from "./schemas.ts";

/** Any other code is a reader's own, and has the status 422. */
const STATUS_OF: Record<RefusalCode, number> = {
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "out-of-step": 409,
  finished: 409,
  "still-open": 409,
  "not-open": 409,
  closed: 409,
  "name-taken": 409,
  full: 409,
  "no-submissions-left": 409,
  "already-started": 409,
  "too-large": 413,
  "bad-request": 422,
  "too-fast": 429,
  internal: 500,
  busy: 503,
};

export function statusOf(code: string): number {
  return Object.hasOwn(STATUS_OF, code) ? STATUS_OF[code as RefusalCode] : 422;
}

const TITLES: Record<number, string> = {
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

/** An error as the API shows it. */
export function problemOf(
  { code, phrase, place, facts }: InputError,
  language: Language,
): ErrorBody {
  const status = statusOf(code);
  const { field, cause, time, remedies } = facts;
  return {
    type: "about:blank",
    title: TITLES[status],
    status,
    code,
    detail: advised(phrase, remedies)[language],
    fault: remedies && phrase[language],
    remedies: remedies?.map(({ when, options }) => ({
      when: when[language],
      options: Object.fromEntries(
        Object.entries(options).map(([name, value]) => [name, value ?? null]),
      ),
    })),
    ...place,
    field,
    cause,
    time: time === undefined ? undefined : new Date(time).toISOString(),
  };
}

/** A socket closes with 4000 plus the status that the same refusal has over HTTP. */
export function closeCodeOf(code: RefusalCode): number {
  return 4000 + STATUS_OF[code];
}

export const CLOSE_FINISHED = 1000;
export const CLOSE_REPLACED = 4000;

/** The platform answers this for an object without waking it. */
export const HEARTBEAT = { request: "ping", reply: "pong" } as const;

/** The last line of a CSV file that failed after its status was sent. */
export const CUT_SHORT = "ERROR: this export was cut short. Download it again.\r\n";

export const NO_SESSION: Refusal = {
  refused: "not-found",
  phrase: {
    en: "There is no such session. Check the link; old sessions are removed.",
    ja: "このセッションは存在しません。リンクを確認してください。古いセッションは削除されます。",
  },
};

export const NO_CONTEST: Refusal = {
  refused: "not-found",
  phrase: {
    en: "There is no such contest. Check the link; its owner may have deleted it.",
    ja: "このコンテストは存在しません。リンクを確認してください。主催者が削除した可能性があります。",
  },
};

export const KEY_REUSED: Refusal = {
  refused: "bad-request",
  phrase: {
    en: "This Idempotency-Key was used for a different request. Use a new key for each thing that you create.",
    ja: "この Idempotency-Key は別のリクエストで使用済みです。作成するたびに新しいキーを使ってください。",
  },
};

export const TOO_MANY_QUESTIONS: Refusal = {
  refused: "too-large",
  phrase: {
    en: `A batch holds at most ${LIMITS.questionsPerBatch} questions. Send them in several.`,
    ja: `一度に送れる質問は${LIMITS.questionsPerBatch}個までです。分けて送ってください。`,
  },
};

export function bodyTooLarge(limit: number): Refusal {
  return {
    refused: "too-large",
    phrase: {
      en: `The body is over the limit of ${bytesText(limit)}.`,
      ja: `本文が上限の ${bytesText(limit)} を超えています。`,
    },
  };
}

export function tooFast(retryAfterSeconds: number): Refusal {
  return {
    refused: "too-fast",
    retryAfterSeconds,
    phrase: {
      en: `Too many requests. Try again in ${retryAfterSeconds} s.`,
      ja: `リクエストが多すぎます。${retryAfterSeconds}秒後にもう一度試してください。`,
    },
  };
}

const DAY_MS = 24 * 60 * 60_000;
const SPENT = "allowance-spent";

/** The daily allowances of Cloudflare's free plan, as its errors name them, and in Japanese. */
export const ALLOWANCES: Record<string, string> = {
  "rows written": "書き込み行数",
  "rows read": "読み取り行数",
  requests: "リクエスト数",
  duration: "実行時間",
};

export function allowanceSpent(allowance: string, now: number): Refusal {
  const time = (Math.floor(now / DAY_MS) + 1) * DAY_MS;
  return {
    refused: "busy",
    cause: SPENT,
    time,
    retryAfterSeconds: Math.ceil((time - now) / 1000),
    phrase: {
      en: `This server has spent today's free allowance of ${allowance} on Cloudflare. It returns at 00:00 UTC. Tell whoever hosts it.`,
      ja: `このサーバーは Cloudflare の本日の無料枠（${ALLOWANCES[allowance]}）を使い切りました。00:00 UTC（日本時間 9:00）に回復します。管理者に知らせてください。`,
    },
  };
}

export const STORAGE_FULL: Refusal = {
  refused: "busy",
  cause: "storage-full",
  phrase: {
    en: "This server's storage is full, so it can save nothing new. Tell whoever hosts it.",
    ja: "このサーバーの保存容量がいっぱいで、新しいデータを保存できません。管理者に知らせてください。",
  },
};

/** Whether the server will go on refusing for hours, so that a client should stop and say why. */
export function isOutage({ cause }: Pick<RefusalFacts, "cause">): boolean {
  return cause === SPENT || cause === "storage-full";
}

/** A close has room for only a few words: the refusal's code, or which outage it is. */
export function closeReasonOf({ refused, cause, phrase }: Refusal): string {
  if (cause === "storage-full") return cause;
  if (cause !== SPENT) return refused;
  return `${SPENT}: ${Object.keys(ALLOWANCES).find((name) => phrase.en.includes(name))}`;
}

export function outageClosedFor(reason: string, now: number): Refusal | undefined {
  const spent = Object.keys(ALLOWANCES).map((allowance) => allowanceSpent(allowance, now));
  return [...spent, STORAGE_FULL].find((outage) => closeReasonOf(outage) === reason);
}
