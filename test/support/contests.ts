// Contests inside workerd.

import { env } from "cloudflare:workers";
import { findProblem } from "../../src/problems/catalogue.ts";
import { gameIn } from "../../src/problems/jigsaw/dialogue.ts";
import { unpacked } from "../../src/server/migrations/tables.ts";
import { call } from "./api.ts";
import { MINUTE, sql } from "./objects.ts";
import { openSocket, pathOf, sessionStub } from "./sessions.ts";

export class TestContest {
  /** Without `problems`, it has the jigsaw's `cases`. */
  static async create({ cases = ["24", "25"], ...settings } = {}) {
    const json = { title: "Practice", problems: [{ id: "jigsaw", cases }], ...settings };
    return Object.assign(new TestContest(), (await call("POST", "/contests", { json })).body);
  }

  get path() {
    return `/contests/${this.id}`;
  }

  get stub() {
    return env.CONTESTS.getByName(this.id);
  }

  asOwner(method, path = "", json = undefined) {
    return call(method, this.path + path, { token: this.ownerToken, json });
  }

  tryToJoin(name, headers) {
    return call("POST", `${this.path}/players`, {
      json: { name, joinCode: this.joinCode },
      headers,
    });
  }

  async join(name) {
    return (await this.tryToJoin(name)).body;
  }

  /** Starts a jigsaw case on its submission's socket, and reads it as a session. */
  async start(player, submission, name, problem = "jigsaw") {
    const begun = await this.begin(player, problem, submission);
    if (begun.status !== 200) return begun;
    const socket = await openSocket(`/submissions/${begun.body.cases[0].socket}/socket`);
    socket.send(JSON.stringify([{ case: name }]));
    const [{ record, refusal }] = JSON.parse(await socket.next());
    socket.close();
    return record ? call("GET", pathOf(record.session)) : { body: { code: refusal.refused } };
  }

  /** Starts a case, wastes some questions and answers it rightly. */
  async pass(player, submission, name, questions = 0, problem = "jigsaw") {
    const { id } = (await this.start(player, submission, name, problem)).body;
    const queries = Array(questions).fill([1, 1, 1, 1]);
    await call("POST", `${pathOf(id)}/queries`, { json: { queries } });
    await answerRightly(id);
    return id;
  }

  submissionPath(problem, number, player = "me") {
    return `${this.path}/players/${player}/problems/${problem}/submissions/${number}`;
  }

  begin({ token }, problem, number, json = undefined) {
    return call("PUT", this.submissionPath(problem, number), { token, json });
  }

  post({ token }, problem, number, json) {
    return call("POST", `${this.submissionPath(problem, number)}/outputs`, { token, json });
  }

  /** A whole batch submission. `spoil` turns the right output into what the program prints. */
  async submit(player, problem, number, { spoil = (output) => output, source } = {}) {
    const { judge, generate } = findProblem(problem);
    const started = (await this.begin(player, problem, number, { source })).body;
    const cases = started.cases.map((one) => ({
      case: one.case,
      output: spoil(judge.answer(one.input ?? generate(one.case, one.seed)), one.case),
    }));
    return (await this.post(player, problem, number, { cases })).body;
  }

  async progress({ token }) {
    return (await call("GET", `${this.path}/players/me`, { token })).body;
  }

  async standings() {
    return (await call("GET", `${this.path}/scoreboard`)).body.standings;
  }

  async results() {
    return (await this.asOwner("GET", "/results")).body.results;
  }
}

/** Looks a case's secret input up in its object's storage, as no player can. */
export async function secretInput(id) {
  const rows = await sql(sessionStub(id), "SELECT entries FROM journal");
  const events = rows.flatMap(({ entries }) => unpacked(entries));
  const renamed = events.flatMap(({ sessions = {} }) => Object.entries(sessions));
  const name = renamed.find(([, session]) => session === id)?.[0];
  return events.find((one) => one.kind === "started" && (one.session === id || one.name === name))
    .input;
}

export async function answerRightly(id) {
  const layout = gameIn(await secretInput(id)).puzzle.solution;
  return call("POST", `${pathOf(id)}/answer`, { json: { layout } });
}

/** Spoils a maze's answer as a program does that counts cells and not moves. */
export const countsCells = (output) => `${Number(output) + 1 || -1}\n`;

export const python = (text) => ({ language: "python", text });
export const inMinutes = (minutes) => new Date(Date.now() + minutes * MINUTE).toISOString();
/** A reply's error code, or else its status. */
export const outcome = ({ status, body }) => body?.code ?? status;
