//! What calls the player back: today's Daily, one that can still save the streak, and the next.

use floodit_core::Day;

use super::{Message, MessageKind, OfferKind, Presenter};
use crate::{Action, Deal, attempt::Attempt, say, screen::Showing};

impl<'a> Presenter<'a> {
    /// An unfinished attempt at `day`'s Daily whose win would add that day to a streak.
    pub(super) fn streak_saver(self, day: Day) -> Option<&'a Attempt> {
        let saver = self.games.unfinished().find(|it| it.is_daily_of(day) && it.begun() == day)?;
        (!self.games.streak_days().contains(&day)).then_some(saver)
    }

    /// A Daily that the streak needs, wherever a new day finds the player, and otherwise only
    /// where it interrupts nothing.
    pub(super) fn daily_offer(self) -> Option<Message> {
        let (table, today) = (self.table, self.now.day);
        let (screen, attempt) = (&table.screen, table.attempt());
        let is_blank = table.moves().is_empty() && screen.attempt_left.is_none();
        let is_busy =
            table.is_coached() || attempt.extras.challenge.is_some() || screen.came_from.is_some();
        let is_free = (is_blank || table.is_over()) && !is_busy && screen.showing == Showing::Play;
        let is_new_day = screen.came_from.as_ref().unwrap_or(attempt).date < today;
        if !is_free && !is_new_day {
            return None;
        }
        let saver = today.previous().and_then(|day| self.streak_saver(day));
        let saver = saver.filter(|saver| saver.id != attempt.id).map(|saver| {
            let label = self.words.text("daily-offer-yesterday");
            (OfferKind::Yesterday, label, Action::Reopen(saver.key()))
        });
        let is_due =
            attempt.code().day() != Some(today) && self.games.daily_result(today).is_none();
        let todays = is_due.then(|| {
            let label = say!(self.words, "daily-offer", streak = self.games.streaks(today).0);
            (OfferKind::Daily, label, Action::Switch(Deal::Daily))
        });
        let message = Message::new(MessageKind::Remark, String::new());
        let message = saver
            .into_iter()
            .chain(todays)
            .fold(message, |it, (kind, label, action)| it.offering(kind, label, action));
        Some(message).filter(|message| !message.offers.is_empty())
    }

    /// When the next Daily comes, after a Daily and once today's has a result.
    pub(super) fn next_daily(self) -> Option<Message> {
        self.table.code().day().and(self.games.daily_result(self.now.day))?;
        let text = match self.now.millis_to_midnight.map(|millis| millis.div_ceil(60_000) as usize)
        {
            Some(minutes @ ..60) => say!(self.words, "daily-next-minutes", minutes = minutes),
            Some(minutes) => say!(self.words, "daily-next-hours", hours = (minutes + 30) / 60),
            None => self.words.text("daily-next"),
        };
        Some(Message::new(MessageKind::Aside, text))
    }

    /// How this attempt stands towards the streak and the day's result, unless it is the usual way.
    pub(super) fn daily_remark(self) -> Option<Message> {
        let (table, attempt, today) = (self.table, self.table.attempt(), self.now.day);
        let day = attempt.code().day()?;
        let is_open = day == today && !self.games.streak_days().contains(&day);
        let first = self.games.daily_result(day).filter(|first| first.attempt.id != attempt.id);
        let is_saver = self.streak_saver(day).is_some_and(|saver| saver.id == attempt.id);
        let id = match first {
            _ if is_open && !attempt.is_from_deal() => "daily-not-from-start",
            _ if is_open && table.is_decided() => "daily-retry",
            _ if is_saver && day < today => "daily-still-counts",
            Some(_) if is_open => "daily-later-try",
            Some(first) => {
                let text =
                    say!(self.words, "daily-result-stands", result = self.game_summary(first));
                return Some(Message::new(MessageKind::Remark, text));
            }
            None if day == today || table.is_decided() && attempt.streak_day().is_some() => {
                return None;
            }
            None => "daily-not-today",
        };
        Some(self.message(MessageKind::Remark, id))
    }
}
