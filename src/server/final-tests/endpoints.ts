import { z } from "zod";
import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { routeNamed } from "../http/paths.ts";
import {
  acceptanceSchema,
  finalResultSchema,
  finalTestSchema,
  newFinalTestSchema,
  publicationSchema,
} from "./schemas.ts";

const common = { tag: "Final test", token: "owner" } as const;
const maxBytes = LIMITS.messageBytes;
const reply = { status: 200, description: "The final test.", json: finalTestSchema } as const;
const query = {
  problems: z.string().max(500).optional().meta({
    description: "Whose tests: their ids, with commas between. By default, those started last.",
  }),
};

export const startFinalTest = endpoint({
  ...routeNamed("startFinalTest"),
  ...common,
  summary: "Start a final test",
  description:
    "It fixes a secret seed, and replaces these problems' unpublished tests. Other problems keep theirs. The owner runs and judges the programs.",
  body: { maxBytes, json: newFinalTestSchema, isOptional: true },
  takesIdempotencyKey: true,
  reply: { ...reply, status: 201 },
  errors: ["finished", "still-open", "not-open"],
});

export const getFinalTest = endpoint({
  ...routeNamed("getFinalTest"),
  ...common,
  summary: "Read a final test",
  query,
  reply,
});

export const postFinalResult = endpoint({
  ...routeNamed("postFinalResult"),
  ...common,
  summary: "Post how one source did in the final test",
  body: { maxBytes, json: finalResultSchema },
  reply: { status: 204, description: "Stored for every player with that source." },
  errors: ["out-of-step", "finished"],
});

export const acceptLiveScore = endpoint({
  ...routeNamed("acceptLiveScore"),
  ...common,
  summary: "Accept or refuse the live score of a player whose source cannot be run",
  body: { maxBytes, json: acceptanceSchema },
  reply,
  errors: ["finished"],
});

export const publishFinalTest = endpoint({
  ...routeNamed("publishFinalTest"),
  ...common,
  summary: "Publish a final test as its problems' grades, or withdraw it",
  description: "Publishing closes any of them that is still open.",
  query,
  body: { maxBytes, json: publicationSchema },
  reply,
  errors: ["still-open"],
});

export const deleteFinalTest = endpoint({
  ...routeNamed("deleteFinalTest"),
  ...common,
  summary: "Discard a final test",
  query,
  reply: {
    status: 204,
    description: "Discarded, now or earlier. Its problems' scores are live again.",
  },
});
