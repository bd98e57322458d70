export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One message in every language. Rules write both where they find the fault; the edge picks one. */
export type Phrase = Readonly<Record<Language, string>>;
