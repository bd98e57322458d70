import type { CommentMark, StoredComment } from "./view.ts";

type Row = { key: number; text: string; writtenAt: number; isRead: number };

const MARK = "written_at AS writtenAt, is_read AS isRead";

/** By their submissions' keys. A submission without a comment has no row, and so costs none. */
export class CommentStore {
  constructor(private readonly sql: SqlStorage) {}

  find(key: number): StoredComment | undefined {
    const [row] = this.sql.exec<Row>(`SELECT text, ${MARK} FROM comments WHERE key = ?`, key);
    return row && { text: row.text, writtenAt: row.writtenAt, isRead: row.isRead === 1 };
  }

  marks(range: readonly number[]): Map<number, CommentMark> {
    const query = `SELECT key, ${MARK} FROM comments WHERE key BETWEEN ? AND ?`;
    const rows = this.sql.exec<Omit<Row, "text">>(query, ...range).toArray();
    return new Map(rows.map(({ key, ...row }) => [key, { ...row, isRead: row.isRead === 1 }]));
  }

  /** The same text again changes nothing, so a repeated call does not make a comment new. */
  write(key: number, text: string, now: number): StoredComment {
    const earlier = this.find(key);
    if (earlier?.text === text) return earlier;
    const writtenAt = Math.max(now, (earlier?.writtenAt ?? 0) + 1);
    this.sql.exec("INSERT OR REPLACE INTO comments VALUES (?, ?, ?, 0)", key, text, writtenAt);
    return { text, writtenAt, isRead: false };
  }

  /** A comment that has been changed since stays new. */
  markRead(key: number, writtenAt: number): void {
    const statement =
      "UPDATE comments SET is_read = 1 WHERE key = ? AND written_at = ? AND is_read = 0";
    this.sql.exec(statement, key, writtenAt);
  }

  delete([first, last = first]: readonly number[]): void {
    this.sql.exec("DELETE FROM comments WHERE key BETWEEN ? AND ?", first, last);
  }
}
