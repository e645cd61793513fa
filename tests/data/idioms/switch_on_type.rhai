// Gives: ["whole", "text", "other"]
fn kind(value) { switch type_of(value) { "i64" => "whole", "string" => "text", _ => "other" } }
fn answer(position) { [position.lead, position.text, position.won].map(kind) }
