//! What the player can type. Commands are the same words in every language.

use anyhow::{Context, Result, bail};
use floodit_core::{Colour, Shape, quote};
use floodit_game::{
    Action, Deal, Game, Language, Limit, Recipe, Words, say,
    view::{OfferKind, View},
};

use super::colours;

pub(super) enum Request {
    Picks(Vec<Colour>),
    Look(Colour),
    /// An action that puts another attempt on the table.
    Begin(Action),
    Back,
    Undo,
    Redo,
    Hint,
    /// The finish to read out starts with this colour, if there is one.
    Finish(Option<Colour>),
    /// Moves, games, rows and columns are all counted from 1.
    Review(Option<usize>),
    Costly {
        is_next: bool,
    },
    Try(Option<usize>),
    Reopen(usize),
    /// Whatever the game offers of this kind.
    Offer(OfferKind),
    Practise,
    Method,
    Status,
    Board,
    Row(usize),
    Cell(usize, usize),
    Marks,
    Touching,
    Colours,
    Records,
    Progress,
    /// So many months back.
    Calendar(usize),
    Language(Option<Language>),
    Share {
        with_moves: bool,
    },
    Help,
    Quit,
}

/// Letters that stand for commands, wherever they begin no colour's name.
const SHORT: [(&str, &str); 10] = [
    ("u", "undo"),
    ("h", "hint"),
    ("w", "finish"),
    ("v", "review"),
    ("n", "new"),
    ("z", "back"),
    ("t", "touching"),
    ("l", "records"),
    ("s", "share"),
    ("o", "open"),
];

struct Reader<'a> {
    view: &'a View,
    words: Words,
    /// The last Custom game's.
    recipe: Recipe,
}

impl Request {
    pub(super) fn read(line: &str, game: &Game) -> Result<Request> {
        let (view, words) = (&game.view(), game.words());
        let (line, reader) = (line.trim(), Reader { view, words, recipe: game.settings().custom });
        let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
        let lower = colours::lower(line);
        let mut parts: Vec<_> = lower.split(is_gap).filter(|part| !part.is_empty()).collect();
        if let Some(first) = parts.first_mut()
            && let Ok(None) = colours::read(first, view, words)
        {
            *first = SHORT.iter().find(|(letter, _)| letter == first).map_or(first, |it| it.1);
        }
        if let ["open", _, ..] = parts[..] {
            let (_, text) = line.split_once(is_gap).unwrap_or_default();
            return Ok(Request::Begin(Action::Open(text.into())));
        }
        match reader.command(&parts)? {
            Some(request) => Ok(request),
            None => reader.colours(&parts, line).map(Request::Picks),
        }
    }
}

