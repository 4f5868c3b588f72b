use serde::{Deserialize, Serialize};

/// A language that the game speaks. As text it is its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Language {
    /// British English, which the others are translated from.
    #[default]
    #[serde(rename = "en")]
    English,
    /// German.
    #[serde(rename = "de")]
    German,
    /// Spanish.
    #[serde(rename = "es")]
    Spanish,
    /// French.
    #[serde(rename = "fr")]
    French,
    /// Polish.
    #[serde(rename = "pl")]
    Polish,
    /// Brazilian Portuguese.
    #[serde(rename = "pt-BR")]
    Portuguese,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    /// Every language, in the order in which to offer them.
    pub const ALL: &[Language] = &[
        Language::English,
        Language::German,
        Language::Spanish,
        Language::French,
        Language::Polish,
        Language::Portuguese,
        Language::Japanese,
    ];

    fn tag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Language::English => ("en", "English"),
            Language::German => ("de", "Deutsch"),
            Language::Spanish => ("es", "Español"),
            Language::French => ("fr", "Français"),
            Language::Polish => ("pl", "Polski"),
            Language::Portuguese => ("pt-BR", "Português"),
            Language::Japanese => ("ja", "日本語"),
        }
    }

    /// Its BCP 47 tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.tag_and_name().0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.tag_and_name().1
    }

    /// The language of the first of `locales` that the game speaks, or else English.
    ///
    /// ```
    /// use floodit_game::Language;
    ///
    /// assert_eq!(Language::choose(["nl", "pt_PT.UTF-8", "de"]), Language::Portuguese);
    /// assert_eq!(Language::choose(["C"]), Language::English);
    /// ```
    pub fn choose<'a>(locales: impl IntoIterator<Item = &'a str>) -> Language {
        fn primary(tag: &str) -> &str {
            tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
        }
        let spoken = |locale| {
            let is_of_locale = |it: &&Language| primary(it.tag()).eq_ignore_ascii_case(locale);
            Language::ALL.iter().find(is_of_locale).copied()
        };
        locales.into_iter().map(primary).find_map(spoken).unwrap_or_default()
    }
}
