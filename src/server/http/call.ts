import type { Context } from "hono";
import type { z } from "zod";
import { errorOf, type Warning } from "../../core/input-error.ts";
import type { Language } from "../../core/phrase.ts";
import { type SvgNode, svgText } from "../../core/svg.ts";
import type { Env } from "../env.ts";
import { mediaTypeOf, readBody } from "./body.ts";
import { type Endpoint, type Format, MEDIA_TYPES } from "./endpoint.ts";
import { jsonBody } from "./json-body.ts";
import { formatOf, languageOf, sendsText } from "./negotiate.ts";
import { queryOf, validated, validatedBody } from "./validate.ts";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export type ApiContext = Context<{ Bindings: Env }>;

type QueryOf<E extends Endpoint> = E extends { query: infer Shape extends z.ZodRawShape }
  ? z.output<z.ZodObject<Shape>>
  : object;
type BodyOf<E extends Endpoint> = E extends { body: { json: infer S } } ? z.output<S> : never;
type ReplyOf<E extends Endpoint> = E extends { reply: { json: infer S } } ? z.output<S> : never;
type FormatsOf<E extends Endpoint> = E extends { reply: { formats: readonly (infer F)[] } }
  ? F
  : never;

interface AllRenderers {
  json: () => object;
  text: () => string;
  svg: () => SvgNode;
  csv: () => string | ReadableStream;
}

/** One function for each format that the endpoint offers; only the one asked for runs. */
export type Renderers<E extends Endpoint> = { json: () => ReplyOf<E> } & Pick<
  AllRenderers,
  FormatsOf<E> & keyof AllRenderers
>;

/** One request to an endpoint, under the rules that all routes share. */
export class Call<E extends Endpoint = Endpoint> {
  readonly env: Env;
  readonly request: Request;
  readonly url: URL;
  readonly params: Record<string, string>;
  readonly query: QueryOf<E>;
  readonly format: Format;
  readonly language: Language;
  /** Set once the body is read: it is text on a single line, as `curl -d @file` leaves it. */
  mayHaveLostLineEnds = false;
  readonly #endpoint: E;
  readonly #strict: boolean;

  constructor(context: ApiContext, endpoint: E, querySchema: z.ZodType<{ strict?: string }>) {
    this.#endpoint = endpoint;
    this.env = context.env;
    this.request = context.req.raw;
    this.url = new URL(context.req.url);
    this.params = context.req.param();
    this.format = formatOf(context, endpoint);
    this.language = languageOf(context);
    const query = validated(querySchema, queryOf(this.url), "query");
    this.#strict = query.strict === "true";
    this.query = query as QueryOf<E>;
  }

  /** For a route that takes text or JSON: whether to call `bytes` or `json`. */
  get sendsText(): boolean {
    return sendsText(this.request, this.#endpoint);
  }

  async bytes(): Promise<Uint8Array> {
    const bytes = await readBody(this.request, this.#endpoint.body?.maxBytes ?? 0);
    this.mayHaveLostLineEnds =
      this.sendsText &&
      bytes.length > 0 &&
      !bytes.includes(LINE_FEED) &&
      !bytes.includes(CARRIAGE_RETURN);
    return bytes;
  }

  /** Only `curl -d` and its like send text as a form, so then the line ends were most likely stripped. */
  get hasLostLineEnds(): boolean {
    return (
      this.mayHaveLostLineEnds && mediaTypeOf(this.request) === "application/x-www-form-urlencoded"
    );
  }

  async json(): Promise<BodyOf<E>> {
    return this.parse(await this.bytes());
  }

  parse(bytes: Uint8Array): BodyOf<E> {
    const { json: schema, isOptional } = this.#endpoint.body ?? {};
    if (!schema) throw new Error(`${this.#endpoint.name} takes no JSON.`);
    const isLeftOut = isOptional && bytes.length === 0;
    return (isLeftOut ? validated(schema, {}, "body") : validatedBody(schema, bytes)) as BodyOf<E>;
  }

  /** Warnings are listed in a header; under `strict`, the first is thrown instead. */
  reply(renderers: Renderers<E>, warnings: readonly Warning[] = []): Response {
    const [first] = warnings;
    if (first && this.#strict) throw errorOf(first);

    const response = this.send(this.#render(renderers as Renderers<E> & AllRenderers));
    if (first) {
      const codes = new Set(warnings.map(({ code }) => code));
      response.headers.set("masume-warnings", [...codes].join(", "));
    }
    return response;
  }

  /** A body that is already in the format asked for. */
  send(body: string | ReadableStream): Response {
    const charset = this.format === "json" ? "" : "; charset=utf-8";
    const headers = new Headers({ "content-type": MEDIA_TYPES[this.format] + charset });
    return new Response(body, { status: this.#endpoint.reply.status, headers });
  }

  #render(renderers: AllRenderers): string | ReadableStream {
    if (this.format === "json") return jsonBody(renderers.json());
    return this.format === "svg" ? svgText(renderers.svg()) : renderers[this.format]();
  }
}
