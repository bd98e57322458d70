import { type Command, InvalidArgumentError } from "commander";
import { caseCountOf } from "../../client/contest-problems.ts";
import { withOwnTimes } from "../../client/own-times.ts";
import { ApiError, isRefused } from "../../client/requester.ts";
import { printable, quote } from "../../core/quote.ts";
import { randomKey } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import { comparable } from "../../server/contests/names.ts";
import type { Contest, ContestProblem } from "../../server/contests/schemas.ts";
import { readJoinLink, scoreboardLink } from "../../server/http/links.ts";
import {
  explainedRefusal,
  loadPlayerFile,
  PLAYER_FILE,
  type Saved,
  type SavedPlayer,
  savePlayerFile,
} from "../contest/player-file.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { hastyClient, patientClient } from "../network.ts";
import { masumeLine } from "../terminal/shell.ts";
import { print, withLocalTimes } from "../terminal/style.ts";

type JoinLink = NonNullable<ReturnType<typeof readJoinLink>>;

interface JoinOptions {
  name?: string;
  token?: string;
  force?: boolean;
}

type Seat = Pick<SavedPlayer, "server" | "contest" | "name">;
type SeatAddress = Omit<Seat, "name">;

const HELP = `
Examples:
  masume join "http://192.168.0.5:8787/#/join/ID/CODE" --name Aoi
  masume join --token TOKEN`;

function linkArgument(text: string): JoinLink {
  const link = readJoinLink(text);
  if (link && URL.canParse(link.server)) return link;
  throw new InvalidArgumentError(
    "It must be the contest's whole join link, such as http://192.168.0.5:8787/#/join/ID/CODE. If you have joined already, also give --token with the last part of your own link.",
  );
}

function tokenArgument(text: string): string {
  if (/^[!-~]+$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("It must be the token alone, as the contest's owner gave it.");
}

export function define(command: Command): void {
  command
    .description(
      `Join a contest. Your token is kept in ${PLAYER_FILE} in this folder, where masume submit finds it.`,
    )
    .argument(
      "[link]",
      "the join link; with --token, this folder's contest by default",
      linkArgument,
    )
    .option("--name <name>", "your name on the scoreboard")
    .option(
      "--token <token>",
      "be the player who has this token, such as one the owner replaced",
      tokenArgument,
    )
    .option("--force", "replace the player that this folder already holds")
    .addHelpText("after", HELP)
    .action(join);
}

function isSamePlayer(a: Seat, b: Seat): boolean {
  return a.contest === b.contest && comparable(a.name) === comparable(b.name);
}

/** A token cannot be had again, and goes to no other server unless the user says so. */
function checkNobodyElse({ player, joining }: Saved, wanted: Seat): void {
  // A forced join that was cut short has had its consent.
  const held = [joining, player].filter((one) => one !== undefined);
  if (held.length === 0) return;
  if (held.some((one) => isSamePlayer(one, wanted) && one.server === wanted.server)) return;
  const [other] = held;
  const advice = isSamePlayer(other, wanted)
    ? "If the server has moved, add --force."
    : "Use another folder, or add --force to give that player up.";
  const state = other === joining ? "was cut short while joining" : "has already joined";
  throw new CommandError(
    `This folder ${state} as ${quote(other.name)} (${scoreboardLink(other.server, other.contest)}). ${advice}`,
  );
}

async function playerWithToken(
  { server, contest }: SeatAddress,
  token: string,
): Promise<SavedPlayer> {
  const { id, name } = await hastyClient(server).progress({ contest, token });
  return { server, contest, id, name, token };
}

async function newPlayer(link: JoinLink, given: string, saved: Saved): Promise<SavedPlayer> {
  const { server, contest, joinCode } = link;
  const seat = { server, contest, name: given };
  const earlier = saved.joining && isSamePlayer(saved.joining, seat) ? saved.joining : null;
  const { name, key } = earlier ?? { name: given, key: randomKey() };
  await savePlayerFile({ ...saved, joining: { ...seat, name, key } });
  try {
    return {
      server,
      contest,
      ...(await patientClient(server).join(contest, { name, joinCode }, key)),
    };
  } catch (error) {
    const isFinal = error instanceof ApiError && error.problem.status < 500;
    if (isFinal) await savePlayerFile(earlier ? { player: saved.player } : saved);
    if (!isRefused(error, "name-taken")) throw error;
    throw new CommandError(
      `${error.message}\nIf you joined in the page, you need none: copy the join line from your own page there. (name-taken)`,
      EXIT_FAILED,
    );
  }
}

async function playerNamed(link: JoinLink, name: string, saved: Saved, force?: boolean) {
  const seat = { ...link, name };
  if (!force) checkNobodyElse(saved, seat);
  if (saved.player && isSamePlayer(saved.player, seat)) {
    try {
      return await playerWithToken(link, saved.player.token);
    } catch (error) {
      if (!force || !isRefused(error, "unauthorized")) throw explainedRefusal(error);
    }
  }
  return newPlayer(link, name, saved);
}

function termsLine(problem: ContestProblem): string {
  const { id, maxSubmissions, opensAt, closesAt, lateUntil } = problem;
  const terms = [
    counted(caseCountOf(problem), "case"),
    counted(maxSubmissions, "submission"),
    ...(opensAt ? [`opens ${opensAt}`] : []),
    ...(closesAt ? [`closes ${closesAt}`] : []),
    ...(lateUntil ? [`late work until ${lateUntil}`] : []),
  ];
  return withLocalTimes(`  ${id}: ${terms.join("; ")}`);
}

function welcome({ server, name }: SavedPlayer, { id, title, problems }: Contest): string[] {
  const which = problems.length > 1 ? ["--problem", "ID"] : [];
  return [
    `Joined ${quote(title, 200)} as ${quote(name, 200)}.`,
    ...problems.map(termsLine),
    `Scoreboard: ${scoreboardLink(server, id)}`,
    `Your token is in ${PLAYER_FILE}. Keep it to yourself, and out of version control.`,
    `Submit from this folder with: ${masumeLine(["submit", ...which, "FILE"])}`,
  ].map(printable);
}

async function wantedPlayer(link: JoinLink | undefined, options: JoinOptions, saved: Saved) {
  const { name, token, force } = options;
  const place = link ?? saved.player;
  if (token !== undefined && place) {
    const player = await playerWithToken(place, token).catch((error) => {
      throw explainedRefusal(error);
    });
    if (!force) checkNobodyElse(saved, player);
    return player;
  }
  if (!link)
    throw new CommandError(
      `Give the contest's join link: ${masumeLine(["join", "LINK", "--name", "NAME"])}`,
    );
  if (name === undefined) throw new CommandError("Give your name for the scoreboard, with --name.");
  // A wrong link is found out before anything is saved.
  await hastyClient(link.server).contest(link.contest);
  return playerNamed(link, name, saved, force);
}

async function join(link: JoinLink | undefined, options: JoinOptions): Promise<void> {
  const player = await wantedPlayer(link, options, await loadPlayerFile());
  await savePlayerFile({ player });
  const client = patientClient(player.server);
  const contest = await client.contest(player.contest);
  const history = contest.problems.some(({ closesAt }) => closesAt)
    ? await client.history(player)
    : undefined;
  const problems = contest.problems.map((problem) =>
    withOwnTimes(
      problem,
      history?.problems.find(({ id }) => id === problem.id),
    ),
  );
  print(welcome(player, { ...contest, problems }));
}
