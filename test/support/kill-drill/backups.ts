// A contest gains work, and is backed up, deleted and restored, over and over.
import { deepStrictEqual } from "node:assert";
import { buffer } from "node:stream/consumers";
import { openBackup } from "../../../src/client/backup-file.ts";
import { restoreBackup, takeBackup } from "../../../src/client/backups.ts";
import {
  addProblem,
  checkWhole,
  editionOf,
  expectPieces,
  hostClass,
  newSource,
  noise,
  nullIfAbsent,
  sourcesOf,
  submitOwn,
} from "./own-problem.ts";

const ID = "doubles";
/** Long, so that the later backups of a round take several requests each way. */
const SOURCE_LENGTH = 60_000;

class Backups {
  /** Each acknowledged submission, with its source and its comment. */
  submissions = [];
  /** As the original showed it just before its backup. */
  gradebook = null;

  constructor(drill, owner, { document }) {
    Object.assign(this, { drill, owner, document, client: drill.client });
  }

  async addWork(pass) {
    const { client, drill, owner } = this;
    const source = newSource(drill.random, SOURCE_LENGTH);
    const { number, score } = (await submitOwn(client, pass, ID, source)).submission;
    const comment = noise(40);
    await client.putComment(owner, { player: pass.id, problem: ID, number }, comment);
    this.submissions.push({ pass, number, score, source, comment });
  }

  async backUp() {
    const { client, drill, owner } = this;
    this.gradebook = await client.gradebook(owner);
    const kept = new Map();
    const cache = {
      read: async (hash) => kept.get(hash),
      write: async (...one) => kept.set(...one),
    };
    const work = (clientFor) => takeBackup(clientFor("backup"), owner, cache);
    const { chunks } = await drill.killer.resuming(work, () => client.gradebook(owner));
    return openBackup(await buffer(chunks));
  }

  async remove() {
    await this.drill.killer.clientFor("deleting a contest").deleteContest(this.owner);
    deepStrictEqual(await this.isSeen(), false);
  }

  /** Nobody sees the contest until it is whole. */
  async restore(file) {
    const { drill, owner } = this;
    let isSeen = false;
    const look = async () => {
      isSeen = await this.isSeen();
      if (isSeen) await this.check();
      drill.count("looks at a cut restore");
    };
    const work = (clientFor) => isSeen || restoreBackup(clientFor("restore"), owner, file);
    await drill.killer.resuming(work, look);
    drill.count("restores");
  }

  async isSeen() {
    return (await this.client.contest(this.owner.contest).catch(nullIfAbsent)) !== null;
  }

  /** Reading each submission is slow, so the comments of only the `latest` may be checked. */
  async check(latest = Infinity) {
    const { client, owner, submissions } = this;
    deepStrictEqual(await client.gradebook(owner), this.gradebook);
    await checkWhole(client, owner, ID, this.document);
    const rowOf = (id, { number, score, source }) => [id, number, score, source.text];
    deepStrictEqual(
      (await sourcesOf(client, owner, ID)).map((one) => rowOf(one.player.id, one)).sort(),
      submissions.map((one) => rowOf(one.pass.id, one)).sort(),
    );
    for (const { pass, number, comment } of submissions.slice(-latest)) {
      const stored = await client.submission(pass, { problem: ID, number });
      deepStrictEqual(stored.comment?.text, comment);
    }
  }
}

export async function backUpAndRestore(drill) {
  const { owner, join } = await hostClass(drill);
  const edition = await editionOf([1, 2, 3, 4, 5, 6], noise(100_000));
  await addProblem(drill, owner, ID, edition);
  const students = await Promise.all(["Aoi", "Ren", "Yui", "Sora"].map(join));
  const backups = new Backups(drill, owner, edition);
  for (const _ of drill.turns(14)) {
    await Promise.all(students.map((pass) => backups.addWork(pass)));
    const file = await backups.backUp();
    await backups.remove();
    await backups.restore(file);
    await backups.check(students.length);
  }
  if (!drill.running || drill.random(2)) return () => backups.check();

  // Some stay deleted, and their space must come free.
  await backups.check();
  await backups.remove();
  expectPieces(drill, owner, ID, []);
  return async () => deepStrictEqual(await backups.isSeen(), false);
}
