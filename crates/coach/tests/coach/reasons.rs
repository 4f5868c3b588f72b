use std::collections::BTreeSet;

use floodit_coach::{Effect, Habit, Reason, ReasonKind, Review, distances, greedy_choices};
use floodit_core::{Code, Colour, Position};
use proptest::{collection::vec, prelude::*, sample::subsequence, test_runner::TestRunner};

use crate::{after, code, colours, greedy, naive, seeded};

/// What a move does, found by making it.
struct Facts {
    played: Position,
    taken: Vec<usize>,
    clears: bool,
    sets_up: usize,
    opened: Vec<usize>,
    pair: usize,
    farthest: usize,
    nearer: Vec<usize>,
}

impl Facts {
    fn new(position: &Position, colour: Colour) -> Facts {
        let played = after(position, &[colour]);
        let (old, new) = (naive::distances(position), naive::distances(&played));
        Facts {
            taken: naive::cells_where(position, |it| played.floods(it) && !position.floods(it)),
            clears: naive::clears(position, colour),
            sets_up: naive::clears_in_a_row(&played),
            opened: newly_in_reach(position, &played),
            pair: naive::best_reach(&played) - naive::in_reach(position).len(),
            farthest: naive::farthest(&played),
            nearer: naive::cells_where(position, |cell| new[cell] < old[cell]),
            played,
        }
    }

    /// The number that a reason of this kind gives.
    fn count(&self, kind: ReasonKind) -> usize {
        match kind {
            ReasonKind::Idle | ReasonKind::Clear => self.taken.len(),
            ReasonKind::Setup => self.sets_up,
            ReasonKind::Opens => self.opened.len(),
            ReasonKind::Pair => self.pair,
            ReasonKind::Far => self.farthest,
            ReasonKind::Nearer => self.nearer.len(),
        }
    }

    /// Whether it is free of the fault that this kind finds in `rival`.
    fn does_better(&self, rival: &Facts, kind: ReasonKind) -> bool {
        match kind {
            ReasonKind::Clear => self.clears && !rival.clears,
            ReasonKind::Far => self.farthest < rival.farthest,
            _ => self.count(kind) > rival.count(kind),
        }
    }

    fn does_clearly_better(&self, rival: &Facts, kind: ReasonKind) -> bool {
        let (ours, theirs) = (self.count(kind) as f64, rival.count(kind) as f64);
        self.does_better(rival, kind)
            && match kind {
                ReasonKind::Idle => theirs == 0.0,
                ReasonKind::Opens | ReasonKind::Nearer => ours >= (1.25 * theirs).max(theirs + 2.0),
                ReasonKind::Pair => ours >= (1.125 * theirs).max(theirs + 3.0),
                _ => true,
            }
    }
}

fn newly_in_reach(position: &Position, later: &Position) -> Vec<usize> {
    let before = naive::in_reach(position);
    naive::in_reach(later).into_iter().filter(|cell| !before.contains(cell)).collect()
}

fn assert_true(position: &Position, reason: &Reason) {
    let (ours, rival) = (Facts::new(position, reason.colour), Facts::new(position, reason.rival));
    let kind = reason.kind;
    assert!(ours.does_clearly_better(&rival, kind) || kind == ReasonKind::Clear && ours.clears);
    assert_eq!((reason.count, reason.rival_count), (ours.count(kind), rival.count(kind)));
    let (next, end) = (&reason.follow_up, after(&ours.played, &reason.follow_up));
    let (cells, follow_ups) = match kind {
        ReasonKind::Idle | ReasonKind::Clear => (ours.taken, 0),
        ReasonKind::Setup => {
            let clears = |made| naive::clears(&after(&ours.played, &next[..made]), next[made]);
            assert!((0..next.len()).all(clears));
            let is_cleared = |cell| end.floods(cell) && !ours.played.floods(cell);
            (naive::cells_where(position, is_cleared), reason.count)
        }
        ReasonKind::Opens => (ours.opened, 0),
        ReasonKind::Pair => {
            assert_eq!(reason.cells.len(), reason.count);
            (newly_in_reach(position, &end), 1)
        }
        ReasonKind::Far => return assert_route(position, reason, &rival),
        ReasonKind::Nearer => (ours.nearer, 0),
    };
    assert_eq!((&reason.cells, next.len(), reason.route.len()), (&cells, follow_ups, 0));
}

/// Playing the route's colours takes in a cell that the rival leaves farthest, with none to spare.
fn assert_route(position: &Position, reason: &Reason, rival: &Facts) {
    let (board, route) = (position.board(), &reason.route);
    let end = *route.last().unwrap();
    assert_eq!((&reason.cells, naive::distances(&rival.played)[end]), (&vec![end], rival.farthest));
    assert!(position.floods(route[0]) && !position.floods(route[1]));
    assert!(route.windows(2).all(|pair| board.size().neighbours(pair[0]).any(|n| n == pair[1])));
    let mut colours: Vec<_> = route[1..].iter().map(|&cell| board.cells()[cell]).collect();
    colours.dedup();
    assert_eq!((colours[0], colours.len()), (reason.colour, reason.count + 1));
    assert!(after(position, &colours).floods(end));
}

