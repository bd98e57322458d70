// A statement is its owner's text, so it can run no script and ask for nothing from outside.
import "./markdown.css";
import { tex } from "@mdit/plugin-tex";
import { Buffer } from "buffer";
import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";
import type { PackageFile } from "../../../problems/package/package.ts";
import { words } from "../../ui/language.ts";

const t = words({
  noPicture: (name: string) => ({
    en: `[The picture ${name} is not among the problem's files.]`,
    ja: `［画像 ${name} は問題のファイルにありません］`,
  }),
});

const PICTURE_TYPES: Record<string, string> = {
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  gif: "gif",
  webp: "webp",
  svg: "svg+xml",
};

const ALLOWED = {
  ALLOWED_TAGS:
    "a b blockquote br code data del details div em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s span strong sub summary sup table tbody td th thead tr u ul var".split(
      " ",
    ),
  ALLOWED_ATTR: ["alt", "colspan", "href", "rowspan", "src", "start", "value"],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

/** Code, a line that is one formula, or `$$x$$` within a sentence, which the library would not take. */
const DOUBLED = /(`+|~{3,})[\s\S]*?\1|^\s*\$\$[^$\n]+\$\$\s*$|\$\$([^$\n]+)\$\$/gm;

const withSingleDollars = (text: string) =>
  text.replace(DOUBLED, (all, _, formula) =>
    formula ? `$\\displaystyle ${formula.trim()}$` : all,
  );

const markdown = new MarkdownIt({ html: true });
// A formula is drawn only after the cleaning, which then need not let MathML through.
markdown.use(tex, {
  delimiters: "all",
  render: (formula, isShown) =>
    `<data value="${isShown ? "block" : "inline"}">${markdown.utils.escapeHtml(formula)}</data>`,
});
// The page's policy allows no style attribute, by which a table's columns are aligned.
for (const cell of ["th", "td"]) markdown.renderer.rules[`${cell}_open`] = () => `<${cell}>`;

/** LaTeX names a picture without its ending. */
function pictureAddress(written: string, files: readonly PackageFile[]): string | undefined {
  if (written.startsWith("data:image/")) return written;
  const path = markdown.utils.lib.mdurl.decode(written).normalize("NFC").replace(/^\.\//, "");
  for (const file of files) {
    const [, stem, ending = ""] = file.path.match(/^(.*)\.(\w+)$/) ?? [];
    const type = PICTURE_TYPES[ending.toLowerCase()];
    if (type && [file.path, stem].includes(path))
      return `data:image/${type};base64,${Buffer.from(file.bytes()).toString("base64")}`;
  }
  return undefined;
}

/** It stays in a document that loads nothing, until every picture is one of the problem's own. */
function fragmentOf(text: string, files: readonly PackageFile[]): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(markdown.render(withSingleDollars(text)), ALLOWED) ?? new DocumentFragment();
  for (const picture of fragment.querySelectorAll("img")) {
    const written = picture.getAttribute("src") ?? "";
    const address = pictureAddress(written, files);
    if (address) picture.src = address;
    else picture.replaceWith(t.noPicture(written));
  }
  for (const link of fragment.querySelectorAll("a")) {
    // A link within this page could sign its reader in as somebody else.
    const isOutside =
      /^https?:\/\//i.test(link.getAttribute("href") ?? "") && link.origin !== location.origin;
    if (isOutside) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else link.removeAttribute("href");
  }
  return fragment;
}

export function Markdown({ text, files }: { text: string; files: readonly PackageFile[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.replaceChildren(fragmentOf(text, files));
    for (const formula of box.current?.querySelectorAll("data") ?? []) {
      const displayMode = formula.value === "block";
      temml.render(formula.textContent, formula, { displayMode, throwOnError: false, wrap: "tex" });
    }
  }, [text, files]);
  return <div class="markdown" ref={box} />;
}
