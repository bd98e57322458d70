import { basename, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  downloadPackage,
  needsReview,
  type ProblemAddress,
  uploadDraft,
} from "../../client/packages.ts";
import { ApiError } from "../../client/requester.ts";
import { InputError } from "../../core/input-error.ts";
import { quote } from "../../core/quote.ts";
import { counted } from "../../core/wording.ts";
import { LEAST_MEMORY_LIMIT, MEMORY_LIMIT } from "../../judge/limits.ts";
import { someOf } from "../../problems/package/files.ts";
import { readyForContest, twinsOf } from "../../problems/package/hosting.ts";
import { packPackage } from "../../problems/package/pack.ts";
import type { ProblemPackage } from "../../problems/package/package.ts";
import {
  lackingTests,
  overwrittenParts,
  withEarlierParts,
} from "../../problems/package/replacing.ts";
import { tidyName } from "../../server/contests/names.ts";
import { suggestedId } from "../../server/packages/ids.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { hastyClient, patientClient } from "../network.ts";
import { type OwnerLink, ownerLink } from "../options/addresses.ts";
import { type ModelOptions, takesModel } from "../options/model.ts";
import { seconds, wholeNumber } from "../options/numbers.ts";
import { packageLines } from "../package/describe.ts";
import { openPackage } from "../package/open.ts";
import { tryValidatorAsHosted } from "../package/programs.ts";
import { progressBar } from "../terminal/progress.ts";
import { paint, print, wrapped } from "../terminal/style.ts";

interface AddOptions extends ModelOptions {
  contest: OwnerLink;
  id?: string;
  title?: string;
  timeLimit?: number;
  memoryLimit?: number;
  holdBack?: string;
  opens?: string;
  due?: string;
  key?: string;
  dropTests?: boolean;
  prefer?: "files" | "contest";
}

const HELP = `
Examples:
  masume add ./week3 --contest "http://192.168.0.5:8787/#/manage/ID/TOKEN"
  masume add week3.zip --contest "OWNER_LINK" --id week3 --opens "2027-04-12 09:00"

An upload that was cut goes on when the same command is run again.`;

const WHAT_STUDENTS_GET =
  "Once the problem opens, students' machines get the tests that they run, with the answers. They never get a test that is held back, or an example program.";

/** `hour` is for a date alone, which would otherwise be read as UTC. */
function localTime(text: string, hour: string): string {
  const time = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T${hour}` : text);
  if (/^\d{4}\D/.test(text) && !Number.isNaN(time.getTime())) return time.toISOString();
  throw new InvalidArgumentError('It must be a time such as "2027-04-12 09:00".');
}

export function define(command: Command): void {
  takesModel(command)
    .description("Upload your own folder or zip of tests to a contest, as a problem.")
    .argument("<path>", "the folder or zip")
    .requiredOption("--contest <link>", "the owner's secret link", ownerLink)
    .option(
      "--id <id>",
      "its name in commands; an existing one is replaced (default: from the path)",
    )
    .option("--drop-tests", "remove the tests of the existing problem that these files lack")
    .addOption(
      new Option(
        "--prefer <whose>",
        "whose statement, title and limits stand, where the existing problem's differ",
      ).choices(["files", "contest"]),
    )
    .option("--title <title>", "in place of the package's own")
    .option("--time-limit <seconds>", "in place of the package's own", seconds)
    .option(
      "--memory-limit <MiB>",
      "in place of the package's own",
      wholeNumber(LEAST_MEMORY_LIMIT, MEMORY_LIMIT),
    )
    .option(
      "--hold-back <tests>",
      'names with commas between, or "none" (default: a third of each group of six or more)',
    )
    .option("--opens <time>", "when students can first read it (default: as the contest)", (text) =>
      localTime(text, "00:00"),
    )
    .option(
      "--due <time>",
      "when it closes; a date alone means 23:59 (default: as the contest)",
      (text) => localTime(text, "23:59"),
    )
    .option("--key <key>", "the upload key of a server on Cloudflare")
    .addHelpText("after", HELP)
    .action((path: string, options: AddOptions) =>
      add(path, options).catch((error) => {
        throw explained(error);
      }),
    );
}

function explained(error: unknown): unknown {
  if (error instanceof InputError) return new CommandError(error.message);
  if (!(error instanceof ApiError)) return error;
  const { cause, code, detail } = error.problem;
  const advice =
    cause === "upload-key" ? "Give it with --key." : code === "name-taken" && "Name it with --id.";
  return advice ? new CommandError(`${detail} ${advice}`, EXIT_FAILED) : error;
}

function withOptions(
  contents: ProblemPackage,
  { title, timeLimit, memoryLimit, holdBack }: AddOptions,
): ProblemPackage {
  const held = holdBack === "none" ? [] : holdBack?.split(",").map((name) => name.trim());
  const unknown = held?.find((name) => !contents.tests.some((test) => test.name === name));
  if (unknown !== undefined)
    throw new CommandError(`--hold-back: there is no test ${quote(unknown, 200)}.`);
  if (timeLimit === Infinity)
    throw new CommandError("--time-limit: a contest's problem needs one.");
  const { en, ja } = title ? { en: title, ja: title } : contents.title;
  return {
    ...contents,
    // As the server keeps it, or it would differ from itself the next time.
    title: { en: tidyName(en), ja: tidyName(ja) },
    timeLimit: timeLimit ?? contents.timeLimit,
    memoryLimit: memoryLimit ?? contents.memoryLimit,
    tests: contents.tests.map((test) => ({
      ...test,
      isHeldBack: held
        ? twinsOf(test, contents.tests).some(({ name }) => held.includes(name))
        : test.isHeldBack,
    })),
  };
}

/** The owner may have mended the problem in the page, and a contest keeps no earlier version. */
function replacement(fresh: ProblemPackage, earlier: ProblemPackage, options: AddOptions) {
  const ready = readyForContest(fresh, earlier);
  const asGiven = withOptions(ready, options);
  const asItWas = withOptions(withEarlierParts(ready, earlier), options);
  const lost = overwrittenParts(asGiven, asItWas);
  if (lost.length > 0 && !options.prefer) {
    throw new CommandError(
      `These files differ from ${options.id} in its ${new Intl.ListFormat("en").format(lost)}, which may have been changed in the page. Add --prefer files to overwrite the contest's, or --prefer contest to keep it.`,
    );
  }
  return options.prefer === "contest" ? asItWas : asGiven;
}