impl Reader<'_> {
    fn command(&self, parts: &[&str]) -> Result<Option<Request>> {
        let deal = |deal| Request::Begin(Action::Deal(deal));
        Ok(Some(match *parts {
            [] | ["status"] => Request::Status,
            ["undo"] => Request::Undo,
            ["redo"] => Request::Redo,
            ["hint"] => Request::Hint,
            ["look", colour] => Request::Look(self.colour(colour)?),
            ["finish" | "watch"] => Request::Finish(None),
            ["finish" | "watch", colour] => Request::Finish(Some(self.colour(colour)?)),
            ["review"] => Request::Review(None),
            ["review", at] => Request::Review(Some(self.number(at)?)),
            ["next"] => Request::Costly { is_next: true },
            ["previous"] => Request::Costly { is_next: false },
            ["try"] => Request::Try(None),
            ["try", at] => Request::Try(Some(self.number(at)?)),
            ["restart" | "retry"] => Request::Begin(Action::Restart),
            ["new"] => Request::Begin(Action::NewGame),
            ["new", "classic"] => deal(Deal::Classic),
            ["new", "practice"] => deal(Deal::Practice),
            ["new", "daily"] => deal(Deal::Daily),
            ["new", "bbc"] => deal(Deal::Bbc),
            ["new", "drill"] => deal(Deal::Drill),
            ["new", "custom", ref rest @ ..] => deal(Deal::Custom(self.recipe(rest)?)),
            ["daily"] => Request::Begin(Action::Switch(Deal::Daily)),
            ["drill" | "drills"] => Request::Begin(Action::Switch(Deal::Drill)),
            ["practice"] => Request::Begin(Action::Switch(Deal::Practice)),
            ["practise"] => Request::Practise,
            ["method"] => Request::Method,
            ["learn"] => Request::Offer(OfferKind::Learn),
            ["show"] => Request::Offer(OfferKind::Reveal),
            ["yesterday"] => Request::Offer(OfferKind::Yesterday),
            ["back"] => Request::Back,
            ["friend"] => Request::Offer(OfferKind::Friend),
            ["game", which] => Request::Reopen(self.number(which)?),
            ["board"] => Request::Board,
            ["row", row] => Request::Row(self.number(row)?),
            ["cell", row, column] => Request::Cell(self.number(row)?, self.number(column)?),
            ["marks"] => Request::Marks,
            ["touching"] => Request::Touching,
            ["colours" | "colors"] => Request::Colours,
            ["records"] => Request::Records,
            ["progress"] => Request::Progress,
            ["calendar"] => Request::Calendar(0),
            ["calendar", back] => Request::Calendar(self.number(back)?),
            ["language", ref name @ ..] => Request::Language(self.language(&name.concat())?),
            ["share"] => Request::Share { with_moves: false },
            ["share", "moves"] => Request::Share { with_moves: true },
            ["help" | "?"] => Request::Help,
            ["quit" | "exit" | "q"] => Request::Quit,
            _ => return Ok(None),
        }))
    }

    /// Every part of `line` must mean colours.
    fn colours(&self, parts: &[&str], line: &str) -> Result<Vec<Colour>> {
        let unknown = || say!(self.words, "plain-unknown", text = quote(line));
        let read = |part: &&str| colours::read(part, self.view, self.words)?.with_context(unknown);
        Ok(parts.iter().map(read).collect::<Result<Vec<_>>>()?.concat())
    }

    fn colour(&self, part: &str) -> Result<Colour> {
        match self.colours(&[part], part)?[..] {
            [colour] => Ok(colour),
            _ => bail!(say!(self.words, "plain-unknown", text = quote(part))),
        }
    }

    fn number(&self, part: &str) -> Result<usize> {
        let number = part.parse().ok().filter(|&number| number > 0);
        number.with_context(|| say!(self.words, "plain-not-a-number", text = quote(part)))
    }

    /// By its tag or its own name. `auto` is the locale's.
    fn language(&self, name: &str) -> Result<Option<Language>> {
        let is_named = |it: &&Language| {
            let tag = it.tag().to_lowercase();
            [&tag, &tag[..2], &colours::bare(it.name())].contains(&&*colours::bare(name))
        };
        let language = Language::ALL.iter().find(is_named).copied();
        if language.is_none() && name != "auto" {
            let tags: Vec<_> = Language::ALL.iter().map(|it| it.tag()).chain(["auto"]).collect();
            bail!(say!(self.words, "plain-languages", languages = self.words.any_of(tags)));
        }
        Ok(language)
    }

    /// Whatever is left out is as it was in the last Custom game.
    fn recipe(&self, parts: &[&str]) -> Result<Recipe> {
        let (last, bad_shape) = (self.recipe, self.words.text("error-shape"));
        let (parts, is_centred) = match parts {
            [rest @ .., "centre" | "center"] => (rest, true),
            [rest @ .., "corner"] => (rest, false),
            _ => (parts, last.shape.is_centred()),
        };
        let size = parts.first().map_or(Some(last.shape.size()), |size| size.parse().ok());
        let colours = parts.get(1).map_or(Ok(last.shape.colours()), |it| self.number(it))?;
        let limit = match parts.get(2..).unwrap_or_default() {
            [] => last.limit,
            ["gentle"] => Limit::Gentle,
            ["easy"] => Limit::Easy,
            ["medium"] => Limit::Medium,
            ["hard"] => Limit::Hard,
            ["none"] => Limit::None,
            [moves] if moves.starts_with(char::is_numeric) => Limit::Moves(self.number(moves)?),
            _ => bail!(self.words.text("plain-limits")),
        };
        let shape = size.and_then(|size| Shape::new(size, colours).ok()).context(bad_shape)?;
        Ok(Recipe { shape: if is_centred { shape.centred() } else { shape }, limit })
    }
}
