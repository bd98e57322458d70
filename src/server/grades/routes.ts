import { OpenAPIHono } from "@hono/zod-openapi";
import type { ApiEnv } from "../http/middleware.ts";
import { clientOf } from "../http/rate-limit.ts";
import { CUT_SHORT } from "../http/refusals.ts";
import { csvReply, jsonReply } from "../http/reply.ts";
import { callerOf } from "../http/secrets.ts";
import { againInContest, type ContestContext, inContest, socketUpgrade } from "../http/stubs.ts";
import { scoreboardCsv } from "./csv.ts";
import { downloadName } from "./file-names.ts";
import * as definitions from "./route-definitions.ts";
import type { Watcher } from "./scoreboard-feed.ts";
import type { Ranking } from "./view.ts";

function rankingIn({ problems, live }: { problems?: string; live?: string }): Ranking {
  return { problems: problems?.split(","), live: live === "true" };
}

/**
 * Streamed a page at a time, since a large contest's results would not fit in memory. A broken
 * stream can reach its reader as one that has ended, so a failure is also written into the file.
 */
async function resultsStream(c: ContestContext, from: number): Promise<ReadableStream> {
  const first = await inContest(c, (object, caller) => object.resultsCsv(caller, from, true));
  async function* pages() {
    yield first.text;
    try {
      for (let { cursor } = first; cursor !== null; ) {
        const page = await againInContest(c, (object, caller) =>
          object.resultsCsv(caller, Number(cursor), false),
        );
        yield page.text;
        cursor = page.cursor;
      }
    } catch (error) {
      yield CUT_SHORT;
      throw error;
    }
  }
  const texts = pages();
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await texts.next();
        if (done) controller.close();
        else controller.enqueue(new TextEncoder().encode(value));
      },
    },
    // An error drops whatever is queued, so nothing is.
    { highWaterMark: 0 },
  );
}

export const gradeRoutes = new OpenAPIHono<ApiEnv>();

gradeRoutes.openapi(definitions.getScoreboard, async (c) => {
  const ranking = rankingIn(c.req.valid("query"));
  const scoreboard = await inContest(c, (object, caller) => object.scoreboard(ranking, caller));
  if (c.var.format === "csv") return csvReply(scoreboardCsv(scoreboard), "scoreboard.csv");
  return jsonReply(scoreboard, 200);
});

gradeRoutes.openapi(definitions.openScoreboardSocket, async (c) => {
  const client = await clientOf({ env: c.env, request: c.req.raw });
  const query = c.req.valid("query");
  const watcher: Watcher = {
    ranking: rankingIn(query),
    caller: await callerOf(c.req.raw),
    isSigningIn: query.signIn === "true",
  };
  return inContest(c, socketUpgrade(c.req.raw, { client, watcher: JSON.stringify(watcher) }));
});

gradeRoutes.openapi(definitions.rebuildScoreboard, async (c) => {
  const scoreboard = await inContest(c, (object, caller) => object.rebuild(caller));
  return jsonReply(scoreboard, 200);
});

gradeRoutes.openapi(definitions.getGradebook, async (c) => {
  const ranking = rankingIn(c.req.valid("query"));
  if (c.var.format === "csv") {
    const { timeZone } = c.req.valid("query");
    const { title, text } = await inContest(c, (object, caller) =>
      object.gradebookCsv(caller, ranking, timeZone),
    );
    return csvReply(text, downloadName(title, "gradebook", "csv", timeZone));
  }
  const gradebook = await inContest(c, (object, caller) =>
    object.gradebook(caller, ranking, c.var.language),
  );
  return jsonReply(gradebook, 200);
});

gradeRoutes.openapi(definitions.listMistakes, async (c) => {
  const mistakes = await inContest(c, (object, caller) => object.mistakes(caller, c.var.language));
  return jsonReply(mistakes, 200);
});

gradeRoutes.openapi(definitions.listResults, async (c) => {
  const { cursor = 0 } = c.req.valid("query");
  if (c.var.format === "csv") return csvReply(await resultsStream(c, cursor), "results.csv");
  const page = await inContest(c, (object, caller) => object.results(caller, cursor));
  return c.json(page, 200);
});
