// The bindings that `cargo xtask site` makes from crates/wasm/src/lib.rs.

type Bindings = {
  default(): Promise<unknown>;
  answer(request: string, language: string): string;
  hasLeaked(): boolean;
  supplyModel(file: string, bytes: Uint8Array): boolean;
  addTrained(bytes: Uint8Array): void;
};

/** The second has the workshop too. */
type EngineName = "play-engine" | "workshop-engine";
