//! The two steps of the package's build that are not Node's.
//!
//! `bind` is `wasm-bindgen --target web`. That tool must have the very version of the
//! `wasm-bindgen` crate, and building it here lets one lock file see to that.

use std::error::Error;
use std::fs;
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: spellable-tools bind MODULE FOLDER NAME, or pack FILE PACKED LEVEL";

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [step, module, folder, name] if step == "bind" => Bindgen::new()
            .input_path(module)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)?,
        [step, file, packed, level] if step == "pack" => {
            // Nothing in these files is aligned, so positions predict nothing.
            let options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(level.parse()?) };
            let bytes = fs::read(file)?;
            let size = Some(bytes.len() as u64);
            let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, size)?;
            writer.write_all(&bytes)?;
            fs::write(packed, writer.finish()?)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
