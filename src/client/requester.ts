import pRetry, { AbortError } from "p-retry";
import type { Language } from "../core/phrase.ts";
import { randomKey } from "../core/random.ts";
import { type Refusal, refusalError } from "../core/refusal.ts";
import { API_ROOT } from "../server/http/links.ts";
import { allowanceSpent, isOutage, problemOf } from "../server/http/refusals.ts";
import type { ErrorBody } from "../server/http/schemas.ts";
import { api } from "./api.ts";
import { Silence } from "./silence.ts";

/** The server refused the request. */
export class ApiError extends Error {
  constructor(readonly problem: ErrorBody) {
    super(problem.detail);
  }
}

/** For a refusal that did not come as a reply of the API's. */
export function apiErrorOf(refusal: Refusal, { language = "en" }: ClientOptions): ApiError {
  return new ApiError(problemOf(refusalError(refusal), language));
}

export function isRefused(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.problem.code);
}

function isOutageError(error: unknown): error is ApiError {
  return error instanceof ApiError && isOutage(error.problem);
}

/** No usable reply came within the client's patience. */
export class UnreachableError extends Error {
  constructor(server: string, cause: unknown) {
    super(`Cannot reach ${server}.`, { cause });
  }
}

/** Another run of the same player is playing these cases now, so this one must stop. */
export class TakenOverError extends Error {
  readonly phrase = {
    en: "Another run took over this submission, so this one has stopped.",
    ja: "別の実行がこの提出を引き継いだため、こちらは停止しました。",
  };
  override readonly message = this.phrase.en;
}

export interface ClientOptions {
  /** An origin, such as `http://127.0.0.1:8787`. */
  server: string;
  language?: Language;
  /** How long to go on retrying. */
  patienceMs?: number;
  onRetry?: (cause: Error) => void;
  onReply?: () => void;
  /** A reply showed that the server's clock is ahead of this one by between these milliseconds. */
  onClockOffset?: (least: number, most: number) => void;
  /** Ends every request that has no signal of its own. */
  signal?: AbortSignal;
}

export interface RequestOptions {
  query?: Record<string, string | number | boolean | undefined>;
  /** A body of JSON, as `hono/client` has written it. */
  json?: string;
  text?: string | Blob;
  bytes?: Uint8Array;
  uploadKey?: string;
  token?: string;
  idempotencyKey?: string;
  /** Is still sent if the page closes, as long as it is small enough for a browser to allow that. */
  outlivesPage?: boolean;
  signal?: AbortSignal;
}

export const DEFAULT_PATIENCE_MS = 90_000;
/** Nothing tells how far a request has gone out, so it is given time by its length. */
const SLOWEST_UPLOAD_BYTES_PER_MS = 4;
/** Browsers allow 64 KiB for all such requests together. */
const KEEPALIVE_BYTES = 32 * 1024;
/** In Cloudflare's own 429, whether HTML or text, once a Worker's requests for the day are spent. */
const WORKER_LIMITED = /\berror\D{1,10}1027\b/i;

/** Ends early once `signal` is aborted. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/** Sends requests, and repeats those that fail for a passing reason. Each must be safe to repeat. */
export class Requester {
  /** Lets the server tell this client from others behind the same address. */
  readonly #clientId = randomKey();

  constructor(readonly options: ClientOptions) {}

  /** The reply's body. Throws `ApiError` or `UnreachableError`. */
  blob(method: string, path: string, given: RequestOptions = {}): Promise<Blob> {
    const request = { ...given, signal: given.signal ?? this.options.signal };
    return this.retrying(async (attempt) => {
      const { response, body } = await this.#exchange(method, path, request);
      // Not found, on a second try, is what a deletion whose reply was lost looks like.
      if (method === "delete" && attempt > 1 && response.status === 404) return new Blob([]);
      if (response.status < 500) this.options.onReply?.();
      if (response.ok) return body;

      const error = this.#errorIn(response, await body.text());
      const mayPass = response.status === 429 || response.status >= 500;
      if (!mayPass || isOutageError(error)) throw new AbortError(error);
      const wait = Number(response.headers.get("retry-after")) * 1000;
      if (wait < (this.options.patienceMs ?? DEFAULT_PATIENCE_MS))
        await pause(wait, request.signal);
      throw error;
    }, request.signal);
  }

