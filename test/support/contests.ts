// Contests inside workerd.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { call } from "./api.ts";
import { pathOf, sessionStub } from "./sessions.ts";

export class TestContest {
  static async create(settings = {}) {
    const json = { title: "Practice", cases: ["24", "25"], ...settings };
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

  start({ token }, submission, name) {
    return call("PUT", `${this.path}/submissions/${submission}/cases/${name}`, { token });
  }

  /** Starts a case, wastes some questions and answers it rightly. */
  async pass(player, submission, name, questions = 0) {
    const { id } = (await this.start(player, submission, name)).body;
    const queries = Array(questions).fill([1, 1, 1, 1]);
    await call("POST", `${pathOf(id)}/queries`, { json: { queries } });
    await answerRightly(id);
    return id;
  }

  async standings() {
    return (await call("GET", `${this.path}/scoreboard`)).body.standings;
  }

  async results() {
    return (await this.asOwner("GET", "/results")).body.results;
  }
}

/** Looks the solution up in the object's storage, as no player can. */
export async function answerRightly(id) {
  const { puzzle } = await runInDurableObject(sessionStub(id), (_, { storage }) =>
    storage.sql.exec("SELECT puzzle FROM session").one(),
  );
  return call("POST", `${pathOf(id)}/answer`, { json: { layout: JSON.parse(puzzle).solution } });
}
