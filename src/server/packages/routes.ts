import { OpenAPIHono } from "@hono/zod-openapi";
import { ownerView } from "../contests/view.ts";
import { BYTES_TYPE } from "../http/definition.ts";
import { type ApiContext, type ApiEnv, bodyBytes, withRawBody } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { againInContest, type ContestContext, inContest, withPackage } from "../http/stubs.ts";
import { checkUploadKey } from "../http/upload-key.ts";
import type { PackageObject } from "./package-object.ts";
import * as definitions from "./route-definitions.ts";

const placeOf = (c: ApiContext) => ({
  contest: c.req.param("id") ?? "",
  problem: c.req.param("problem") ?? "",
});

async function draftView(c: ApiContext, ask: typeof inContest) {
  const place = placeOf(c);
  const draft = await ask(c, (object, caller) => object.draft(caller, place.problem));
  const missing = await withPackage(c.env, place, (object) => object.missing(draft.pieces));
  return { ...draft.view, missing };
}

/** Makes a change that removes these problems, or all of them, and then frees their pieces. It counts the request. */
export async function freeingSpace<T>(
  c: ContestContext,
  change: () => Promise<T>,
  problems?: readonly string[],
): Promise<T> {
  const uploaded = await inContest(c, (object, caller) => object.uploaded(caller));
  const places = uploaded
    .filter((problem) => problems?.includes(problem) ?? true)
    .map((problem) => ({ contest: c.req.param("id"), problem }));
  const eachObject = (act: (object: PackageObject) => Promise<void>) =>
    Promise.all(places.map((place) => withPackage(c.env, place, act)));
  await eachObject((object) => object.tidySoon());
  const outcome = await change();
  await eachObject((object) => object.tidy());
  return outcome;
}

export const packageRoutes = new OpenAPIHono<ApiEnv>();

packageRoutes.openapi(definitions.getPackage, async (c) => {
  const { problem } = placeOf(c);
  return jsonReply(await inContest(c, (object, caller) => object.package(caller, problem)), 200);
});

packageRoutes.openapi(definitions.getPiece, async (c) => {
  const { problem, hash } = c.req.param();
  const { isPrivate } = await inContest(c, (object, caller) => object.piece(caller, problem, hash));
  const bytes = await withPackage(c.env, placeOf(c), (object) => object.read(hash));
  const caching = isPrivate ? "no-store" : "private, max-age=31536000, immutable";
  return c.body(bytes, 200, { "content-type": BYTES_TYPE, "cache-control": caching });
});

// Space is claimed before the draft is saved, so that a refusal leaves everything as it was.
packageRoutes.openapi(withRawBody(definitions.putDraft), async (c) => {
  const place = placeOf(c);
  const body = await bodyBytes(c);
  const pieces = await inContest(c, (object, caller) =>
    object.checkDraft(caller, place.problem, body),
  );
  await checkUploadKey(c);
  await withPackage(c.env, place, (object) => object.reserve(place, pieces));
  await againInContest(c, (object, caller) => object.saveDraft(caller, place.problem, body));
  await withPackage(c.env, place, (object) => object.tidy());
  return jsonReply(await draftView(c, againInContest), 200);
});

packageRoutes.openapi(withRawBody(definitions.putPiece), async (c) => {
  const { problem, hash } = c.req.param();
  const piece = await inContest(c, (object, caller) => object.draftPiece(caller, problem, hash));
  // It streams through unread, so it can be sent only once.
  const body = c.req.raw.body ?? new Blob([]).stream();
  await withPackage(c.env, placeOf(c), (object) => object.write(piece, body), {
    repeatable: false,
  });
  return c.body(null, 204);
});

packageRoutes.openapi(definitions.listDrafts, async (c) =>
  jsonReply(await inContest(c, (object, caller) => object.drafts(caller)), 200),
);

packageRoutes.openapi(definitions.getDraft, async (c) =>
  jsonReply(await draftView(c, inContest), 200),
);

packageRoutes.openapi(withRawBody(definitions.postRejudged), async (c) => {
  const { problem, hash } = c.req.param();
  const body = await bodyBytes(c);
  await inContest(c, (object, caller) => object.postRejudged(caller, problem, hash, body));
  return c.body(null, 204);
});

packageRoutes.openapi(definitions.publishDraft, async (c) => {
  const place = placeOf(c);
  const wanted = c.req.valid("json");
  async function publish() {
    const pieces = await againInContest(c, (object, caller) =>
      object.piecesToPublish(caller, place.problem, wanted.draft),
    );
    await withPackage(c.env, place, (object) => object.checkComplete(pieces));
    return againInContest(c, (object, caller) =>
      object.publishDraft(caller, place.problem, wanted),
    );
  }
  const contest = await freeingSpace(c, publish, [place.problem]);
  return jsonReply(ownerView(contest, new URL(c.req.url).origin), 200);
});

packageRoutes.openapi(definitions.deleteDraft, async (c) => {
  const { problem } = placeOf(c);
  const discard = () => againInContest(c, (object, caller) => object.deleteDraft(caller, problem));
  await freeingSpace(c, discard, [problem]);
  return c.body(null, 204);
});