fn positions() -> impl Strategy<Value = Position> {
    let shapes =
        (2..11usize, 2..11usize, 2..6usize, any::<u32>(), any::<u8>(), vec(0..5usize, 0..14));
    shapes.prop_map(|(width, height, colours, seed, origin, picks)| {
        let board = code(&format!("custom-{width}x{height}-c{colours}-{seed}")).board();
        let (row, column) = board.size().row_and_column(origin as usize % (width * height));
        let picks: Vec<_> = picks.iter().filter_map(|pick| Colour::new(pick % colours)).collect();
        after(&Position::new(board.with_origin(row, column).unwrap()), &picks)
    })
}

/// Some different colours, in any order.
fn picks() -> impl Strategy<Value = Vec<Colour>> {
    subsequence(Colour::first(5).collect::<Vec<_>>(), 2..4).prop_shuffle()
}

#[test]
fn a_reason_is_the_first_kind_that_is_true_and_fair() {
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let check = |(position, colours): (Position, Vec<Colour>)| {
        let (played, perfect) = (colours[0], &colours[1..]);
        let rival = Facts::new(&position, played);
        let facts: Vec<_> = perfect.iter().map(|&colour| Facts::new(&position, colour)).collect();
        let expected = ReasonKind::ALL.into_iter().find(|&kind| {
            facts.iter().any(|it| it.does_clearly_better(&rival, kind))
                && facts.iter().all(|it| it.does_better(&rival, kind))
        });
        let reason = Reason::new(&position, played, perfect);
        prop_assert_eq!(reason.as_ref().map(|reason| reason.kind), expected);
        if let Some(reason) = reason {
            prop_assert!(reason.rival == played && perfect.contains(&reason.colour));
            assert_true(&position, &reason);
            seen.borrow_mut().insert(reason.kind);
        }
        Ok(())
    };
    TestRunner::new(seeded(1500)).run(&(positions(), picks()), check).unwrap();
    assert_eq!(Vec::from_iter(seen.take()), ReasonKind::ALL);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_reason_for_a_move_is_true_and_fair(position in positions(), perfect in picks()) {
        let (colour, mut perfect) = (perfect[0], perfect);
        perfect.retain(|&it| after(&position, &[it]).flooded() > position.flooded());
        if let Some(reason) = Reason::in_favour(&position, colour, &perfect) {
            prop_assert_eq!(reason.colour, colour);
            assert_true(&position, &reason);
            let rival = Facts::new(&position, reason.rival);
            let is_better = |&it: &Colour| Facts::new(&position, it).does_better(&rival, reason.kind);
            prop_assert!(reason.kind == ReasonKind::Clear || perfect.iter().all(is_better));
        }
    }

    #[test]
    fn an_effect_is_what_the_move_does(position in positions(), index in 0..6usize) {
        let colour = Colour::new(index).unwrap();
        let Facts { taken, opened: touched, clears, .. } = Facts::new(&position, colour);
        prop_assert_eq!(Effect::new(&position, colour), Effect { taken, touched, clears });
        prop_assert_eq!(distances(&position), naive::distances(&position));
    }

    #[test]
    fn each_habit_chooses_as_its_words_say(position in positions()) {
        prop_assert_eq!(greedy_choices(&position), naive::choices(None, &position));
        for habit in Habit::LADDER {
            prop_assert_eq!(habit.choices(&position), naive::choices(Some(habit), &position));
        }
    }
}

/// The figures have the share over a thousand games.
#[test]
fn the_first_five_kinds_explain_two_in_three_of_a_greedy_players_costly_moves() {
    let (mut costly, mut explained) = (0, 0);
    for code in (0..100).map(Code::classic) {
        let review = Review::new(code.board(), &greedy(&code));
        costly += review.costing(1).count();
        let reasons = review.reasons(&code.board()).flatten();
        explained += reasons.filter(|reason| reason.kind < ReasonKind::Far).count();
    }
    assert!(3 * explained >= 2 * costly, "{explained} of {costly}");
}

#[test]
fn a_sentence_for_scripts_names_the_moves_that_follow() {
    let text = |kind, follow_up| {
        let (colour, rival, follow_up) = (colours("3")[0], colours("2")[0], colours(follow_up));
        let (count, rival_count, cells, route) = (9, 3, vec![4], Vec::new());
        let reason = Reason { kind, colour, rival, follow_up, count, rival_count, cells, route };
        reason.text("5x2".parse().unwrap(), |colour| Colour::spell(&[colour]))
    };
    assert_eq!(
        [text(ReasonKind::Setup, "14"), text(ReasonKind::Pair, "4")],
        [
            "after 3, 1 then 4 can be finished off, and after 2 only 3 colours",
            "3 then 4 bring 9 cells into touch, and 2 with its best next move only 3",
        ]
    );
}
