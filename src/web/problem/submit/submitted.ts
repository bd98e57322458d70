// Programs that the server keeps with their submissions.
import type { Pass } from "../../../client/client.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../../judge/problem.ts";
import type { BrowserSource } from "../../../runners/browser/prepare.ts";
import { api } from "../../ui/api.ts";

/** The command also submits in languages that the page lacks, and with no source at all. */
export function pageLanguageOf(
  sent?: { language: string | null } | null,
): StarterLanguage | undefined {
  return STARTER_LANGUAGES.find((one) => one === sent?.language);
}

export async function submittedSource(
  pass: Pass,
  problem: string,
  number: number,
): Promise<BrowserSource | undefined> {
  const { source: sent } = await api().submission(pass, { problem, number });
  const language = pageLanguageOf(sent);
  return sent && language ? { language, text: sent.text } : undefined;
}
