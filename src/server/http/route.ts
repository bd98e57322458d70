import { InputError } from "../../core/input-error.ts";
import { type ApiContext, Call } from "./call.ts";
import { type Endpoint, formatsOf, querySchemaOf } from "./endpoint.ts";
import { asInputError, problemResponse } from "./error-reply.ts";
import { formatOf, languageOf } from "./negotiate.ts";
import { isOutage, statusOf } from "./refusals.ts";
import { refusedSocket } from "./sockets.ts";

export interface Route {
  endpoint: Endpoint;
  handle: (context: ApiContext) => Promise<Response>;
}

function withCurlHint({ code, phrase, place, facts }: InputError): InputError {
  const hinted = {
    en: `${phrase.en} (the text has no line ends: with curl, use --data-binary instead of -d)`,
    ja: `${phrase.ja}（改行がありません。curl では -d ではなく --data-binary を使ってください）`,
  };
  return new InputError(code, hinted, place, facts);
}

/** Joins an endpoint to its handler. A handler refuses by throwing an `InputError`. */
export function route<E extends Endpoint>(
  endpoint: E,
  handler: (call: Call<E>) => Promise<Response> | Response,
): Route {
  const querySchema = querySchemaOf(endpoint);
  const errorFormats = formatsOf(endpoint).filter(
    (format) => format === "json" || format === "text",
  );
  return {
    endpoint,
    async handle(context) {
      let call: Call<E> | undefined;
      try {
        call = new Call(context, endpoint, querySchema);
        return await handler(call);
      } catch (thrown) {
        const error = asInputError(thrown);
        // A failed handshake cannot say why, and a client would go on trying in vain.
        if (endpoint.reply.status === 101 && isOutage(error.facts)) {
          return refusedSocket({ refused: "busy", phrase: error.phrase, ...error.facts });
        }
        const blamesCurl = call?.mayHaveLostLineEnds && statusOf(error.code) === 422;
        const asText = formatOf(context, endpoint, errorFormats) === "text";
        return problemResponse(
          blamesCurl ? withCurlHint(error) : error,
          languageOf(context),
          asText,
        );
      }
    },
  };
}
