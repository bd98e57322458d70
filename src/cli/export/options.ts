export const HOSTS = ["kattis", "domjudge"] as const;

export interface ExportOptions {
  out: string;
  seed?: string;
  for: (typeof HOSTS)[number];
  passFail?: boolean;
}
