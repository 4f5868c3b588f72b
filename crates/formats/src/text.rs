//! Characters and words: what every stage needs to know of spelling.

/// What parts cells more firmly than a space does, the firmest first.
pub(crate) const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];
pub(crate) const QUOTES: [char; 2] = ['"', '\''];

/// Whether `text` is only ASCII letters and digits, as most lines are. No stage changes those.
pub(crate) fn is_bare(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether `text` has no more than spaces and commas besides.
pub(crate) fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ' || byte == b',')
}

/// Undoes what editors and web pages do to text: invisible marks, wide forms and curly quotes.
pub(crate) fn plain(text: String) -> String {
    let plain = |c| match c {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '│' | '┃' | '║' | '┆' => Some('|'),
        _ => Some(c),
    };
    if text.is_ascii() { text } else { text.chars().filter_map(plain).collect() }
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

pub(crate) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Near enough to `char::is_alphabetic`, whose tables are large in WebAssembly.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}') && c != '×'
}

/// Whether `c` is punctuation or an arrow, of which syntax is made.
pub(crate) fn is_sign(c: char) -> bool {
    c.is_ascii_punctuation() || matches!(c, '¡'..='¿' | '×' | '‐'..='⋿' | '─'..='╿' | '、'..='〟')
}

/// Whether `text` has two letters together.
pub(crate) fn has_word(text: &str) -> bool {
    text.split(|c| !is_letter(c)).any(|letters| letters.chars().nth(1).is_some())
}

/// `text` without its digits, which is the same for `Case 1` and `Case 2`.
pub(crate) fn wording(text: &str) -> String {
    text.chars().filter(|&c| !is_digit(c)).collect()
}

/// Drops the padding at both ends, and with it a spreadsheet's empty cells there.
pub(crate) fn trim(text: &str) -> &str {
    let mut text = text.trim_matches(is_separator);
    while let Some(rest) = text.strip_suffix("\"\"") {
        if !rest.is_empty() && !rest.ends_with(is_separator) {
            break;
        }
        text = rest.trim_end_matches(is_separator);
    }
    text
}

/// Whether `word` is a colour in CSS, such as `#c02010`.
pub(crate) fn is_hex_colour(word: &str) -> bool {
    let is_digits = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    [4, 7, 9].contains(&word.len()) && word.strip_prefix('#').is_some_and(is_digits)
}

/// The characters of `word` as a reader sees them: an accent or half of a flag adds no cell.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn characters(word: &str) -> impl Iterator<Item = &str> {
    unicode_segmentation::UnicodeSegmentation::graphemes(word, true)
}

/// The same for emoji and for accents. Unicode's tables for the rest would slow a first visit.
#[cfg(target_family = "wasm")]
pub(crate) fn characters(mut word: &str) -> impl Iterator<Item = &str> {
    const JOINER: char = '\u{200d}';
    let is_flag = |c| matches!(c, '🇦'..='🇿');
    std::iter::from_fn(move || {
        let mut chars = word.char_indices();
        let (_, mut last) = chars.next()?;
        let starts_another = |&(at, c): &(usize, char)| {
            let clings =
                matches!(c, '\u{300}'..='\u{36f}' | '\u{20e3}' | '🏻'..='🏿' | '\u{e0020}'..);
            let before = std::mem::replace(&mut last, c);
            !(clings || c == JOINER || before == JOINER || at == 4 && is_flag(before) && is_flag(c))
        };
        let character;
        (character, word) = word.split_at(chars.find(starts_another).map_or(word.len(), |c| c.0));
        Some(character)
    })
}

pub(crate) fn is_character(word: &str) -> bool {
    word.len() < 2 || characters(word).nth(1).is_none()
}

/// The value of a whole number, also as spreadsheets write one: `07`, `7.0`, `7,0` or `7.00E+00`.
pub(crate) fn number(word: &str) -> Option<usize> {
    let digits = |text: &str| text.parse::<usize>().ok().filter(|_| !text.starts_with('+'));
    if let Some(number) = digits(word) {
        return Some(number);
    }
    let is_padded = word.starts_with(is_digit) && word.contains(['.', ',', '+']);
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let exponent = digits(exponent.trim_start_matches('+')).filter(|&it| is_padded && it < 20)?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = "0".repeat(exponent.checked_sub(fraction.len())?);
    digits(&[whole, fraction, &zeros].concat())
}

/// What labels of one colour have in common: neither case nor a number's padding matters.
pub(crate) fn key(label: String) -> String {
    match number(&label) {
        Some(_) if label.len() == 1 => label,
        Some(number) => number.to_string(),
        None => label.chars().flat_map(char::to_lowercase).collect(),
    }
}
