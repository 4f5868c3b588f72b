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
    /// Whether it is a loss only for as long as the player does not undo a move.
    is_revocable: bool,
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
            is_revocable: is_finished && !text("trail").unwrap_or_default().ends_with('!') && {
                let code: Link = text("start").unwrap().parse().unwrap();
                !Link::new(code.code().clone(), &colours(&moves)).unwrap().is_over()
            },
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
    /// Attempts whose successor has moved, and those begun from a finished game.
    released: BTreeSet<String>,
    /// Each game that was seen to end, or was left when it could not be won, by its id and moves.
    ended: BTreeSet<(String, String)>,
    left_unwinnable: usize,
    /// How often each way out was taken, so that the test cannot pass by taking none.
    given_up: usize,
    parted: usize,
}

impl Model {
    /// Holds that nothing in a document went, between `before` and `after`, that may not go.
    fn check(&mut self, before: &[Copy], after: &[Copy], step: &str) {
        let listed: Vec<_> = after.iter().filter(|copy| copy.is_listed).collect();
        let ids: BTreeSet<_> = listed.iter().map(|copy| &copy.id).collect();
        self.parted += usize::from(ids.len() < listed.len());
        for old in before.iter().filter(|copy| copy.is_listed || copy.is_finished) {
            let mut successors = after.iter().filter(|new| old.leads_to(new));
            // Aid in one tab does not reach back to a game that the other had already ended.
            let had_ended = |new: &Copy| new.is_finished && new.stamp < old.stamp;
            let keeps_aid = |new: &Copy| new.aided >= old.aided || had_ended(new);
            assert!(successors.clone().all(keeps_aid), "{step}: {old:?}");
            if old.is_finished && !old.is_revocable {
                assert!(successors.any(|new| new.is_finished), "{step}: {old:?}");
            } else if !successors
                .any(|new| new.is_listed || new.is_finished || new.moves.is_empty())
            {
                assert!(
                    self.released.contains(&old.id) && !step.contains("import"),
                    "{step} lost {old:?}"
                );
                self.given_up += 1;
            }
        }
    }

    /// Holds that each finished game in `copies` has ended or cannot be won, and that no other has.
    fn check_losses(copies: &[Copy], played: usize, step: &str) {
        assert_eq!(played, copies.iter().filter(|copy| copy.is_finished).count(), "{step}");
        for copy in copies.iter().filter(|copy| copy.is_listed || copy.is_finished) {
            let round = format!("{}:{}", copy.code, copy.moves).parse::<Link>().unwrap().round();
            let (position, spare) = (round.position(), round.limit().unwrap() - copy.moves.len());
            let cells = position.board().cells().to_vec();
            let left: BTreeSet<_> =
                (0..cells.len()).filter(|&it| !position.floods(it)).map(|it| cells[it]).collect();
            let is_decided = left.is_empty() || left.len() > spare;
            assert!(
                if copy.is_finished {
                    is_decided || shortest(position) > spare
                } else {
                    !is_decided
                },
                "{step}: {copy:?}"
            );
        }
    }

