//! Lets Cargo link the module without maturin, as `cargo xtask test` does, on macOS too.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
