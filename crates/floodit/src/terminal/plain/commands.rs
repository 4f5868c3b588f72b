//! What the player can type. Commands are the same words in every language.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};
use floodit_core::{Colour, Shape, quote};
use floodit_game::{
    Action, Deal, Language, Limit, Recipe, Settings, say,
    view::{OfferKind, Scene, View},
};

use super::{Plain, board, colours, reading};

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

impl Plain {
    /// Does what `line` says, and breaks if that is to quit. Moves, games, rows and columns are all
    /// counted from 1. Colours are not played into a game that `has_moved_on` since they were chosen.
    pub(super) fn execute(&mut self, line: &str, has_moved_on: bool) -> Result<ControlFlow<()>> {
        let (view, words) = (&self.game.view(), self.game.words());
        let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
        let lower = colours::lower(line);
        let mut parts: Vec<_> = lower.split(is_gap).filter(|part| !part.is_empty()).collect();
        if let Some(first) = parts.first_mut()
            && let Ok(None) = colours::read(first, view, words)
        {
            *first = SHORT.iter().find(|(letter, _)| letter == first).map_or(first, |it| it.1);
        }
        match parts[..] {
            [] | ["status"] => {
                self.game.think();
                self.introduce();
            }
            ["undo"] => self.announce(Action::Undo, |it| it.header.moves > 0, "plain-no-undo")?,
            ["redo"] => {
                let can_redo = |view: &View| matches!(view.scene, Scene::Play(it) if it.can_redo);
                self.announce(Action::Redo, can_redo, "plain-no-redo")?;
            }
            ["hint"] => self.hint()?,
            ["look", colour] => self.preview(self.colour(colour)?)?,
            ["finish" | "watch"] => self.finish(None)?,
            ["finish" | "watch", colour] => self.finish(Some(self.colour(colour)?))?,
            ["review"] => self.review(None)?,
            ["review", at] => self.review(Some(self.number(at)?))?,
            [way @ ("next" | "previous")] => self.go_to_costly(way == "next")?,
            ["try"] => self.try_again(None)?,
            ["try", at] => self.try_again(Some(self.number(at)?))?,
            ["restart" | "retry"] => self.begin(Action::Restart)?,
            ["new"] => self.begin(Action::NewGame)?,
            ["new", "classic"] => self.begin(Action::Deal(Deal::Classic))?,
            ["new", "practice"] => self.begin(Action::Deal(Deal::Practice))?,
            ["new", "daily"] => self.begin(Action::Deal(Deal::Daily))?,
            ["new", "bbc"] => self.begin(Action::Deal(Deal::Bbc))?,
            ["new", "drill"] => self.begin(Action::Deal(Deal::Drill))?,
            ["new", "custom", ref rest @ ..] => {
                self.begin(Action::Deal(Deal::Custom(self.recipe(rest)?)))?;
            }
            ["daily"] => self.begin(Action::Switch(Deal::Daily))?,
            ["drill" | "drills"] => self.begin(Action::Switch(Deal::Drill))?,
            ["practice"] => self.begin(Action::Switch(Deal::Practice))?,
            ["practise"] => {
                self.game.assess();
                let offer = self.game.present(words).records().progress.practise;
                self.begin(offer.context(self.text("plain-no-weakness"))?.action)?;
            }
            ["open", _, ..] => {
                self.begin(Action::Open(line.split_once(is_gap).unwrap_or_default().1.into()))?;
            }
            ["back"] if view.scene.review().is_some() => self.begin(Action::Back)?,
            ["back"] => {
                let offer = view.offer(OfferKind::TakeBack);
                self.begin(offer.context(self.text("plain-no-way-back"))?.action.clone())?;
            }
            ["game", number] => {
                let game = self.game.present(words).games(self.number(number)? - 1, 1).pop();
                self.begin(Action::Reopen(game.context(self.text("error-no-such-game"))?.key))?;
            }
            ["learn"] => self.accept(OfferKind::Learn)?,
            ["show"] => self.accept(OfferKind::Reveal)?,
            ["yesterday"] => self.accept(OfferKind::Yesterday)?,
            ["friend"] => self.accept(OfferKind::Friend)?,
            ["board"] => self.lines.extend(board::rows(view, words)),
            ["row", row] => self.say(board::row(view, words, self.number(row)?)?),
            ["cell", row, column] => {
                self.say(board::cell(&view.board, words, self.number(row)?, self.number(column)?)?);
            }
            ["marks"] => self.lines.extend(board::marks(view, words)?),
            ["touching"] => self.say(board::touching(&view.board, words)),
            ["colours" | "colors"] => self.say(board::colours(&view.board, words)),
            ["method"] => self.lines.extend(reading::method(&self.game)),
            ["records"] => self.lines.extend(reading::records(&self.game)),
            ["progress"] => {
                self.game.assess();
                self.lines.extend(reading::progress(&self.game));
            }
            ["calendar"] => self.lines.extend(reading::calendar(&self.game, 0)),
            ["calendar", back] => {
                self.lines.extend(reading::calendar(&self.game, self.number(back)?))
            }
            ["language", ref name @ ..] => {
                let language = self.language(&name.concat())?;
                self.act(Action::Configure(Settings { language, ..self.game.settings().clone() }))?;
                self.introduce();
            }
            ["share"] | ["share", "moves"] => {
                self.game.think();
                self.say(self.game.present(words).share(None, parts.len() > 1).text);
            }
            ["help" | "?"] => self.say(self.text("plain-help")),
            ["quit" | "exit" | "q"] => return Ok(ControlFlow::Break(())),
            _ if has_moved_on => drop(self.colours(&parts, line)?),
            _ => {
                let play = if view.scene.review().is_some() { Plain::preview } else { Plain::pick };
                self.colours(&parts, line)?.into_iter().try_for_each(|it| play(self, it))?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Every part of `line` must mean colours.
    fn colours(&self, parts: &[&str], line: &str) -> Result<Vec<Colour>> {
        let (view, words) = (self.game.view(), self.game.words());
        let unknown = || say!(words, "plain-unknown", text = quote(line));
        let read = |part: &&str| colours::read(part, &view, words)?.with_context(unknown);
        Ok(parts.iter().map(read).collect::<Result<Vec<_>>>()?.concat())
    }

    fn colour(&self, part: &str) -> Result<Colour> {
        match self.colours(&[part], part)?[..] {
            [colour] => Ok(colour),
            _ => bail!(say!(self.game.words(), "plain-unknown", text = quote(part))),
        }
    }

    fn number(&self, part: &str) -> Result<usize> {
        let number = part.parse().ok().filter(|&number| number > 0);
        number.with_context(|| say!(self.game.words(), "plain-not-a-number", text = quote(part)))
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
            bail!(say!(
                self.game.words(),
                "plain-languages",
                languages = self.game.words().any_of(tags)
            ));
        }
        Ok(language)
    }

    /// Whatever is left out is as it was in the last Custom game.
    fn recipe(&self, parts: &[&str]) -> Result<Recipe> {
        let (last, bad_shape) = (self.game.settings().custom, self.text("error-shape"));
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
            _ => bail!(self.text("plain-limits")),
        };
        let shape = size.and_then(|size| Shape::new(size, colours).ok()).context(bad_shape)?;
        Ok(Recipe { shape: if is_centred { shape.centred() } else { shape }, limit })
    }
}
