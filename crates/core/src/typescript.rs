//! The `typescript` feature: what the `serde` feature writes, as TypeScript knows it.

use std::path::PathBuf;

use ts_rs::{Config, TS};

use crate::{Code, Colour, Day, Link, Size};

macro_rules! aliases {
    ($($name:ident = $written:literal),*) => {$(
        impl TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($name).into()
            }

            fn inline(_: &Config) -> String {
                $written.into()
            }

            fn decl(_: &Config) -> String {
                concat!("type ", stringify!($name), " = ", $written, ";").into()
            }

            fn output_path() -> Option<PathBuf> {
                Some(concat!(stringify!($name), ".ts").into())
            }
        }
    )*};
}

aliases!(Code = "string", Colour = "number", Day = "string", Link = "string", Size = "string");
