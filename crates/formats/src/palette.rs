//! Which [`Colour`] a label stands for, so that a board looks in the game as it did in the file.

use super::text;
use floodit_core::Colour;

/// Other ways to say a colour, in the order of [`Colour::name`].
const ALIASES: [&str; 11] = [
    "🟥 🔴",
    "🟩 🟢",
    "🟨 🟡",
    "🟦 🔵",
    "🟪 🟣 purple violet",
    "aqua",
    "⬛ ⚫",
    "gray",
    "🟧 🟠",
    "⬜ ⚪",
    "🟫 🟤",
];
/// Initials in the same order, with `p` for purple.
const INITIALS: [&str; 10] = ["r", "g", "y", "b", "mp", "c", "k", "", "o", "w"];

fn named(label: &str) -> Option<Colour> {
    if label.len() < 3 || label.as_bytes()[0].is_ascii_digit() {
        return None;
    }
    Colour::first(Colour::PLAYABLE).find(|colour| {
        let aliases = ALIASES.get(colour.index()).into_iter().flat_map(|all| all.split(' '));
        aliases.chain(colour.name()).any(|name| name.eq_ignore_ascii_case(label))
    })
}

/// Whether `word` is a colour's name or its CSS code, and so one cell rather than several.
pub(crate) fn is_colour_word(word: &str) -> bool {
    word.len() < 10 && word.is_ascii() && (named(word).is_some() || text::is_hex_colour(word))
}

/// A different colour for each of up to [`Colour::COUNT`] keys.
pub(crate) fn assign(keys: &[String]) -> Vec<Colour> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    // An insertion sort: the list is short, and the library's sort is large in WebAssembly.
    for done in 0..keys.len() {
        let rank = |index: usize| (keys[index].len(), &keys[index]);
        let place = order[..done].partition_point(|&index| rank(index) < rank(done));
        order.copy_within(place..done, place + 1);
        order[place] = done;
    }
    let wishes = numbered(keys).or_else(|| initialled(keys));
    let wishes = wishes.unwrap_or_else(|| keys.iter().map(|key| named(key)).collect());

    let mut colours = vec![None; keys.len()];
    let mut taken = 0_u64;
    let mut take = |colour: &Colour| {
        let bit = 1 << colour.index();
        let was_free = taken & bit == 0;
        taken |= bit;
        was_free
    };
    for &index in &order {
        colours[index] = wishes[index].filter(&mut take);
    }
    for &index in &order {
        colours[index] = colours[index].or_else(|| Colour::first(Colour::COUNT).find(&mut take));
    }
    colours.into_iter().flatten().collect()
}

/// Numbers that count from 0 or from 1, perhaps going on into letters as the game's own do.
fn numbered(keys: &[String]) -> Option<Vec<Option<Colour>>> {
    let value = |key: &String| match key.len() {
        1 => usize::from_str_radix(key, 36).ok(),
        _ => key.parse().ok(),
    };
    let values: Vec<usize> = keys.iter().map(value).collect::<Option<_>>()?;
    let (lowest, highest) = (*values.iter().min()?, *values.iter().max()?);
    let first = lowest.min(1);
    (lowest < 10 && highest - first < Colour::PLAYABLE)
        .then(|| values.iter().map(|value| Colour::new(value - first)).collect())
}

fn initialled(keys: &[String]) -> Option<Vec<Option<Colour>>> {
    let index = |key: &String| INITIALS.iter().position(|all| key.len() == 1 && all.contains(key));
    keys.iter().map(|key| index(key).map(Colour::new)).collect()
}
