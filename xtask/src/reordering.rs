//! Sorts a module's functions by name, and drops the names.
//!
//! gzip finds only what repeats within 32 KB. This puts the copies of each generic function side by side.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

use crate::Outcome;

struct Reordering {
    /// For each of the module's own functions in the new order, its old place among them.
    order: Vec<usize>,
    /// By old index. The imported functions come first, and keep their places.
    new_indices: Vec<u32>,
}

impl Reordering {
    fn by_name(module: &[u8]) -> Outcome<Self> {
        let mut imported = 0;
        let mut names = Vec::new();
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    imported = imports
                        .into_imports()
                        .flatten()
                        .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                        .count();
                }
                Payload::FunctionSection(functions) => {
                    names = vec![""; imported + functions.count() as usize]
                }
                Payload::CustomSection(section) if let KnownCustom::Name(kinds) = section.as_known() => {
                    for kind in kinds {
                        let Name::Function(namings) = kind? else { continue };
                        namings
                            .into_iter()
                            .flatten()
                            .for_each(|naming| names[naming.index as usize] = naming.name);
                    }
                }
                _ => {}
            }
        }
        let mut order: Vec<usize> = (0..names.len() - imported).collect();
        order.sort_by_key(|old| names[imported + old]);
        let mut new_indices: Vec<u32> = (0..names.len() as u32).collect();
        for (new, old) in order.iter().enumerate() {
            new_indices[imported + old] = (imported + new) as u32;
        }
        Ok(Self { order, new_indices })
    }
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = functions.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}

pub fn sorted_by_name(module: &[u8]) -> Outcome<Vec<u8>> {
    let mut sorted = Module::new();
    Reordering::by_name(module)?.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}
