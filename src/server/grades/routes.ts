import * as endpoints from "../http/endpoints.ts";
import { clientOf } from "../http/rate-limit.ts";
import { CUT_SHORT } from "../http/refusals.ts";
import { route } from "../http/route.ts";
import { againInContest, type ContestCall, inContest, socketUpgrade } from "../http/stubs.ts";
import { gradebookCsv, scoreboardCsv } from "./csv.ts";
import type { Ranking } from "./view.ts";

function rankingIn({ problems, live }: { problems?: string; live?: string }): Ranking {
  return { problems: problems?.split(","), live: live === "true" };
}

function asDownload(response: Response, fileName: string): Response {
  if (response.headers.get("content-type")?.startsWith("text/csv")) {
    response.headers.set("content-disposition", `attachment; filename="${fileName}"`);
  }
  return response;
}

/**
 * Streamed a page at a time, since a large contest's results would not fit in memory. A broken
 * stream can reach its reader as one that has ended, so a failure is also written into the file.
 */
async function resultsStream(call: ContestCall, from: number): Promise<ReadableStream> {
  const first = await inContest(call, (object, caller) => object.resultsCsv(caller, from, true));
  async function* pages() {
    yield first.text;
    try {
      for (let { cursor } = first; cursor !== null; ) {
        const page = await againInContest(call, (object, caller) =>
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

export const scoreboardRoutes = [
  route(endpoints.getScoreboard, async (call) => {
    const scoreboard = await inContest(call, (object) => object.scoreboard(rankingIn(call.query)));
    const response = call.reply({ json: () => scoreboard, csv: () => scoreboardCsv(scoreboard) });
    return asDownload(response, "scoreboard.csv");
  }),

  route(endpoints.openScoreboardSocket, async (call) => {
    const client = await clientOf(call);
    const ranking = JSON.stringify(rankingIn(call.query));
    return inContest(call, socketUpgrade(call.request, { client, ranking }));
  }),

  route(endpoints.rebuildScoreboard, async (call) => {
    const scoreboard = await inContest(call, (object, caller) => object.rebuild(caller));
    return call.reply({ json: () => scoreboard });
  }),

  route(endpoints.getGradebook, async (call) => {
    const gradebook = await inContest(call, (object, caller) =>
      object.gradebook(caller, rankingIn(call.query), call.language),
    );
    const response = call.reply({ json: () => gradebook, csv: () => gradebookCsv(gradebook) });
    return asDownload(response, "gradebook.csv");
  }),

  route(endpoints.listMistakes, async (call) => {
    const mistakes = await inContest(call, (object, caller) =>
      object.mistakes(caller, call.language),
    );
    return call.reply({ json: () => mistakes });
  }),

  route(endpoints.listResults, async (call) => {
    const { cursor = 0 } = call.query;
    if (call.format === "csv")
      return asDownload(call.send(await resultsStream(call, cursor)), "results.csv");
    return call.send(
      JSON.stringify(await inContest(call, (object, caller) => object.results(caller, cursor))),
    );
  }),
];
