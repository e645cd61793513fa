// What the site's page and its workers tell each other. crates/wasm/src/protocol.rs has the engine's side.

/** Browsers and exported files have this stored, so its form must last. `text` is a save. */
type KeptGame = { game: string; began: number; text: string };

type Reply = { kind: "answer"; answer: unknown; save: string | null } | { kind: "refusal"; status: number; error: string };
type WorkerRequest = { request: object; language: string; trained: Uint8Array[] };
type WorkerMessage =
  | (Reply & { hasLeaked: boolean })
  | { kind: "progress"; running: Running }
  | { kind: "models"; key: string; bytes: Uint8Array }
  | { kind: "unfetched" | "old-browser" }
  | { kind: "crash"; error: string };

/** The requests of crates/page/src/requests.rs, as far as the site must look into them. */
type PageRequest =
  | { ask: "words"; wanted: string[] }
  | { ask: "game"; game: string; about: AboutGame }
  | { ask: "host"; about: ForHost };
type AboutGame = { ask: "view" | "act" | "hint" | "review" | "save" | "links" };
type ForHost =
  | { ask: "start"; start: object }
  | { ask: "past"; before: PastGame | null; most: number }
  | { ask: "delete"; game: string }
  | { ask: "import"; text: string }
  | { ask: "check"; by_playing: boolean }
  | ({ ask: "work" } & WorkOrder)
  | { ask: "keep"; kept: KeptText; replaces: string | null }
  | { ask: "discard"; kind: KeptKind; name: string }
  | { ask: "lesson" | "export" | "progress" | "stop" | "offer" | "board" | "kept" }
  | { ask: "texts" | "rules-file" | "form" | "answer" | "ways" | "pack" | "unpack" | "open-link" | "link" | "reference" };

/** With each file's SHA-256. */
declare const RELEASE: { version: string; files: Record<string, string> };
