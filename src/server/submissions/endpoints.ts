import { z } from "zod";
import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { routeNamed } from "../http/paths.ts";
import {
  newSubmissionSchema,
  outputsSchema,
  startedSubmissionSchema,
  submissionSchema,
} from "./schemas.ts";

const tag = "Submissions";
const submissionReply = {
  status: 200,
  description: "The submission, with its source and what each failed case did.",
  json: submissionSchema,
} as const;

export const startSubmission = endpoint({
  ...routeNamed("startSubmission"),
  tag,
  summary: "Start a submission, or go on with one",
  description:
    "`player` is `me`. Each problem's submissions are numbered from 1. The first call spends one, fixes its source and starts its clock; later calls return the same. A batch problem's inputs come at once. The body may be left out.",
  token: "player",
  body: { maxBytes: LIMITS.outputsBytes, json: newSubmissionSchema, isOptional: true },
  reply: { status: 200, description: "The cases to play.", json: startedSubmissionSchema },
  errors: [
    "not-open",
    "closed",
    "no-submissions-left",
    "out-of-step",
    "already-started",
    "finished",
  ],
});

export const postOutputs = endpoint({
  ...routeNamed("postOutputs"),
  tag,
  summary: "Post a submission's outputs",
  description:
    "In a batch problem each case is judged once, on its `output` or its `fault`, and a case left out stays open. In an interactive problem this only adds `stderr` to finished cases.",
  token: "player",
  body: { maxBytes: LIMITS.outputsBytes, json: outputsSchema },
  reply: submissionReply,
  errors: ["finished", "already-started"],
});

export const getSubmission = endpoint({
  ...routeNamed("getSubmission"),
  tag,
  summary: "Read a submission",
  description: "For its player, who may write `me`, and for the owner.",
  token: "player-or-owner",
  reply: submissionReply,
});

export const openSubmissionSocket = endpoint({
  ...routeNamed("openSubmissionSocket"),
  tag,
  summary: "Play an interactive submission's cases over one WebSocket",
  description:
    "Each message is a JSON list of steps. `{case}` starts a case and gets its `record`; `{case, at, lines, fault?}` gets `replies`, `saved` and at last `ending`. After a lost connection, send the lines from `saved` on again. The socket closes with 4000 when another run takes over, and on a refusal with 4000 plus its status.",
  query: {
    run: z.string().max(64).optional().meta({ description: "A random name for this run." }),
    rejoin: z.enum(["true", "false"]).optional().meta({
      description: "`true` after a lost connection: it yields to another run's open socket.",
    }),
  },
  reply: { status: 101, description: "A WebSocket. `ping` gets `pong`." },
});
