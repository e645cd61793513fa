// The bindings that `cargo xtask site` makes from crates/wasm/src/lib.rs.

export default function load(): Promise<unknown>;
export function answer(request: string, language: string): string;
export function hasLeaked(): boolean;
export function supplyModel(file: string, bytes: Uint8Array): boolean;
export function addTrained(bytes: Uint8Array): void;
