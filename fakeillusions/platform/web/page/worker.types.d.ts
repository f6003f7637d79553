/** What scripts/web writes above worker.js. Fonts are kept only once they have been used. */
declare const RELEASE: { name: string; files: string[]; fonts: string[]; page: string };