    fn note(&mut self, action: &Action, before: &View, after: &View) {
        let has_moved = matches!(action, Action::Pick(_) | Action::Redo)
            && after.board.line != before.board.line;
        let left =
            self.restarted.iter().filter(|(_, successor)| *successor == before.header.attempt);
        let left: Vec<_> = left.map(|(left, _)| left.clone()).collect();
        if *action == Action::Restart {
            let left = left.into_iter().chain([before.header.attempt.clone()]);
            self.restarted.extend(left.map(|left| (left, after.header.attempt.clone())));
        } else if has_moved {
            self.released.extend(left);
        }
        let is_other = after.header.attempt != before.header.attempt;
        if is_other && matches!(action, Action::Undo | Action::TryFrom(_))
            || after.header.aided && after.header.moves > 0 && matches!(action, Action::Open(_))
        {
            self.released.insert(after.header.attempt.clone());
        }
        let was_lost = matches!(before.scene, Scene::Play(play) if play.can_review);
        let is_left = was_lost && (is_other || *action == Action::Review);
        if (is_left || has_moved && after.scene.result().is_some())
            && !self.released.contains(&before.header.attempt)
        {
            let moves = Colour::spell(if is_left { &before.board.line } else { &after.board.line });
            self.ended.insert((before.header.attempt.clone(), moves));
            self.left_unwinnable += usize::from(is_left);
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn action(&mut self, player: &Player, boards: usize) -> Action {
        let code = format!("custom-4x4-c4-l9-{}", self.below(boards));
        let entries = player.present().games(0, player.records().unfinished + 3);
        match self.below(40) {
            0..3 => Action::Undo,
            3 => Action::Redo,
            4..6 => Action::Restart,
            6 => Action::TakeBack,
            7..12 => Action::Open(code),
            12..14 => {
                let mut round = code.parse::<Code>().unwrap().round();
                round.extend(colours(&"12".repeat([1, 2, 9][self.below(3)])));
                Action::Open(format!("{code}:{}", Colour::spell(round.moves())))
            }
            14 => Action::Switch([Deal::Classic, Deal::Daily][self.below(2)]),
            15 => Action::Hint,
            16 => Action::Review,
            17 => Action::TryFrom(self.below(6)),
            18 => Action::Back,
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
    // The games that have ended in each tab.
    let mut owed = [Vec::new(), Vec::new()];
    for step in 0..steps {
        let tab = dice.below(2);
        let (player, mut step) = (&mut tabs[tab], format!("seed {seed}, step {step}"));
        millis += 1000;
        player.millis = millis;
        let mut has_saved = false;
        match dice.below(40) {
            0 => player.day = player.day.next().unwrap(),
            1 => files.push(player.export()),
            2..4 => has_saved = player.reload(&mut storage).notice().is_none(),
            4..12 => has_saved = player.game.save(&mut storage),
            12 => {
                player.import(&files[dice.below(files.len())]);
                step += ", import";
            }
            _ => {
                let (action, before) = (dice.action(player, boards), player.game.view());
                let after = player.act(action.clone());
                let known = model.ended.clone();
                model.note(&action, &before, &after);
                owed[tab].extend(model.ended.difference(&known).cloned());
                step += &format!(", {action:.60?}");
                let is_same_game = after.header.attempt == before.header.attempt;
                assert!(!is_same_game || after.header.aided >= before.header.aided, "{step}");
            }
        }
        let now_held = copies(&player.export());
        model.check(&held[tab], &now_held, &step);
        let listed = now_held.iter().filter(|copy| copy.is_listed).map(|copy| &copy.id);
        let keys = player.entries(false).into_iter().map(|entry| entry.key);
        assert!(keys.map(|key| key[..16].to_owned()).eq(listed.cloned()), "{step}");

        Model::check_losses(&now_held, player.totals().played, &step);
        for (id, moves) in &owed[tab] {
            let is_it = |it: &Copy| it.is_finished && (&it.id, &it.moves) == (id, moves);
            assert!(now_held.iter().any(is_it), "{step}: {id} is not counted");
        }

        let view = player.game.view();
        let is_on_show = |copy: &Copy| {
            (&copy.id, &copy.moves) == (&view.header.attempt, &Colour::spell(&view.board.line))
                && copy.code == view.header.code
        };
        let is_in_play = matches!(view.scene, Scene::Play(_)) && view.header.moves > 0;
        // A link's position within a finished game is no game until the player moves in it.
        let is_retraced = model.released.contains(&view.header.attempt)
            && now_held.iter().all(|copy| copy.id != view.header.attempt)
            && now_held.iter().any(|copy| copy.is_finished && copy.code == view.header.code);
        assert!(
            !is_in_play || is_retraced || now_held.iter().any(is_on_show),
            "{step}: the game is not kept"
        );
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
    assert!(model.given_up > 0 && model.parted > 0 && model.left_unwinnable > 0);
}

#[test]
fn two_tabs_at_many_boards_lose_none_either() {
    let model = &mut Model::default();
    run(model, 100, 800, 1000);
    assert!(model.ended.len() > 5);
}
