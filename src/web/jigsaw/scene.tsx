import type { Size } from "../../core/cell.ts";
import { PIECE_SIZE } from "../../problems/jigsaw/draw/piece.ts";

const HOURS = [
  { skies: ["#f9d9a8", "#fbe6c0", "#fdf1d8"], sun: "#d9482b", peak: "#3f5f95", sea: "#2c7f8c" },
  { skies: ["#8fc6e8", "#b2d9f0", "#d7ecf7"], sun: "#f6c445", peak: "#b5533c", sea: "#3c8a5c" },
  { skies: ["#b79ad0", "#e7aebb", "#f9cfae"], sun: "#fff4d6", peak: "#4a4680", sea: "#35618f" },
];

/** The picture that was cut up: Fuji at one of three hours. The judge knows nothing of it. */
export function Scene({ rows, cols, hour }: Size & { hour: number }) {
  const { skies, sun, peak, sea } = HOURS[hour % HOURS.length];
  return (
    <svg
      width={cols * PIECE_SIZE}
      height={rows * PIECE_SIZE}
      viewBox="0 0 120 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {skies.map((fill, band) => (
        <rect key={fill} y={band * 26} width={120} height={70} fill={fill} />
      ))}
      <circle cx={88} cy={34} r={17} fill={sun} />
      <path d="M-8 96Q32 78 47 38h14Q78 78 128 96z" fill={peak} />
      <path d="M47 38h14q4 11 9.5 20l-7-4-3.5 8-5.5-8-6 8-3-8-7.5 4q5.5-9 9-20z" fill="#fff" />
      <path
        d="M8 24h22M16 29h22M84 60h28M76 65h22"
        stroke="#fff"
        stroke-width={5}
        stroke-linecap="round"
        opacity={0.85}
      />
      {[90, 101, 112].map((y, row) => (
        <path
          key={y}
          d={`M${row * -10} ${y + 3}${"q10-11 20 0".repeat(8)}V125H-20z`}
          fill={sea}
          stroke="#ffffffb0"
          stroke-width={1.2}
        />
      ))}
    </svg>
  );
}
