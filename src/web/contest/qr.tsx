import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/page.tsx";
import { t } from "./words.ts";

/** Black on white in either theme, which is what cameras expect. */
export function QrCode({ link, label = t.qr }: { link: string; label?: string }) {
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={dots.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

export function LoopbackWarning() {
  const isLoopback = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(
    location.hostname,
  );
  if (!isLoopback) return null;
  return (
    <Notice kind="warning">
      <Prose text={t.loopback} />
    </Notice>
  );
}
