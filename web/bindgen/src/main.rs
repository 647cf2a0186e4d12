//! Writes the JavaScript and TypeScript bindings of a WebAssembly module into a folder.
//!
//! This is `wasm-bindgen --target web`. The tool must have the very version of the `wasm-bindgen`
//! crate, and building it here lets one lock file see to that.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: spellable-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
