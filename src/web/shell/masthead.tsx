import { addressOf } from "../ui/address.ts";
import { Icon } from "../ui/icon.tsx";
import { chooseLanguage, language } from "../ui/language.ts";
import { useStore } from "../ui/store.ts";
import { chooseTheme, theme } from "./theme.ts";
import { SECTIONS, type Section } from "./views.ts";
import { t } from "./words.ts";

const LANGUAGE_NAMES = { en: "English", ja: "日本語" };

function Switches() {
  const isDark = useStore(theme) === "dark";
  const other = language.value === "en" ? "ja" : "en";
  return (
    <div class="row">
      <button type="button" lang={other} onClick={() => chooseLanguage(other)}>
        {LANGUAGE_NAMES[other]}
      </button>
      <button
        type="button"
        aria-label={isDark ? t.toLight : t.toDark}
        onClick={() => chooseTheme(isDark ? "light" : "dark")}
      >
        <Icon name={isDark ? "sun" : "moon"} />
      </button>
    </div>
  );
}

export function Masthead({ current, onSkip }: { current?: Section; onSkip: () => void }) {
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={onSkip}>
        {t.skip}
      </button>
      <div>
        <a class="brand" href="#/">
          {[..."マス目"].map((character) => (
            <i key={character} lang="ja" aria-hidden="true">
              {character}
            </i>
          ))}
          Masume
        </a>
        <nav class="sections" aria-label={t.sections}>
          {SECTIONS.map((name) => (
            <a key={name} href={addressOf(name)} aria-current={name === current && "page"}>
              {t[name]}
            </a>
          ))}
        </nav>
        <Switches />
      </div>
    </header>
  );
}
