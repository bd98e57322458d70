import { pathOf } from "../server/http/paths.ts";

export const sessionPath = (id: string) => pathOf("getSession", { id });
export const sessionSocketPath = (id: string) => pathOf("openSessionSocket", { id });
export const submissionSocketPath = (id: string) => pathOf("openSubmissionSocket", { id });
export const scoreboardSocketPath = (id: string) => pathOf("openScoreboardSocket", { id });
