//! Who can be picked for a seat.

/// The opponents that are offered to people, the weakest first.
pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// Whether a person would share a name with another. Nobody needs a name.
pub fn is_taken(name: &str, others: &[String]) -> bool {
    let name = name.trim().to_lowercase();
    !name.is_empty() && others.iter().any(|other| other.trim().to_lowercase() == name)
}

/// The first name that an earlier one has taken.
pub fn repeated_name(names: &[String]) -> Option<&String> {
    names.iter().enumerate().find(|(index, name)| is_taken(name, &names[..*index])).map(|(_, name)| name)
}
