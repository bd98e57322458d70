// Programs that the server keeps with their submissions.
import type { Pass } from "../../../client/client.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../../judge/problem.ts";
import { api } from "../../ui/api.ts";
import type { Program } from "../programs.ts";

/** The command also submits in languages that the page lacks, and with no source at all. */
export function pageLanguageOf(
  sent?: { language: string | null } | null,
): StarterLanguage | undefined {
  return STARTER_LANGUAGES.find((one) => one === sent?.language);
}

export async function submittedProgram(
  pass: Pass,
  problem: string,
  number: number,
): Promise<Program | undefined> {
  const { source } = await api().submission(pass, { problem, number });
  const language = pageLanguageOf(source);
  return source && language ? { language, source: source.text } : undefined;
}
