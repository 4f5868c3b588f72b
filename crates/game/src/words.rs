//! Every word that a player reads. The messages are in `words`, in Fluent.

#[cfg(feature = "catalogue")]
mod catalogue;
mod language;
mod phrases;

use std::{fmt, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use language::Language;
pub use phrases::{clock, size};

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// The catalogue of one language. Its ids and their arguments are not a stable interface.
///
/// ```
/// use floodit_game::{Words, say};
///
/// assert_eq!(Words::ENGLISH.text("colour-red"), "Red");
/// assert_eq!(say!(Words::ENGLISH, "count-moves", count = 1), "1 move");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(Language);

/// A value that a message is filled in with. Only a number chooses a plural form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A count.
    Number(usize),
    /// Anything else.
    Text(String),
}

/// Fills in a message: `say!(words, "count-moves", count = 3)`. See [`Words`].
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

impl Words {
    /// The words that scripts and [`Display`](fmt::Display) get.
    pub const ENGLISH: Words = Words(Language::English);

    /// The words of `language`.
    pub fn of(language: Language) -> Words {
        Words(language)
    }

    /// The language that they are in.
    pub fn language(self) -> Language {
        self.0
    }

    /// Gives a language the text of its [catalogue](Language::catalogue), if it has none yet.
    /// This is for a build without the `catalogue` feature, which loads only what it needs.
    pub fn supply(language: Language, text: String) {
        BUNDLES[language as usize].get_or_init(|| bundle(language, text));
    }

    /// A message that takes no arguments.
    pub fn text(self, id: &str) -> String {
        self.say(id, &[])
    }

    /// A message with its arguments filled in. [`say!`] is shorter to write. An unknown id stands
    /// for itself, so that a slip shows and stops nothing.
    pub fn say(self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(*name, *number),
                Argument::Text(text) => values.set(*name, text.as_str()),
            }
        }
        let format = |bundle: &FluentBundle<_>| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
        };
        self.bundle().and_then(format).unwrap_or_else(|| id.into())
    }

    fn bundle(self) -> Option<&'static FluentBundle<FluentResource>> {
        let own = &BUNDLES[self.0 as usize];
        #[cfg(feature = "catalogue")]
        own.get_or_init(|| bundle(self.0, self.0.catalogue(|_| true)));
        // Until a language has been supplied, another stands in.
        own.get().or_else(|| BUNDLES.iter().find_map(OnceLock::get))
    }
}

fn bundle(language: Language, text: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Every language here runs from left to right, and terminals show the isolating marks.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(read, _)| read));
    let _ = bundle.add_function("LOWER", |values, _| match values {
        [FluentValue::String(text)] => text.to_lowercase().into(),
        _ => FluentValue::Error,
    });
    bundle
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        Argument::Number(number)
    }
}

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl From<$name> for Argument {
            fn from(value: $name) -> Argument {
                Argument::Text(value.to_string())
            }
        }
    )*};
}

as_text!(String, &String, &str, char, fmt::Arguments<'_>, floodit_coach::Estimate);
