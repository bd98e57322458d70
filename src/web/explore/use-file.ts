import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../server/http/limits.ts";
import { decodeFile } from "../ui/files.ts";

/** Reads a file that is chosen, or dropped anywhere on the page. */
export function useFile(onText: (text: string) => void) {
  const [fault, setFault] = useState<"largeFile" | "unreadableFile">();
  /** The text of a file whose encoding was not sure. */
  const [guessed, setGuessed] = useState<string>();
  const [hovering, setHovering] = useState(false);

  async function open(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > LIMITS.textBytes) return setFault("largeFile");
    try {
      const { text, isGuess } = await decodeFile(file);
      setGuessed(isGuess ? text : undefined);
      onText(text);
    } catch {
      setFault("unreadableFile");
    }
  }

  useEffect(() => {
    const controller = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") void open(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: controller.signal });
    }
    return () => controller.abort();
  }, [onText]);

  return { open, fault, guessed, hovering, dismiss: () => setFault(undefined) };
}
