//! Two games on one storage, driven at random, against a model of when an attempt may go.
//! The model reads the documents as plain JSON, and shares no code with the store.

use std::collections::BTreeSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;

/// One copy of an attempt in a document.
#[derive(Clone, Debug)]
struct Copy {
    id: String,
    code: String,
    trail: String,
    moves: String,
    stamp: u64,
    aided: bool,
    is_finished: bool,
    is_listed: bool,
}

impl Copy {
    fn leads_to(&self, other: &Copy) -> bool {
        self.id == other.id && other.trail.starts_with(&self.trail)
    }
}

fn copies(document: &str) -> Vec<Copy> {
    let document = json(document);
    let list = |name: &str| document[name].as_array().unwrap().iter();
    let copy = |attempt: &Value, is_finished| {
        let text = |name: &str| attempt[name].as_str().map(String::from);
        let moves = text("moves").unwrap();
        Copy {
            id: text("id").unwrap(),
            code: text("start").unwrap().split(':').next().unwrap().into(),
            trail: text("trail").unwrap_or(moves.clone()),
            stamp: attempt["stamp"].as_u64().unwrap(),
            aided: attempt["aided"] == true,
            is_finished,
            is_listed: !is_finished && !moves.is_empty() && attempt["dropped"] != true,
            moves,
        }
    };
    let finished = list("finished").map(|game| copy(&game["attempt"], true));
    list("unfinished").map(|attempt| copy(attempt, false)).chain(finished).collect()
}

#[derive(Default)]
struct Model {
    /// The attempt that Restart left for each successor.
    restarted: Vec<(String, String)>,
    /// Attempts whose successor has moved, and those that ended as a game already recorded.
    released: BTreeSet<String>,
    /// How often each way out was taken, so that the test cannot pass by taking none.
    crowded_out: usize,
    given_up: usize,
    parted: usize,
}

impl Model {
    /// Holds that nothing in a document went, between `before` and `after`, that may not go.
    fn check(&mut self, before: &[Copy], after: &[Copy], step: &str) {
        let listed: Vec<_> = after.iter().filter(|copy| copy.is_listed).collect();
        assert!(listed.len() <= 50, "{step}");
        let ids: BTreeSet<_> = listed.iter().map(|copy| &copy.id).collect();
        self.parted += usize::from(ids.len() < listed.len());
        for old in before.iter().filter(|copy| copy.is_listed || copy.is_finished) {
            let mut sequels = after.iter().filter(|new| old.leads_to(new)).peekable();
            // Aid in one tab does not reach back to a game that the other had already ended.
            let had_ended = |new: &Copy| new.is_finished && new.stamp < old.stamp;
            let keeps_aid = |new: &Copy| new.aided >= old.aided || had_ended(new);
            assert!(sequels.clone().all(keeps_aid), "{step}: {old:?}");
            if old.is_finished {
                assert!(sequels.peek().is_some_and(|new| new.is_finished), "{step}: {old:?}");
            } else if sequels.any(|new| new.is_listed || new.is_finished || new.moves.is_empty()) {
            } else if self.released.contains(&old.id) {
                self.given_up += 1;
            } else {
                let is_oldest = listed.len() == 50 && listed.iter().all(|it| it.stamp >= old.stamp);
                assert!(is_oldest, "{step} lost {old:?}");
                self.crowded_out += 1;
            }
        }
    }

