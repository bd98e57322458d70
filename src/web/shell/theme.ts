import { Stored } from "../ui/storage.ts";
import { Store } from "../ui/store.ts";

const THEMES = ["light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const chosen = new Stored("theme", (found) => THEMES.find((name) => name === found));
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const currentTheme = () => chosen.read() ?? (systemIsDark.matches ? "dark" : "light");

export const theme = new Store<Theme>(currentTheme());
systemIsDark.addEventListener("change", () => theme.set(currentTheme()));
theme.watch((name) => {
  document.documentElement.dataset.theme = name;
});

export function chooseTheme(next: Theme): void {
  chosen.write(next);
  theme.set(next);
}
