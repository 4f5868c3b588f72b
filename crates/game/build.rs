//! Lists the catalogue's files, so that a new one needs no line of code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    if env::var_os("CARGO_FEATURE_CATALOGUE").is_some() {
        println!("cargo::rerun-if-changed=words");
        for folder in fs::read_dir("words")? {
            for file in fs::read_dir(folder?.path())? {
                let path = file?.path();
                let name = |path: &Path| Some(path.file_stem()?.to_str()?.to_owned());
                if let (Some(tag), Some(part)) = (path.parent().and_then(name), name(&path))
                    && path.extension().is_some_and(|extension| extension == "ftl")
                {
                    let path = std::path::absolute(path)?;
                    files.push(format!("({tag:?}, {part:?}, include_str!({path:?}))"));
                }
            }
        }
    } else {
        println!("cargo::rerun-if-changed=build.rs");
    }
    files.sort();
    let out = env::var_os("OUT_DIR").expect("Cargo names the folder");
    fs::write(Path::new(&out).join("catalogue.rs"), format!("&[{}]", files.join(",\n")))
}