    fn note(&mut self, action: &Action, before: &View, after: &View) {
        let has_moved =
            matches!(action, Action::Pick(_) | Action::Redo) && after.line != before.line;
        let left = self.restarted.iter().filter(|(_, successor)| *successor == before.attempt);
        let left: Vec<_> = left.map(|(left, _)| left.clone()).collect();
        if *action == Action::Restart {
            let left = left.into_iter().chain([before.attempt.clone()]);
            self.restarted.extend(left.map(|left| (left, after.attempt.clone())));
        } else if has_moved {
            self.released.extend(left);
            if after.result.is_some() && after.attempt != before.attempt {
                self.released.insert(before.attempt.clone());
            }
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn action(&mut self, player: &Player, files: &[String], boards: usize) -> Action {
        let code = format!("custom-4x4-c4-l9-{}", self.below(boards));
        let entries = [player.records().unfinished, player.game.history(0, 3)].concat();
        match self.below(40) {
            0..3 => Action::Undo,
            3 => Action::Redo,
            4..6 => Action::Restart,
            6 => Action::TakeBack,
            7..12 => Action::Open(code),
            12..14 => {
                let mut round = code.parse::<Code>().unwrap().round();
                round.extend(colours(&"12".repeat([1, 2, 9][self.below(3)])));
                Action::Visit(format!("{code}:{}", Colour::spell(round.moves())))
            }
            14 => Action::Switch([Deal::Classic, Deal::Daily][self.below(2)]),
            15 => Action::Hint,
            16 => Action::Review,
            17 => Action::TryFromHere,
            18 => Action::Back,
            19 => Action::Import(files[self.below(files.len())].clone()),
            20 if !entries.is_empty() => {
                Action::Reopen(entries[self.below(entries.len())].key.clone())
            }
            _ => Action::Pick(Colour::new(self.below(4)).unwrap()),
        }
    }
}

fn run(model: &mut Model, seed: u64, steps: usize, boards: usize) {
    let (mut dice, mut storage) = (Dice(ChaCha8Rng::seed_from_u64(seed)), None);
    let mut tabs = [0, 1].map(|tab| Player::with(&mut storage, 2 * seed + tab));
    let (mut held, mut stored) = ([Vec::new(), Vec::new()], Vec::new());
    let (mut files, mut millis) = (vec![tabs[0].export()], tabs[0].millis);
    for step in 0..steps {
        let tab = dice.below(2);
        let (player, mut step) = (&mut tabs[tab], format!("seed {seed}, step {step}"));
        millis += 1000;
        player.millis = millis;
        let mut has_saved = false;
        match dice.below(40) {
            0 => player.day = player.day.next().unwrap(),
            1 => files.push(player.export()),
            2..4 => has_saved = player.reload(&mut storage).notice.is_none(),
            4..12 => has_saved = player.game.save(&mut storage),
            _ => {
                let (action, before) = (dice.action(player, &files, boards), player.game.view());
                let after = player.act(action.clone());
                model.note(&action, &before, &after);
                step += &format!(", {action:.60?}");
                let is_same_game = after.attempt == before.attempt;
                assert!(!is_same_game || after.aided >= before.aided, "{step}");
            }
        }
        let now_held = copies(&player.export());
        model.check(&held[tab], &now_held, &step);
        let listed = now_held.iter().filter(|copy| copy.is_listed).map(|copy| &copy.id);
        let keys = player.records().unfinished.into_iter().map(|entry| entry.key);
        assert!(keys.map(|key| key[..16].to_owned()).eq(listed.cloned()), "{step}");

        let view = player.game.view();
        let is_on_show = |copy: &Copy| {
            (&copy.id, &copy.moves) == (&view.attempt, &Colour::spell(&view.line))
                && copy.code == view.code.to_string()
        };
        let is_in_play = view.scene == Scene::Play && view.moves > 0;
        assert!(!is_in_play || now_held.iter().any(is_on_show), "{step}: the game is not kept");
        if has_saved {
            let now_stored = copies(storage.as_ref().unwrap());
            model.check(&stored, &now_stored, &step);
            model.check(&now_held, &now_stored, &step);
            stored = now_stored;
        }
        held[tab] = now_held;
    }
}

#[test]
fn two_tabs_at_a_few_boards_lose_no_game() {
    let model = &mut Model::default();
    (0..12).for_each(|seed| run(model, seed, 200, 2));
    assert!(model.given_up > 0 && model.parted > 0);
}

#[test]
fn two_tabs_at_many_boards_lose_only_the_oldest_of_more_than_fifty() {
    let model = &mut Model::default();
    run(model, 100, 800, 1000);
    assert!(model.crowded_out > 0);
}
