import { commentsIn } from "../../client/comments.ts";
import { printable } from "../../core/quote.ts";
import { hastyClient } from "../network.ts";
import { paint, print } from "../terminal/style.ts";
import type { SavedPlayer } from "./player-file.ts";

/** More would push the verdicts off the screen. The rest wait for the next time. */
const MOST_SHOWN = 3;

/** For a student who never opens the page. A comment that could not be shown stays new. */
export async function printNewComments(player: SavedPlayer): Promise<void> {
  const client = hastyClient(player.server);
  const unread = commentsIn(await client.history(player)).filter(({ read }) => !read);
  for (const name of unread.slice(0, MOST_SHOWN)) {
    const { comment } = await client.submission(player, name);
    if (!comment) continue;
    const heading = `The owner's comment on submission ${name.number} to ${name.problem}:`;
    const lines = comment.text.split("\n").map((line) => `  ${line.replaceAll("\t", "    ")}`);
    print(["", paint.bold(printable(heading)), ...lines.map(printable)]);
    await client.markCommentRead(player, name, comment);
  }
  if (unread.length > MOST_SHOWN)
    print(["", `New comments still to read, in the page: ${unread.length - MOST_SHOWN}.`]);
}
