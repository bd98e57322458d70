import { DurableObject } from "cloudflare:workers";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { PROBLEM_SPACE_MB } from "../http/limits.ts";
import { type Migrations, migrate } from "../migrations/tables.ts";

const MIGRATIONS: Migrations = [
  "CREATE TABLE claims (name TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID",
];

const MB = 1_000_000;

export interface SpaceEnv {
  /** The megabytes that all the server's uploads may take. */
  PROBLEM_SPACE_MB?: string | number;
}

/** The one ledger of the space that uploads take: problems, and the tables of restored contests. */
export class SpaceObject extends DurableObject<SpaceEnv> {
  constructor(ctx: DurableObjectState, env: SpaceEnv) {
    super(ctx, env);
    migrate(ctx.storage, MIGRATIONS);
  }

  /** Raises one upload's share to `bytes`, if there is room. */
  claim(name: string, bytes: number): Refusal | null {
    const query = `SELECT total(bytes) AS everyone, total(iif(name = ?, bytes, 0)) AS own FROM claims`;
    const { everyone, own } = this.ctx.storage.sql
      .exec<{ everyone: number; own: number }>(query, name)
      .one();
    if (bytes <= own) return null;
    const limit = Number(this.env.PROBLEM_SPACE_MB ?? PROBLEM_SPACE_MB);
    if (everyone - own + bytes <= limit * MB) return this.record(name, bytes);
    return refuse(
      "full",
      `This server's ${limit} MB for problems and restored contests has no room for this one. Remove a problem or an old contest, or ask whoever hosts it for more.`,
      `このサーバーの問題と復元用の容量（${limit} MB）に空きがありません。問題や古いコンテストを削除するか、管理者に相談してください。`,
    );
  }

  record(name: string, bytes: number): null {
    const { sql } = this.ctx.storage;
    if (bytes === 0) sql.exec("DELETE FROM claims WHERE name = ?", name);
    else sql.exec("INSERT OR REPLACE INTO claims VALUES (?, ?)", name, bytes);
    return null;
  }
}
