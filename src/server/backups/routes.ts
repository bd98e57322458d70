import { OpenAPIHono } from "@hono/zod-openapi";
import { InputError } from "../../core/input-error.ts";
import { seededRandom } from "../../core/random.ts";
import { refusalError } from "../../core/refusal.ts";
import { contestIdOf, mayOwn } from "../contests/ids.ts";
import { drawJoinCode } from "../contests/settings.ts";
import { ownerView } from "../contests/view.ts";
import type { Env } from "../env.ts";
import { type ApiContext, type ApiEnv, bodyBytes, withRawBody } from "../http/middleware.ts";
import { jsonReply, writtenJsonReply } from "../http/reply.ts";
import { callerOf, creationKey, derived, hashOf } from "../http/secrets.ts";
import { againInContest, inContest, withContest, withPackage } from "../http/stubs.ts";
import { checkUploadKey } from "../http/upload-key.ts";
import type { WantedCopy } from "./copy.ts";
import { OTHER_OWNER } from "./format.ts";
import type { Outstanding } from "./restore.ts";
import * as definitions from "./route-definitions.ts";
import type { Backup, Parts, Restore } from "./schemas.ts";

const originOf = (c: ApiContext) => new URL(c.req.url).origin;

/** Claims the problems' space, and lists the pieces that they lack. Without room for all, nothing is kept. */
async function reserve(
  env: Env,
  contest: string,
  caller: string | null,
  { problems }: Outstanding,
): Promise<Restore["pieces"]> {
  const missing: Restore["pieces"] = [];
  try {
    for (const { id: problem, pieces } of problems) {
      const place = { contest, problem };
      await withPackage(env, place, (object) => object.reserve(place, pieces));
      const hashes = await withPackage(env, place, (object) => object.missing(pieces));
      missing.push(...hashes.map((hash) => ({ problem, hash })));
    }
    return missing;
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "full") throw error;
    await withContest(env, contest, (object) => object.discardRestore(caller));
    for (const { id: problem } of problems)
      await withPackage(env, { contest, problem }, (object) => object.tidy());
    throw error;
  }
}

/** Makes the copy as a client would restore it, but its pieces go from object to object. */
async function makeCopy(c: ApiContext, wanted: WantedCopy) {
  const { env } = c;
  const { id: contest, ownerHash: owner } = wanted;
  const original = c.req.param("id") ?? "";
  const copy = await againInContest(c, (object, caller) => object.copy(caller, wanted));
  if (copy.parts.length > 1) await checkUploadKey(c, "copy");
  const outstanding = await withContest(env, contest, (object) =>
    object.beginCopy(owner, contest, copy.manifest),
  );
  await reserve(env, contest, owner, outstanding);
  for (const { id: problem, pieces } of outstanding.problems) {
    await withPackage(env, { contest, problem }, (object) =>
      object.copyFrom({ contest: original, problem }, pieces),
    );
  }
  for (const part of copy.parts)
    await withContest(env, contest, (object) => object.restoreParts(owner, part));
  return withContest(env, contest, (object) => object.finishRestore(owner));
}

export const backupRoutes = new OpenAPIHono<ApiEnv>();

backupRoutes.openapi(withRawBody(definitions.takeBackup), async (c) => {
  const body = await bodyBytes(c);
  const json = await inContest(c, (object, caller) => object.backup(caller, body));
  return writtenJsonReply<Backup>(json);
});

backupRoutes.openapi(definitions.getBackupParts, async (c) => {
  const { cursor } = c.req.valid("query");
  const json = await inContest(c, (object, caller) => object.backupParts(caller, cursor));
  return writtenJsonReply<Parts>(json);
});

backupRoutes.openapi(withRawBody(definitions.beginRestore), async (c) => {
  const { id } = c.req.param();
  await checkUploadKey(c, "restore");
  const caller = await callerOf(c.req.raw);
  if (!(await mayOwn(caller, id))) throw refusalError(OTHER_OWNER);
  const body = await bodyBytes(c);
  const outstanding = await withContest(c.env, id, (object) =>
    object.beginRestore(caller, id, body),
  );
  const pieces = await reserve(c.env, id, caller, outstanding);
  return jsonReply({ parts: outstanding.parts, pieces }, 200);
});

backupRoutes.openapi(withRawBody(definitions.postRestoreParts), async (c) => {
  const body = await bodyBytes(c);
  await inContest(c, (object, caller) => object.restoreParts(caller, body));
  return c.body(null, 204);
});

backupRoutes.openapi(definitions.finishRestore, async (c) => {
  const { id } = c.req.param();
  const { takenAt } = c.req.valid("query");
  const { problems } = await inContest(c, (object, caller) => object.outstanding(caller));
  for (const { id: problem, pieces } of problems)
    await withPackage(c.env, { contest: id, problem }, (object) => object.checkComplete(pieces));
  const contest = await againInContest(c, (object, caller) =>
    object.finishRestore(caller, takenAt),
  );
  return jsonReply(ownerView(contest, originOf(c)), 200);
});

backupRoutes.openapi(definitions.copyContest, async (c) => {
  const { id: original } = c.req.param();
  const asked = c.req.valid("json");
  const key = creationKey(c.req.raw);
  const ownerToken = await derived(key, "owner token", original);
  const ownerHash = await hashOf(ownerToken);
  const wanted = {
    ...asked,
    id: await contestIdOf(ownerHash),
    ownerHash,
    fingerprint: await hashOf(asked),
    joinCode: drawJoinCode(seededRandom(await derived(key, "join code", original))),
  };
  const made = await withContest(c.env, wanted.id, (object) => object.madeBy(wanted.fingerprint));
  const contest = made ?? (await makeCopy(c, wanted));
  return jsonReply({ ...ownerView(contest, originOf(c)), ownerToken }, 201);
});
