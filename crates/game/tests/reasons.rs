//! Reasons, held against a computation that knows only the rule of a move.

use floodit_core::{Code, Colour, Position};
use floodit_game::{Reason, ReasonKind, Review};
use proptest::{collection::vec, prelude::*, sample::subsequence, test_runner::RngSeed};

fn after(position: &Position, colour: Colour) -> Position {
    let mut after = position.clone();
    after.play(colour);
    after
}

/// Each cell's distance, by relaxing every edge until nothing changes.
fn distances(position: &Position) -> Vec<usize> {
    let board = position.board();
    let cells = board.cells();
    let mut distances: Vec<_> =
        (0..cells.len()).map(|cell| if position.floods(cell) { 0 } else { cells.len() }).collect();
    loop {
        let before = distances.clone();
        for cell in 0..cells.len() {
            for next in board.size().neighbours(cell) {
                let through = distances[next] + usize::from(cells[next] != cells[cell]);
                distances[cell] = distances[cell].min(through);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

/// What a move does, found by making it.
struct Facts {
    taken: Vec<usize>,
    nearer: Vec<usize>,
    opened: Vec<usize>,
    clears: bool,
    distances: Vec<usize>,
    farthest: usize,
}

impl Facts {
    fn new(position: &Position, colour: Colour) -> Facts {
        let (board, played) = (position.board(), after(position, colour));
        let (old, new) = (distances(position), distances(&played));
        let cells =
            |is: &dyn Fn(usize) -> bool| (0..old.len()).filter(|&c| is(c)).collect::<Vec<_>>();
        Facts {
            taken: cells(&|cell| played.floods(cell) && !position.floods(cell)),
            nearer: cells(&|cell| new[cell] < old[cell]),
            opened: cells(&|cell| new[cell] == 1 && old[cell] > 1),
            clears: cells(&|cell| board.cells()[cell] == colour && !played.floods(cell)).is_empty(),
            farthest: *new.iter().max().unwrap(),
            distances: new,
        }
    }

    /// The numbers of this move and its rival, if this kind of fact favours this move.
    fn beats(&self, rival: &Facts, kind: ReasonKind) -> Option<(usize, usize)> {
        let clearly_more = |ours: &[usize], theirs: &[usize]| {
            let (ours, theirs) = (ours.len(), theirs.len());
            (ours >= theirs + 2 && ours as f64 >= 1.25 * theirs as f64).then_some((ours, theirs))
        };
        let taken = Some((self.taken.len(), rival.taken.len())).filter(|taken| taken.0 > 0);
        match kind.name() {
            "idle" => taken.filter(|taken| taken.1 == 0),
            "clear" => taken.filter(|_| self.clears),
            "far" => Some((self.farthest, rival.farthest)).filter(|(ours, theirs)| ours < theirs),
            "nearer" => clearly_more(&self.nearer, &rival.nearer),
            "opens" => clearly_more(&self.opened, &rival.opened),
            other => panic!("{other} has no naive computation"),
        }
    }
}

fn assert_true(position: &Position, reason: &Reason) {
    let (ours, rival) = (Facts::new(position, reason.colour), Facts::new(position, reason.rival));
    assert_eq!(ours.beats(&rival, reason.kind), Some((reason.count, reason.rival_count)));
    let cells = match reason.kind {
        ReasonKind::Far => return assert_route(position, reason, &rival),
        ReasonKind::Nearer => ours.nearer,
        ReasonKind::Opens => ours.opened,
        _ => ours.taken,
    };
    let mut marked = reason.cells.clone();
    marked.sort();
    assert_eq!((marked, &reason.route), (cells, &vec![]));
}

/// Playing the route's colours takes in a cell that the rival leaves farthest, with none to spare.
fn assert_route(position: &Position, reason: &Reason, rival: &Facts) {
    let (board, route) = (position.board(), &reason.route);
    let end = *route.last().unwrap();
    assert_eq!((&reason.cells, rival.distances[end]), (&vec![end], rival.farthest));
    assert!(position.floods(route[0]) && !position.floods(route[1]));
    assert!(route.windows(2).all(|pair| board.size().neighbours(pair[0]).any(|n| n == pair[1])));
    let mut colours: Vec<_> = route[1..].iter().map(|&cell| board.cells()[cell]).collect();
    colours.dedup();
    assert_eq!((colours[0], colours.len()), (reason.colour, reason.count + 1));
    assert!(colours.iter().fold(position.clone(), |at, &colour| after(&at, colour)).floods(end));
}

fn positions() -> impl Strategy<Value = Position> {
    let shapes =
        (2..13usize, 2..13usize, 2..7usize, any::<u32>(), any::<u8>(), vec(0..6usize, 0..16));
    shapes.prop_map(|(width, height, colours, seed, origin, picks)| {
        let code: Code = format!("custom-{width}x{height}-c{colours}-{seed}").parse().unwrap();
        let (row, column) = code.board().size().row_and_column(origin as usize % (width * height));
        let start = Position::new(code.board().with_origin(row, column).unwrap());
        picks.iter().fold(start, |at, pick| after(&at, Colour::new(pick % colours).unwrap()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_reason_is_the_first_kind_that_is_true(
        position in positions(),
        colours in subsequence(Colour::first(6).collect::<Vec<_>>(), 2..5).prop_shuffle(),
    ) {
        let (played, perfect) = (colours[0], &colours[1..]);
        let rival = Facts::new(&position, played);
        let facts: Vec<_> = perfect.iter().map(|&colour| Facts::new(&position, colour)).collect();
        let is_true = |&kind: &ReasonKind| facts.iter().any(|f| f.beats(&rival, kind).is_some());
        let reason = Reason::new(&position, played, perfect);
        prop_assert_eq!(reason.as_ref().map(|r| r.kind), ReasonKind::ALL.iter().copied().find(is_true));
        if let Some(reason) = reason {
            prop_assert!(reason.rival == played && perfect.contains(&reason.colour));
            assert_true(&position, &reason);
        }
    }

    #[test]
    fn a_hints_reason_is_true(position in positions(), index in 0..6usize) {
        let colour = Colour::new(index).unwrap();
        if let Some(reason) = Reason::of_hint(&position, colour) {
            prop_assert_eq!(reason.colour, colour);
            assert_true(&position, &reason);
        }
    }
}

/// The review of a game that always takes the most cells, played to its end.
fn greedy_review(code: &Code) -> Review {
    let (mut position, mut moves) = (Position::new(code.board()), Vec::new());
    while !position.is_finished() {
        let colour = Colour::first(6).max_by_key(|&c| after(&position, c).flooded()).unwrap();
        position.play(colour);
        moves.push(colour);
    }
    Review::new(code.board(), &moves)
}

/// The kind of reason for each costly move of greedy games on these Classic boards.
fn greedy_kinds(seeds: std::ops::Range<u64>) -> Vec<Option<ReasonKind>> {
    let mut kinds = Vec::new();
    for code in seeds.map(Code::classic) {
        let review = greedy_review(&code);
        let reasons = review.moves.iter().zip(review.reasons(&code.board()));
        let costly = reasons.filter(|(verdict, _)| verdict.cost == Some(1));
        kinds.extend(costly.map(|(_, reason)| reason.map(|reason| reason.kind)));
    }
    kinds
}

#[test]
fn four_in_five_of_a_greedy_players_costly_moves_get_a_reason() {
    let kinds = greedy_kinds(0..100);
    let explained = kinds.iter().flatten().count();
    assert!(5 * explained >= 4 * kinds.len(), "{explained} of {}", kinds.len());
}

/// The table in `docs/figures.md`. A kind is *right* when, of a perfect colour and a costly one that
/// both take something, it favours the perfect one.
#[test]
#[ignore = "prints figures"]
fn figures() {
    let seeds = 1_000_000..1_000_300;
    let kinds = greedy_kinds(seeds.clone());
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let (mut pairs, mut hints) = (Vec::new(), Vec::new());
    for code in seeds.map(Code::classic) {
        let mut position = Position::new(code.board());
        for verdict in greedy_review(&code).moves {
            let perfect = verdict.perfect.unwrap();
            let facts: Vec<_> = Colour::first(6).map(|c| (c, Facts::new(&position, c))).collect();
            let gaining = facts.iter().filter(|(_, facts)| !facts.taken.is_empty());
            let (good, bad): (Vec<_>, Vec<_>) = gaining.partition(|(c, _)| perfect.contains(c));
            for ((_, good), (_, bad)) in good.iter().flat_map(|g| bad.iter().map(move |b| (g, b))) {
                for &kind in ReasonKind::ALL {
                    pairs.extend(good.beats(bad, kind).map(|_| (kind, true)));
                    pairs.extend(bad.beats(good, kind).map(|_| (kind, false)));
                }
            }
            hints.extend(perfect.iter().map(|&colour| Reason::of_hint(&position, colour)));
            position.play(verdict.colour);
        }
    }
    println!("{} costly moves", kinds.len());
    for kind in ReasonKind::ALL.iter().copied().map(Some).chain([None]) {
        let share = percent(kinds.iter().filter(|&&k| k == kind).count(), kinds.len());
        let told =
            |right| pairs.iter().filter(|&&pair| Some(pair) == kind.zip(Some(right))).count();
        let right = percent(told(true), told(true) + told(false));
        println!(
            "{:7} share {share:4.1}%  right {right:5.1}%",
            kind.map_or("none", ReasonKind::name)
        );
    }
    println!("hints with a reason {:.1}%", percent(hints.iter().flatten().count(), hints.len()));
}
