// What a backup is, for the server and for the clients that write and read its file.
import { refuse } from "../../core/refusal.ts";

export const BACKUP_FORMAT = "masume-backup";
/** Of the manifest, the parts and the file's layout. The tables have a version of their own. */
export const BACKUP_VERSION = 1;

/** Parts lie together in the file, and are uploaded together, up to about so many characters. */
export const BATCH_LENGTH = 512 * 1024;

export const DAMAGED = refuse(
  "bad-request",
  "This backup is damaged or cut short, so nothing was restored. Use another copy of it.",
  "このバックアップは壊れているか途中で切れているため、何も復元していません。別のコピーを使ってください。",
);

export const TOO_NEW = refuse(
  "bad-request",
  "This backup was written by a newer Masume, so nothing was restored. Upgrade the server and the command first.",
  "このバックアップは新しい Masume で作られているため、何も復元していません。先にサーバーとコマンドを更新してください。",
);

export const OTHER_OWNER = refuse(
  "forbidden",
  "This is not the owner's link of the contest in this backup. Give the link that the contest had when it was backed up.",
  "このバックアップのコンテストの主催者用リンクではありません。バックアップしたコンテストのリンクを指定してください。",
);
