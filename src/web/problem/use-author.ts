import { useRef } from "preact/hooks";
import { entrances, keepPass, passFor } from "../contest/passes.ts";
import { api } from "../ui/api.ts";
import { useStore } from "../ui/store.ts";
import { useLoad } from "../ui/use-load.ts";

/**
 * Whose programs a problem's page shows, since students share computers: the contest's player, or
 * null for practice. Undefined until it is known.
 */
export function useAuthor(contest?: string): string | null | undefined {
  useStore(entrances);
  const playing = passFor("player", contest);
  // When the contest is deleted, its player can still save the program to a file.
  const held = useRef(playing);
  held.current = playing ?? held.current;
  const pass = held.current;

  // A token can be replaced, so programs go by the player's id, which release 1.0.0 did not keep.
  const naming = useLoad(
    async (signal) => {
      if (!pass || pass.id) return;
      const { id, name } = await api().history(pass);
      if (!signal.aborted) keepPass("player", { ...pass, id, name });
    },
    [pass?.token],
  );
  if (pass?.id) return `${contest}.${pass.id}`;
  return pass && !naming.error ? undefined : null;
}
