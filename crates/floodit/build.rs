//! Tells Cargo what the program and its tests depend on, besides their source.

fn main() {
    // The embedding macro notices an edited file of the page, but not an added or removed one.
    println!("cargo::rerun-if-changed=web");
    // A test that needs others' data can then show as ignored without it, and not as passed.
    for data in ["boards", "inputs", "pictures"] {
        let variable = format!("FLOODIT_{}", data.to_uppercase());
        println!("cargo::rerun-if-env-changed={variable}");
        println!("cargo::rustc-check-cfg=cfg(has_{data})");
        if std::env::var_os(variable).is_some() {
            println!("cargo::rustc-cfg=has_{data}");
        }
    }
}
