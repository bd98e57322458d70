// Reads a statement from its Markdown files. They hold a `# Title`, the task, and sections under
// `## Input` and the other headings below. Within a paragraph, only `code` has a meaning.
/// <reference path="./markdown.d.ts" />
import type { Language, Phrase } from "../core/phrase.ts";
import { type BuiltInProblem, STATEMENT_HEADINGS } from "../judge/problem.ts";

const { input, output, constraints, speed, hints, sampleInput, sampleOutput } = STATEMENT_HEADINGS;
const explanation: Phrase = { en: "Explanation", ja: "説明" };
const HEADINGS = {
  input,
  output,
  constraints,
  speed,
  hints,
  sampleInput,
  sampleOutput,
  explanation,
};

type Section = keyof typeof HEADINGS | "title" | "task";

/** A title, a paragraph, an item of a list, or the inside of a code block. */
interface Block {
  section: Section;
  text: string;
}

/** What joins sentences, and the lines of a paragraph. */
const SPACE: Phrase = { en: " ", ja: "" };

/** A code block, a heading, or lines up to the next blank line, item, heading or code block. */
const BLOCKS =
  /^```.*\n(?<code>[\s\S]*?)^```$|^(?<level>#+) (?<heading>.+)|^(?:- )?(?<prose>.+(?:\n(?!- |#+ |```).+)*)/gm;

function sectionNamed(heading: string, language: Language): Section {
  const found = Object.entries(HEADINGS).find(([, name]) => name[language] === heading);
  if (!found) throw new Error(`A statement in "${language}" has no section "${heading}".`);
  return found[0] as Section;
}

function blocksIn(markdown: string, language: Language): Block[] {
  // An editor on Windows may add a BOM and carriage returns, and neither belongs in a sample.
  const text = markdown.replace(/^\ufeff|\r/g, "").replace(/[ \t]+$/gm, "");
  const blocks: Block[] = [];
  let section: Section = "task";
  for (const { groups = {} } of text.matchAll(BLOCKS)) {
    const { code, level, heading, prose } = groups;
    if (level === "#") blocks.push({ section: "title", text: heading });
    else if (level) section = sectionNamed(heading, language);
    else blocks.push({ section, text: code ?? prose.replace(/\n */g, SPACE[language]) });
  }
  return blocks;
}

/**
 * Each file is given in both languages, which must match paragraph for paragraph. Problems may
 * share a file: each section has the paragraphs of all the files in order, and the last title wins.
 */
export function fromMarkdown(...files: Phrase[]): Pick<BuiltInProblem, "title" | "statement"> {
  const english = files.flatMap(({ en }) => blocksIn(en, "en"));
  const japanese = files.flatMap(({ ja }) => blocksIn(ja, "ja"));
  const name = english.findLast(({ section }) => section === "title")?.text;
  const fault = (what: string) => new Error(`The statement "${name ?? "with no title"}" ${what}.`);

  function paragraphs(section: Section, { isOptional = false } = {}): Phrase[] {
    const en = english.filter((block) => block.section === section);
    const ja = japanese.filter((block) => block.section === section);
    if (en.length !== ja.length) {
      throw fault(`has ${en.length} ${section} blocks in English, but ${ja.length} in Japanese`);
    }
    if (en.length === 0 && !isOptional) throw fault(`has no ${section}`);
    return en.map(({ text }, at) => ({ en: text, ja: ja[at].text }));
  }

  function sampleText(section: Section): string {
    const [{ en, ja }, ...others] = paragraphs(section);
    if (en !== ja || others.length > 0)
      throw fault(`needs the same ${section}, once in each language`);
    return en;
  }

  const titles = paragraphs("title");
  const notes = paragraphs("explanation");
  const noteIn = (language: Language) => notes.map((one) => one[language]).join(SPACE[language]);
  return {
    title: titles[titles.length - 1],
    statement: {
      task: paragraphs("task"),
      input: paragraphs("input"),
      output: paragraphs("output"),
      constraints: paragraphs("constraints"),
      speed: paragraphs("speed", { isOptional: true }),
      hints: paragraphs("hints", { isOptional: true }),
      sample: {
        input: sampleText("sampleInput"),
        output: sampleText("sampleOutput"),
        note: { en: noteIn("en"), ja: noteIn("ja") },
      },
    },
  };
}
