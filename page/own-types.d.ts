// The page's own types. Those that the server sends are in types.d.ts.

/** `original` is the key of the game that it began as. Browsers have this stored, so its form must last. */
type KeptDraft = { draft: Draft; original: string };
type Point = { x: number; y: number };
/** A game, and the key of the link that led to it. */
type Address = { game: string; key: string };
type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;