/** The problem that has this id now, if one does. */
async function published(address: ProblemAddress) {
  const { pass, id } = address;
  const client = hastyClient(address.client.requester.options.server);
  const { problems } = await client.contest(pass.contest);
  if (!problems.some((one) => one.id === id && one.package)) return undefined;
  const { hash, document } = await client.package(pass, id);
  return { hash, ...(await downloadPackage(address, document)) };
}

async function add(path: string, options: AddOptions): Promise<void> {
  const { contest: pass, opens: opensAt, due: closesAt } = options;
  const fresh = await openPackage(path, options.model);
  // A validator that cannot run should stop the owner, and not the first student.
  await tryValidatorAsHosted(fresh);
  const id = options.id ?? suggestedId(basename(resolve(path)).replace(/\.zip$/i, ""));
  const address = { client: patientClient(pass.server), pass, id };
  // Two folders may share a name, so only --id replaces a problem.
  const earlier = options.id ? await published(address) : undefined;
  const lacking = earlier && !options.dropTests ? lackingTests(fresh, earlier.contents) : [];
  if (lacking.length > 0) {
    throw new CommandError(
      `These files lack ${counted(lacking.length, "test")} of ${id}: ${someOf(lacking).en}. Give all its tests, or add --drop-tests to remove those.`,
    );
  }
  // Its example programs may stay.
  await earlier?.loadRest();
  const contents = earlier
    ? replacement(fresh, earlier.contents, options)
    : withOptions(readyForContest(fresh), options);
  const packed = await packPackage(contents);
  print([...packageLines(contents, "en"), "", wrapped(WHAT_STUDENTS_GET, ""), ""]);

  const progress = progressBar(packed.pieces.size, true);
  const draft = await uploadDraft(address, packed, {
    replaces: earlier?.hash ?? null,
    uploadKey: options.key,
    onProgress: (sent) => progress.show(sent, "uploading"),
  }).finally(progress.clear);
  if (needsReview(draft)) {
    const sources = draft.waiting.length;
    throw new CommandError(
      `The new tests of ${id} are uploaded, but not yet in force. ${sources > 0 ? `${counted(sources, "source")} must be judged on them` : "Scores would change"}. Finish in the owner's page, under Problems.`,
      EXIT_FAILED,
    );
  }
  await address.client.publishDraft(pass, id, { draft: draft.hash, opensAt, closesAt });
  print([
    paint.bold(`${earlier ? "Replaced" : "Added"} ${id}.`),
    `Players find it in their page, or give masume submit the flag --problem ${id}.`,
  ]);
}
