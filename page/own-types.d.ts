// The page's own types. Those that the server sends are in types.d.ts.

/** `original` is the key of the game that it began as. Browsers have this stored, so its form must last. */
type KeptDraft = { draft: Draft; original: string };
type Point = { x: number; y: number };
/** A game, and the key of the link that led to it. */
type Address = { game: string; key: string };
/** Who asks: the key of their link, and the code of their language. */
type Sender = { key: string; language: string };
/** `patience` is how many milliseconds to wait for a server. */
type Limits = { signal?: AbortSignal; patience?: number };
/** What came of each game in a file of them. */
type Imported = { added: number; known: number; damaged: number };
type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;