  async text(method: string, path: string, request: RequestOptions = {}): Promise<string> {
    return (await this.blob(method, path, request)).text();
  }

  async json<T>(method: string, path: string, request: RequestOptions = {}): Promise<T> {
    const query = { ...request.query, format: "json" };
    const body = await this.text(method, path, { ...request, query });
    try {
      return body === "" && method !== "get" ? (undefined as T) : JSON.parse(body);
    } catch {
      throw new UnreachableError(this.options.server, new Error("Its reply is not JSON."));
    }
  }

  async retrying<T>(attempt: (count: number) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const { server, patienceMs = DEFAULT_PATIENCE_MS, onRetry } = this.options;
    try {
      return await pRetry(
        // p-retry gives up on a TypeError that it does not know, such as a body cut short.
        (count) =>
          attempt(count).catch((error: Error) => {
            throw error instanceof TypeError
              ? new Error(error.message, { cause: error.cause })
              : error;
          }),
        {
          forever: patienceMs > 0,
          retries: patienceMs > 0 ? 8 : 0,
          maxRetryTime: patienceMs,
          minTimeout: 100,
          maxTimeout: 2000,
          randomize: true,
          onFailedAttempt: onRetry,
          signal,
        },
      );
    } catch (error) {
      throw error instanceof ApiError || error instanceof TakenOverError || signal?.aborted
        ? error
        : new UnreachableError(server, error);
    }
  }

  /** The outage that a plain request meets, if any. A failed handshake cannot tell of one. */
  async outage(): Promise<ApiError | null> {
    try {
      const { signal } = this.options;
      const { response, body } = await this.#exchange("get", api.jigsaw.suite.$path(), { signal });
      const error = !response.ok && this.#errorIn(response, await body.text());
      return isOutageError(error) ? error : null;
    } catch {
      return null;
    }
  }

  socketAddress(path: string, query: RequestOptions["query"] = {}): string {
    return this.#address(path, query).replace(/^http/, "ws");
  }

  #errorIn({ status, headers }: Response, body: string): Error {
    if (status === 429 && WORKER_LIMITED.test(body)) {
      return apiErrorOf(allowanceSpent("requests", Date.now()), this.options);
    }
    return headers.get("content-type")?.includes("problem+json")
      ? new ApiError(JSON.parse(body))
      : new Error(`It answered with the status ${status}, and not as Masume does.`);
  }

  #address(path: string, query: RequestOptions["query"] = {}): string {
    const url = new URL(API_ROOT + path, this.options.server);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  async #exchange(method: string, path: string, request: RequestOptions) {
    const headers: Record<string, string> = {
      "accept-language": this.options.language ?? "en",
      "masume-client": this.#clientId,
    };
    if (request.json !== undefined) headers["content-type"] = "application/json";
    if (request.text !== undefined) headers["content-type"] = "text/plain";
    if (request.bytes) headers["content-type"] = "application/octet-stream";
    if (request.uploadKey)
      headers["masume-upload-key"] = encodeURIComponent(request.uploadKey.trim());
    if (request.token) headers.authorization = `Bearer ${request.token}`;
    if (request.idempotencyKey) headers["idempotency-key"] = request.idempotencyKey;
    const sent = request.json ?? request.text ?? request.bytes?.slice();
    const { size } = new Blob([sent ?? ""]);
    const silence = new Silence(size / SLOWEST_UPLOAD_BYTES_PER_MS);
    const init = {
      method: method.toUpperCase(),
      headers,
      body: sent,
      keepalive: request.outlivesPage && size <= KEEPALIVE_BYTES,
      signal: request.signal ? AbortSignal.any([request.signal, silence.signal]) : silence.signal,
    };
    try {
      const sentAt = Date.now();
      const response = await fetch(this.#address(path, request.query), init);
      // The header was written at some moment of the exchange, and drops the fraction of its second.
      const date = Date.parse(response.headers.get("date") ?? "");
      if (date) this.options.onClockOffset?.(date - Date.now(), date + 1000 - sentAt);
      return { response, body: await silence.read(response) };
    } finally {
      silence.end();
    }
  }
}
