// A coach uploads a problem and replaces its tests, while students submit to it.
import { deepStrictEqual, ok } from "node:assert";
import { uploadDraft } from "../../../src/client/packages.ts";
import { isRefused } from "../../../src/client/requester.ts";
import {
  checkWhole,
  editionOf,
  expectPieces,
  hostClass,
  newSource,
  noise,
  nullIfAbsent,
  reasonOn,
  sourcesOf,
  submitOwn,
} from "./own-problem.ts";

const ID = "doubles";

class Uploads {
  /** The edition whose publishing was acknowledged last, with its `hash` and `version`. */
  published = null;
  /** Each source that a student has sent, with its `number` if the server acknowledged one. */
  sent = [];

  constructor(drill, owner) {
    Object.assign(this, { drill, owner, client: drill.client });
  }

  /** Some tests stay and some change. Now and then a bundle takes more than one piece. */
  async nextEdition() {
    const { random, running } = this.drill;
    const { numbers = [1, 2, 3, 4, 5, 6], version = 0 } = this.published ?? {};
    const padding = noise(running && version > 0 && random(4) === 0 ? 1_600_000 : 50_000);
    const changed = numbers.map((number) => number + 6 * random(2));
    return { ...(await editionOf(changed, padding)), version: version + 1 };
  }

  upload(clientFor, edition) {
    const address = { client: clientFor("upload: pieces"), pass: this.owner, id: ID };
    return uploadDraft(address, edition, { replaces: this.published?.hash ?? null });
  }

  async publish(edition) {
    const { drill, owner } = this;
    const work = async (clientFor) => {
      for (let draft = await this.upload(clientFor, edition); ; ) {
        const { hash, changesHash, waiting } = draft;
        for (const one of waiting) await this.judgeAgain(clientFor, edition, hash, one);
        try {
          if (waiting.length === 0) {
            await clientFor("upload: publishing").publishDraft(owner, ID, {
              draft: hash,
              changesHash,
            });
            return hash;
          }
        } catch (error) {
          // A student has submitted meanwhile, and nothing else may be in the way.
          if (!isRefused(error, "still-open", "out-of-step")) throw error;
          const now = await this.client.draft(owner, ID);
          if (now.waiting.length === 0 && now.changesHash === changesHash) throw error;
        }
        draft = await this.client.draft(owner, ID);
      }
    };
    const hash = await drill.killer.resuming(work, () => this.checkOldOrNew(edition));
    const { numbers, document, version, pieces } = edition;
    this.published = { numbers, document, version, hash };
    expectPieces(drill, owner, ID, pieces);
    drill.count("uploads");
  }

  /** As the owner's page does, but the verdicts are worked out. */
  async judgeAgain(clientFor, { numbers }, draft, { player, submission, hash, cases: names }) {
    const name = { player: player.id, problem: ID, number: submission };
    const { source } = await this.client.submission(this.owner, name);
    const cases = names.map((one) => ({
      case: one,
      reason: reasonOn(source, numbers[one]),
      message: "Judged again.",
    }));
    await clientFor("upload: judging again").postRejudged(this.owner, ID, hash, { draft, cases });
  }

  async uploadAndDiscard(edition) {
    await this.upload((kind) => this.drill.killer.clientFor(kind), edition);
    await this.drill.killer.clientFor("upload: discarding").deleteDraft(this.owner, ID);
  }

  async submit(pass) {
    const sent = { player: pass.id, source: newSource(this.drill.random) };
    this.sent.push(sent);
    const client = this.drill.killer.clientFor("upload: students' submissions");
    const onBegin = ({ number }) => {
      sent.number = number;
      this.drill.count("submissions to uploads");
    };
    await submitOwn(client, pass, ID, sent.source, onBegin).catch((error) => {
      // The tests were replaced under it. If it had begun, the owner has judged the rest.
      const wasFetching = !sent.number && isRefused(error, "not-found");
      if (!wasFetching && error.problem?.cause !== "tests-replaced") throw error;
    });
  }

  /** After a kill, the problem is wholly as it was or wholly the new edition, and so is each submission. */
  async checkOldOrNew(edition) {
    const stored = await this.client.package(this.owner, ID).catch(nullIfAbsent);
    if (!stored) return deepStrictEqual(this.published, null);
    const shown = stored.version === edition.version ? edition : this.published;
    await this.checkEdition(shown, { areUnderWay: true });
    this.drill.count("looks at a cut upload");
  }

  async checkEdition({ version, document, numbers }, { areUnderWay = false } = {}) {
    const { client, owner } = this;
    deepStrictEqual((await client.package(owner, ID)).version, version);
    await checkWhole(client, owner, ID, document);
    const shown = document.tests.filter(({ isHeldBack }) => !isHeldBack);
    for (const { player, number } of await sourcesOf(client, owner, ID)) {
      const stored = await client.submission(owner, { player: player.id, problem: ID, number });
      const expected = shown.map(({ name }, at) => {
        const isOpen = areUnderWay && !stored.cases[at].reason;
        return [name, isOpen ? null : reasonOn(stored.source, numbers[name])];
      });
      deepStrictEqual(
        [stored.version, stored.cases.map((one) => [one.case, one.reason])],
        [version, expected],
      );
    }
  }

  async check() {
    const { client, owner, sent } = this;
    await this.checkEdition(this.published);
    deepStrictEqual((await client.drafts(owner)).drafts, []);
    const stored = await sourcesOf(client, owner, ID);
    const textOf = ({ source }) => source.text;
    ok(stored.every((one) => sent.map(textOf).includes(textOf(one))));
    for (const one of sent) {
      const copies = stored.filter((other) => textOf(other) === textOf(one));
      const places = copies.map(({ player, number }) => [player.id, number]);
      if (one.number) deepStrictEqual(places, [[one.player, one.number]]);
      else ok(places.length <= 1);
    }
  }
}

export async function uploadAndReplace(drill) {
  const { owner, join } = await hostClass(drill);
  const students = [await join("Aoi"), await join("Ren")];
  const uploads = new Uploads(drill, owner);
  await uploads.publish(await uploads.nextEdition());
  await uploads.submit(students[0]);
  for (const _ of drill.turns(6)) {
    if (drill.random(4) === 0) await uploads.uploadAndDiscard(await uploads.nextEdition());
    const edition = await uploads.nextEdition();
    await Promise.all([uploads.publish(edition), ...students.map((pass) => uploads.submit(pass))]);
  }
  return () => uploads.check();
}
