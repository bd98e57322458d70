import { useState } from "preact/hooks";
import { isRefused } from "../../client/requester.ts";
import { joinLink, readJoinLink, readSecretLink } from "../../server/http/links.ts";
import { addressOf } from "../ui/address.ts";
import { api } from "../ui/api.ts";
import { Field, Form } from "../ui/controls.tsx";
import { Notice } from "../ui/notice.tsx";
import { useAction } from "../ui/use-action.ts";
import { Refused } from "./refused.tsx";
import { t } from "./words.ts";

interface Destination {
  server: string;
  contest: string;
  /** What follows the server in the link. */
  path: string;
}

/** A link may come with other words, as it does in the file that saves it. */
export function linkIn(pasted: string): string {
  return pasted.slice(Math.max(0, pasted.search(/https?:\/\/\S+\s*$/)));
}

function destinationIn(pasted: string): Destination | null {
  const link = linkIn(pasted);
  const join = readJoinLink(link);
  if (join) return { ...join, path: joinLink("", join.contest, join.joinCode) };
  const own = readSecretLink(link);
  return own && { ...own, path: `/${addressOf(own.view, own.contest, own.token)}` };
}

/** A laptop's address changes from week to week, so an old link may mean this server. */
async function isHere({ server, contest }: Destination): Promise<boolean> {
  if (server === location.origin) return true;
  try {
    await api().contest(contest);
    return true;
  } catch (error) {
    if (isRefused(error, "not-found")) return false;
    throw error;
  }
}

/** Takes a link for joining, or the secret one of a player or an owner. */
export function OpenLink() {
  const [isBad, setBad] = useState(false);
  const action = useAction();
  async function open(fields: FormData) {
    const to = destinationIn(String(fields.get("link")));
    setBad(!to);
    if (to) location.assign(((await isHere(to)) ? location.origin : to.server) + to.path);
  }
  return (
    <Form onSubmit={(fields) => action.run(() => open(fields))}>
      <div class="one-field">
        <Field label={t.pasteLink}>
          <input name="link" required autocomplete="off" />
        </Field>
        <button type="submit" aria-busy={action.busy}>
          {t.open}
        </button>
      </div>
      {isBad && <Notice kind="error">{t.notALink}</Notice>}
      <Refused error={action.error} />
    </Form>
  );
}
