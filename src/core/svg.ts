/**
 * A picture as a tree. Drawing code never joins markup by hand: routes serialise the tree with
 * `svgText`, and the page turns it into elements, so users' text stays text in both.
 * Colours are attributes, and class names let a style sheet override them.
 */
export interface SvgNode {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: (SvgNode | string)[];
}

export function svg(
  tag: string,
  attributes: SvgNode["attributes"] = {},
  children: SvgNode["children"] = [],
): SvgNode {
  return { tag, attributes, children };
}

/** A whole picture on white paper, described by `title` for those who cannot see it. */
export function picture(
  width: number,
  height: number,
  title: string,
  children: SvgNode["children"],
): SvgNode {
  return svg(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: "img",
      "font-family": "system-ui, sans-serif",
    },
    [
      svg("title", {}, [title]),
      svg("rect", { class: "paper", width, height, fill: "#fff" }),
      ...children,
    ],
  );
}

function escaped(text: string): string {
  return (
    text
      .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
      // XML has no way to write these at all.
      .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
  );
}

export function svgText({ tag, attributes, children }: SvgNode): string {
  let open = tag;
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined)
      open += ` ${name}="${typeof value === "number" ? value : escaped(value)}"`;
  }
  const inside = children.map((child) =>
    typeof child === "string" ? escaped(child) : svgText(child),
  );
  return inside.length === 0 ? `<${open}/>` : `<${open}>${inside.join("")}</${tag}>`;
}
