//! The options that say how to read a source.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use floodit_core::Size;
use floodit_formats::Format;

/// How to read boards, where what is detected will not do.
#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Reading {
    /// Where the flood starts: top-left, centre, or ROW,COLUMN from 0 [default: the format's]
    #[arg(long, value_name = "PLACE", value_parser = Origin::parse)]
    pub(crate) origin: Option<Origin>,
    /// The format of the boards [default: detected]
    #[arg(long, value_name = "F", value_parser = one_of(Format::ALL))]
    pub(crate) format: Option<Format>,
    /// The size of the boards, or one number for a square [default: detected]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    /// How many colours the board in a picture has [default: detected]
    #[arg(long, alias = "colors", value_name = "K")]
    pub(crate) colours: Option<usize>,
    /// Read labels that differ only in case, such as b and B, as different colours
    #[arg(long)]
    pub(crate) keep_case: bool,
}

impl Reading {
    /// The options again, each after a space, for a command that reads the same boards.
    pub(crate) fn arguments(self) -> String {
        let origin = self.origin.map(|origin| match origin {
            Origin::Centre => " --origin centre".into(),
            Origin::At(row, column) => format!(" --origin {row},{column}"),
        });
        let arguments = [
            origin,
            self.format.map(|format| format!(" --format {}", format.name())),
            self.size.map(|size| format!(" --size {size}")),
            self.colours.map(|colours| format!(" --colours {colours}")),
            self.keep_case.then(|| " --keep-case".into()),
        ];
        arguments.into_iter().flatten().collect()
    }
}

/// Parses the name of one of `formats`.
pub(crate) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().map(|format| format.name()))
        .try_map(|name| formats.iter().copied().find(|f| f.name() == name).ok_or("no such format"))
}

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Centre,
    At(usize, usize),
}

impl Origin {
    pub(crate) fn parse(text: &str) -> Result<Origin, &'static str> {
        let at = |(row, column): (&str, &str)| {
            Some(Origin::At(row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        match text.to_ascii_lowercase().as_str() {
            "top-left" => Ok(Origin::At(0, 0)),
            "centre" | "center" => Ok(Origin::Centre),
            text => {
                text.split_once(',').and_then(at).ok_or("write top-left, centre, or ROW,COLUMN")
            }
        }
    }

    /// The row and column on a board of this size.
    pub(crate) fn on(self, size: Size) -> (usize, usize) {
        match self {
            Origin::Centre => (size.height() / 2, size.width() / 2),
            Origin::At(row, column) => (row, column),
        }
    }
}
