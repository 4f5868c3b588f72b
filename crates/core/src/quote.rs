/// Quotes a user's text for a message: shortened, and with nothing in it that a terminal obeys.
///
/// ```
/// assert_eq!(floodit_core::quote("red\x1b[2J"), r"“red\u{1b}[2J”");
/// ```
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from('“');
    for c in text.chars().take(LONGEST) {
        if is_unprintable(c) {
            quoted.extend(c.escape_unicode());
        } else {
            quoted.push(c);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted + "”"
}

/// Whether a terminal would obey `c`, or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
