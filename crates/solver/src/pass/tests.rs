//! Merging and refining, held against exhaustive passes. A search merges only in wide layers, which
//! boards small enough for brute force seldom have.

use fearless_simd::Fallback;
use floodit_core::Code;

use super::*;
use crate::{buffer::Buffer, landmarks::Distances, playout::Playout};

const EXHAUSTIVE: Narrowing = Narrowing::Beam(usize::MAX);

struct Fixture {
    graph: Graph,
    adjacency: Adjacency,
    /// In place of the real distances.
    table: Option<Vec<Distances>>,
}

impl Fixture {
    fn new(code: &str) -> Fixture {
        let graph = Graph::new(&code.parse::<Code>().unwrap().board());
        Fixture { adjacency: Adjacency::new(&graph), graph, table: None }
    }

    fn steered_by(self, mut penalty: impl FnMut() -> u8) -> Fixture {
        let distances = |_| Distances(std::array::from_fn(|_| penalty()));
        Fixture { table: Some((0..self.graph.regions()).map(distances).collect()), ..self }
    }

    fn passes(&self) -> Passes<'_, Fallback> {
        let (Fixture { graph, adjacency, table }, simd) = (self, Fallback::new());
        let root = Playout::new(graph).row();
        let mut landmarks = Landmarks::new(simd, graph, &root);
        table.iter().for_each(|table| landmarks.table.copy_from_slice(table));
        Passes::new(simd, graph, adjacency, landmarks, root, Budget::default(), Threads::One)
            .unwrap()
    }
}

fn run(passes: &mut Passes<Fallback>, limit: usize, narrowing: Narrowing) -> Outcome {
    passes.run(limit, narrowing).unwrap()
}

fn shortest_line(fixture: &Fixture) -> Vec<usize> {
    let limit = run(&mut fixture.passes(), 99, Narrowing::Beam(4)).line.unwrap().len();
    run(&mut fixture.passes(), limit, EXHAUSTIVE).line.unwrap()
}

fn is_live(shadows: &Shadows, line: &[usize]) -> bool {
    let mut children = Buffer::default();
    let follow = |shadow, &group: &usize| {
        shadows.list(&[shadow], &mut children, &mut Budget::default()).unwrap();
        children.iter().find(|child| child.step.group() == group).map(|child| child.shadow)
    };
    line.iter().try_fold(shadows.root, follow).is_some()
}

/// Merges and refines at and about the length of a shortest line. Returns how many first merges were
/// cheaper than an exhaustive pass, how many of those were proofs, and how many proofs came after
/// refining.
fn hold_against_exhaustive_passes(fixture: impl Fn(&str) -> Fixture) -> (usize, usize, usize) {
    let (mut cheaper, mut merged, mut refined) = (0, 0, 0);
    for code in
        (0..30).flat_map(|seed| ["12x11-c6", "8x9-c9"].map(|s| format!("custom-{s}-{seed}")))
    {
        let (fixture, line) = (fixture(&code), shortest_line(&Fixture::new(&code)));
        let mut exhaustive = fixture.passes();
        assert_eq!(run(&mut exhaustive, line.len() - 1, EXHAUSTIVE).line, None, "{code}");
        for (limit, width) in
            (line.len() - 1..=line.len() + 1).flat_map(|l| [(l, 0), (l, 2), (l, 9)])
        {
            let (mut passes, fits) = (fixture.passes(), line.len() <= limit);
            for round in 0..4 {
                let outcome = run(&mut passes, limit, Narrowing::Merge(width + round));
                assert!(outcome.is_bound);
                let least = outcome.line.as_ref().map_or(limit + 1, Vec::len);
                assert!(least <= line.len(), "{code} in {limit} at {width}, round {round}");
                let is_cheaper = !fits && round == 0 && passes.nodes < exhaustive.nodes;
                cheaper += usize::from(is_cheaper);
                merged += usize::from(is_cheaper && least > limit);
                refined += usize::from(least > limit && round > 0);
                if !outcome.can_refine {
                    break;
                }
                passes.refine().unwrap();
                assert!(!fits || is_live(&passes.shadows, &line), "{code} at {width}");
                assert_eq!(run(&mut passes, limit, EXHAUSTIVE).line.is_some(), fits, "{code}");
            }
        }
    }
    (cheaper, merged, refined)
}

#[test]
fn merging_and_refining_however_narrowly_never_rule_out_a_real_line() {
    let (_, merged, refined) = hold_against_exhaustive_passes(Fixture::new);
    assert!(merged > 50 && refined > 5, "hardly tried: {merged}, {refined}");
}

#[test]
fn no_proof_rests_on_the_score() {
    let scrambled = |code: &str| {
        let mut seed = 1u32;
        Fixture::new(code).steered_by(|| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 24) as u8
        })
    };
    // When every state scores alike, the cap on heaps unites a whole layer.
    let flat = |code: &str| Fixture::new(code).steered_by(|| 7);
    let (_, merged, refined) = hold_against_exhaustive_passes(scrambled);
    assert!(merged > 5 && refined > 5, "hardly tried: {merged}, {refined}");
    let (cheaper, ..) = hold_against_exhaustive_passes(flat);
    assert!(cheaper > 5, "hardly tried: {cheaper}");
}

#[test]
fn a_heap_that_is_the_whole_board_reaches_the_goal() {
    for seed in 0..60 {
        let fixture = Fixture::new(&format!("custom-9x9-c6-{seed}"));
        let mut passes = fixture.passes();
        for region in 0..fixture.graph.regions() {
            passes.root[region / 64] |= 1 << (region % 64);
        }
        assert!(run(&mut passes, 3, Narrowing::Merge(0)).line.is_some(), "{seed}");
    }
}
