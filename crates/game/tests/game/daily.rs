use floodit_game::view::DailyState;

use super::*;

impl Player {
    fn daily(&mut self, day: &str) -> &mut Player {
        self.day = day.parse().unwrap();
        self.act(Action::Deal(Deal::Daily));
        self
    }

    fn streak(&self) -> (usize, usize) {
        (self.totals().streak, self.totals().longest_streak)
    }
}

#[test]
fn the_streak_goes_by_dates_whatever_the_clock_does() {
    let mut player = Player::new();
    for day in ["2028-02-28", "2028-02-29", "2028-03-01"] {
        player.daily(day).win(0);
        player.millis -= 7_200_000;
    }
    for (today, current) in
        [("2028-02-29", 3), ("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)]
    {
        player.day = today.parse().unwrap();
        assert_eq!(player.streak(), (current, 3), "{today}");
    }
    player.daily("2028-03-03").win(0);
    assert_eq!(player.streak(), (1, 3));
}

#[test]
fn a_clock_at_the_end_of_time_still_plays_and_counts() {
    let mut player = Player::new();
    (player.millis, player.day) = (u64::MAX - 1_000_000, "9999-12-31".parse().unwrap());
    player.choose("daily");
    player.win(0);
    player.game.act(Action::Restart, Moment::new(u64::MAX, player.day)).unwrap();
    player.lose();
    player.reload(&mut None);
    assert_eq!((player.totals().played, player.streak()), (2, (1, 1)));
    assert_eq!(player.present().calendar(0).days[30].state, DailyState::Won);
}

#[test]
fn any_attempt_on_the_day_keeps_the_streak_and_the_first_is_the_result() {
    let mut player = Player::new();
    player.daily("2027-01-01").lose();
    player.act(Action::Restart).says("still counts");
    player.win(0);
    let share = player.present().share(None, false);
    assert!(share.text.contains("Lost after 25 moves"));
    assert!(share.picture.unwrap().taken.contains(&None));

    player.daily("2027-01-02").play(&colours("123"));
    player.act(Action::Undo);
    player.act(Action::Restart);
    player.win(0);
    assert!(player.present().share(None, false).text.contains("(later try)"));

    player.daily("2027-01-03").act(Action::Hint);
    player.win(0);
    assert!(player.present().share(None, false).text.contains("(aided)"));
    assert_eq!(player.streak(), (3, 3));
}

#[test]
fn a_past_daily_and_a_friends_position_do_not_count() {
    let mut player = Player::at("daily-2026-12-24");
    player.win(0).says("does not count");
    player.open("daily-2026-12-25:1");
    player.win(0);
    assert_eq!((player.totals().won, player.streak()), (2, (0, 0)));
}

#[test]
fn playing_tomorrows_daily_early_does_not_spend_it() {
    let mut player = Player::at("daily-2026-12-26");
    player.win(0);
    assert_eq!(player.streak(), (0, 0));
    player.day = "2026-12-26".parse().unwrap();
    assert!(!player.choose("daily").play().can_undo);
    player.win(0);
    assert_eq!(player.streak(), (1, 1));
}

#[test]
fn a_win_after_midnight_counts_for_the_day_that_it_began_on() {
    let (mut player, mut disk) = (Player::new(), Disk::default());
    player.daily("2027-01-01").play(&colours("1"));
    player.day = "2027-01-02".parse().unwrap();
    player.reload(&mut disk).says("a win still counts towards your streak");
    assert!(player.present().calendar(0).days[0].label.contains("still counts"));
    player.choose("classic");
    player.accept(OfferKind::Yesterday);
    player.win(0);
    player.reload(&mut disk);
    assert_eq!(player.streak(), (1, 1));
}

#[test]
fn a_friends_position_leaves_the_players_own_daily_alone() {
    let mut player = Player::new();
    let mine = player.daily("2026-12-25").play(&colours("1234")).board.line;
    player.act(Action::Open("daily-2026-12-25:56".into()));
    assert_eq!(player.choose("daily").board.line, mine);
    player.act(Action::Open("daily-2026-12-25:56".into()));
    player.act(Action::Restart);
    player.play(&colours("3"));
    assert!(player.unfinished().contains(&Colour::spell(&mine)));
}

#[test]
fn the_daily_is_offered_only_while_it_is_due_and_interrupts_nothing() {
    let mut player = Player::new();
    let offer = |view: View| view.offer(OfferKind::Daily).map(|offer| offer.label.clone());
    assert_eq!(offer(player.game.view()).unwrap(), "Play today’s Daily");
    assert_eq!(offer(player.play(&colours("12"))), None);
    assert_eq!(player.choose("daily").header.title, "Daily, 25 December 2026");
    assert_eq!(offer(player.win(0)), None);
    assert_eq!(offer(player.choose("classic")), None);

    player.day = "2026-12-26".parse().unwrap();
    let offer = player.act(Action::Refresh).offered(OfferKind::Daily);
    assert_eq!(offer.label, "Play today’s Daily · Streak 1");
    assert_eq!(player.act(offer.action).header.code, "daily-2026-12-26");
}

#[test]
fn a_new_day_offers_the_daily_wherever_the_player_left_off() {
    let places: [fn(&mut Player) -> View; 11] = [
        |player| player.game.view(),
        |player| player.play(&colours("14")),
        |player| player.act(Action::Hint),
        |player| (player.act(Action::Hint), player.accept(OfferKind::Watch)).1,
        |player| player.win(1),
        |player| (player.win(1), player.act(Action::Review)).1,
        |player| (player.win(1), player.act(Action::Review), player.act(Action::TryFrom(0))).2,
        |player| player.choose("drill"),
        |player| (player.choose("drill"), player.finish()).1,
        |player| player.open(greedy("classic-7")),
        |player| (player.choose("daily"), player.play(&colours("14"))).1,
    ];
    for (number, place) in places.into_iter().enumerate() {
        let mut player = Player::at("bbc-1");
        place(&mut player);
        player.day = player.day.next().unwrap();
        assert!(player.reload(&mut Disk::default()).offer(OfferKind::Daily).is_some(), "{number}");
    }
}

#[test]
fn a_daily_that_was_only_opened_has_not_begun() {
    let mut player = Player::new();
    player.daily("2027-01-01");
    player.day = "2027-01-02".parse().unwrap();
    player.win(0).says("does not count");
    assert_eq!(player.streak(), (0, 0));
}

#[test]
fn the_result_says_when_the_next_daily_comes() {
    let mut player = Player::new();
    player.daily("2026-12-25").win(0);
    for (minutes, expected) in
        [(1, "1 minute"), (59, "59 minutes"), (60, "1 hour"), (290, "5 hours")]
    {
        player.game.act(Action::Refresh, player.now().before_midnight(minutes * 60_000)).unwrap();
        player.game.view().says(&format!("Next Daily in {expected}."));
    }
}

#[test]
fn the_calendar_plays_or_reviews_each_past_day() {
    let mut player = Player::new();
    player.daily("2028-02-01").win(2);
    player.daily("2028-02-02").lose();
    player.daily("2028-02-03").play(&colours("12"));
    player.daily("2028-02-04");
    let calendar = player.present().calendar(0);
    // That month has a leap day, and begins on a Tuesday.
    assert_eq!((&*calendar.title, calendar.days.len(), calendar.blanks), ("February 2028", 29, 1));
    let days = &calendar.days[..5];
    use DailyState::*;
    assert!(days.iter().map(|day| day.state).eq([Won, Lost, Playing, Unplayed, Future]));
    assert!(days.iter().map(|day| day.streak).eq([true, false, false, false, false]));
    assert!(days.iter().map(|day| &day.mark).eq(["+2", "×", "…", "", ""]));
    let mut open = |day: usize| days[day].action.clone().map(|action| player.act(action));
    assert!(!open(1).unwrap().result().won);
    assert!(open(2).unwrap().header.moves > 0 && open(4).is_none());
    assert_eq!(player.present().calendar(2).title, "December 2027");
}
