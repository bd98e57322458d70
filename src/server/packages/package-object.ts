import { DurableObject } from "cloudflare:workers";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import {
  distinct,
  type Hashed,
  hashOfBytes,
  PIECE_BYTES,
  totalSize,
} from "../../problems/package/document.ts";
import { logFault } from "../http/faults.ts";
import { hasTables, type Migrations, migrate } from "../migrations/tables.ts";
import { type Needs, NO_PIECE, type Place, packageName } from "./pieces.ts";
import type { SpaceObject } from "./space-object.ts";

const MIGRATIONS: Migrations = [
  `CREATE TABLE place (contest TEXT NOT NULL, problem TEXT NOT NULL);
   CREATE TABLE pieces (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);`,
];

/** Longer than any request that sets it, and that tidies up itself unless it is cut short. */
const SAFETY_MS = 5 * 60_000;
const RETRY_MS = 60 * 60_000;

/** What a problem's object asks of its contest's. */
interface PieceOwner extends Rpc.DurableObjectBranded {
  needs(problem: string): Needs;
}

/** What it asks of the problem that it is a copy of. */
interface PieceSource extends Rpc.DurableObjectBranded {
  read(hash: string): ArrayBuffer | Refusal;
}

interface PackageEnv {
  CONTESTS: DurableObjectNamespace<PieceOwner>;
  PACKAGES: DurableObjectNamespace<PieceSource>;
  SPACE: DurableObjectNamespace<SpaceObject>;
}

/** The pieces of one uploaded problem. Its contest knows who may read them, and which are needed. */
export class PackageObject extends DurableObject<PackageEnv> {
  /** They are used again, since the collector would let a whole upload's pile up. */
  readonly #buffers: ArrayBufferLike[] = [];

  /** Claims the space for these, beside those that it has. */
  reserve(place: Place, pieces: Hashed[]): Promise<Refusal | null> {
    return this.ctx.blockConcurrencyWhile(async () => {
      const { storage } = this.ctx;
      if (!this.#place()) {
        migrate(storage, MIGRATIONS);
        storage.sql.exec("INSERT INTO place VALUES (?, ?)", place.contest, place.problem);
      }
      await this.tidySoon();
      const bytes = totalSize(distinct([...this.#stored(), ...pieces]));
      const refusal = await this.#space().claim(packageName(place), bytes);
      if (refusal) await this.#tidy();
      return refusal;
    });
  }

  missing(pieces: Hashed[]): string[] {
    const stored = new Map(this.#stored().map(({ hash, size }) => [hash, size]));
    return pieces.filter(({ hash, size }) => stored.get(hash) !== size).map(({ hash }) => hash);
  }

  checkComplete(pieces: Hashed[]): Refusal | null {
    const count = this.missing(pieces).length;
    if (count === 0) return null;
    return refuse(
      "still-open",
      `The upload is not complete: ${count} of its ${pieces.length} pieces have not arrived. Upload the problem again, and it goes on where it stopped.`,
      `アップロードが完了していません（${pieces.length}個中${count}個が未着）。もう一度アップロードすると続きから再開します。`,
    );
  }

  async write(piece: Hashed, body: ReadableStream): Promise<Refusal | null> {
    // One byte to spare shows a body that is too long.
    const room = new Uint8Array(this.#buffers.pop() ?? new ArrayBuffer(PIECE_BYTES + 1));
    const reader = body.getReader({ mode: "byob" });
    const { value: bytes = room } = await reader.readAtLeast(piece.size + 1, room);
    // Its draft may have gone meanwhile, and with it the alarm that would free this piece.
    if ((await this.ctx.storage.getAlarm()) === null) await this.tidySoon();
    const refusal = this.#save(piece, bytes);
    this.#buffers.push(bytes.buffer);
    return refusal;
  }

  /** Fetches those of these pieces that it lacks. Their space must have been reserved. */
  async copyFrom(original: Place, pieces: Hashed[]): Promise<Refusal | null> {
    const missing = this.missing(pieces);
    for (const piece of pieces.filter(({ hash }) => missing.includes(hash))) {
      const bytes = await this.env.PACKAGES.getByName(packageName(original)).read(piece.hash);
      const refusal = isRefusal(bytes) ? bytes : this.#save(piece, new Uint8Array(bytes));
      if (refusal) return refusal;
    }
    return null;
  }

  #save({ hash, size }: Hashed, bytes: Uint8Array): Refusal | null {
    if (!this.#place()) return NO_PIECE;
    if (bytes.length !== size || hashOfBytes(bytes) !== hash) {
      return refuse(
        "bad-request",
        "This is not the piece that the draft names: its size or its SHA-256 differs.",
        "下書きにあるピースと、大きさか SHA-256 が一致しません。",
      );
    }
    this.ctx.storage.sql.exec("INSERT OR IGNORE INTO pieces VALUES (?, ?)", hash, bytes);
    return null;
  }

  read(hash: string): ArrayBuffer | Refusal {
    if (!this.#place()) return NO_PIECE;
    const query = "SELECT bytes FROM pieces WHERE hash = ?";
    const [row] = this.ctx.storage.sql.exec<{ bytes: ArrayBuffer }>(query, hash);
    return row?.bytes ?? NO_PIECE;
  }

  /** Called before a change that frees pieces, so that a crash after it leaves none behind. */
  async tidySoon(): Promise<void> {
    if (this.#place()) await this.ctx.storage.setAlarm(Date.now() + SAFETY_MS);
  }

  /** Nothing else runs meanwhile, so a piece that a newer draft was told is here is never deleted. */
  tidy(): Promise<void> {
    return this.ctx.blockConcurrencyWhile(() => this.#tidy());
  }

  override alarm(): Promise<void> {
    return this.tidy();
  }

  /** Deletes the pieces that its contest no longer needs. Never throws: the alarm tries again. */
  async #tidy(): Promise<void> {
    const { storage } = this.ctx;
    const place = this.#place();
    if (!place) return;
    try {
      const { pieces, until } = await this.env.CONTESTS.getByName(place.contest).needs(
        place.problem,
      );
      const needed = new Set(pieces.map(({ hash }) => hash));
      for (const { hash } of this.#stored()) {
        if (!needed.has(hash)) storage.sql.exec("DELETE FROM pieces WHERE hash = ?", hash);
      }
      await this.#space().record(packageName(place), totalSize(pieces));
      await (until === null ? storage.deleteAlarm() : storage.setAlarm(until));
      if (pieces.length === 0) await storage.deleteAll();
    } catch (error) {
      logFault("freeing a problem's space", error);
      await storage.setAlarm(Date.now() + RETRY_MS);
    }
  }

  #place(): Place | undefined {
    const { storage } = this.ctx;
    if (!hasTables(storage)) return undefined;
    migrate(storage, MIGRATIONS);
    return storage.sql.exec<Pick<Place, keyof Place>>("SELECT * FROM place").toArray().at(0);
  }

  #stored(): Hashed[] {
    if (!this.#place()) return [];
    const query = "SELECT hash, length(bytes) AS size FROM pieces";
    return this.ctx.storage.sql.exec<Pick<Hashed, keyof Hashed>>(query).toArray();
  }

  #space() {
    return this.env.SPACE.getByName("space");
  }
}
