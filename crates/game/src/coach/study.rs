//! Doing a task: searching, and noting what is found.

use floodit_core::{Board, Colour, Position};
use floodit_solver::{Solution, Solver};

use super::{
    Finish, Notes, Task, WORK,
    notes::{Effort, Note},
    perfect::perfect_lines,
    plan::ROUNDS,
};

/// One sitting over one board's notes.
pub(super) struct Study<'a> {
    pub notes: Notes,
    start: Position,
    solver: Solver<'a>,
    /// The work that the task in hand may still do.
    work_left: u64,
}

impl<'a> Study<'a> {
    pub(super) fn new(board: Board, notes: Notes, solver: Solver<'a>) -> Study<'a> {
        Study { notes, start: Position::new(board), solver, work_left: 0 }
    }

    pub(super) fn run(&mut self, moves: &[Colour], task: Task) {
        let last_round = ROUNDS[ROUNDS.len() - 1];
        self.work_left = last_round;
        match task {
            Task::Search => {
                let round = self.notes.effort(moves).searches;
                self.search(moves, ROUNDS.get(round).copied().unwrap_or(last_round));
            }
            Task::Judge(from) => self.judge(moves, from),
            Task::Sift => self.sift(moves, last_round),
        }
        self.notes.tidy(&self.start);
    }

    /// Works backwards: proofs are cheap near the end, and a move with the finish after it makes a
    /// finish to beat.
    fn judge(&mut self, moves: &[Colour], from: usize) {
        let mut is_hopeful = true;
        self.work_left = 5 * WORK;
        for made in (from..=moves.len()).rev() {
            // Before a position that is too hard to prove, the rest share the work evenly.
            let work = if is_hopeful { WORK } else { self.work_left / (made + 1 - from) as u64 };
            if self.notes.effort(&moves[..made]).searches == 0 {
                self.search(&moves[..made], work);
            }
            is_hopeful = self.notes.known(&moves[..made]).is_some_and(|known| known.is_proved());
        }
        self.work_left = 5 * WORK;
        for made in (from..moves.len()).rev() {
            if self.notes.effort(&moves[..made]).sifts == 0 {
                self.sift(&moves[..=made], WORK);
            }
        }
    }

    fn search(&mut self, moves: &[Colour], work: u64) {
        let (board, mut effort) = (after(&self.start, moves).board(), self.notes.effort(moves));
        let finish = match self.notes.known(moves) {
            None => self.spend(work, &mut effort, |solver| solver.solve(&board)),
            Some(known) if known.is_proved() => known,
            Some(known) => {
                let Finish { line, least } = &known;
                // With one move between the bounds, a shorter line needs no proof of its own.
                let search = |solver: Solver| match line.len() == least + 1 {
                    true => solver.within(&board, *least, line),
                    false => solver.improve(&board, line),
                };
                self.spend(work, &mut effort, search).and(known)
            }
        };
        effort.searches += 1;
        self.notes.add(Note { moves: moves.into(), finish, perfect: None, effort });
    }

    /// Finds which colours were perfect in place of the last of `moves`.
    fn sift(&mut self, moves: &[Colour], work: u64) {
        let Some((_, moves)) = moves.split_last() else { return };
        let Some(finish) = self.notes.known(moves) else { return };
        let (position, mut effort) = (after(&self.start, moves), self.notes.effort(moves));
        let lines = perfect_lines(&position, &finish, |colour, board, target| {
            let known = self.notes.known(&[moves, &[colour]].concat())?;
            if known.estimate().fits(Some(target)).is_some() {
                return Some(known);
            }
            Some(self.spend(work, &mut effort, |solver| solver.within(board, target, &known.line)))
        });
        let perfect: Option<Vec<_>> =
            lines.as_ref().map(|all| all.iter().map(|line| line[0]).collect());
        // The finish after each perfect colour is kept, to be watched.
        for line in lines.into_iter().flatten() {
            let finish = Finish { line: line[1..].into(), least: line.len() - 1 };
            let moves = [moves, &line[..1]].concat();
            self.notes.add(Note { moves, finish, perfect: None, effort: Effort::default() });
        }
        effort.sifts += 1;
        self.notes.add(Note { moves: moves.into(), finish, perfect, effort });
    }

    fn spend(
        &mut self,
        most: u64,
        effort: &mut Effort,
        search: impl FnOnce(Solver) -> Solution,
    ) -> Finish {
        let solution = search(self.solver.work(most.min(self.work_left)));
        self.work_left = self.work_left.saturating_sub(solution.work);
        effort.millions += (solution.work / 1_000_000) as usize;
        solution.into()
    }
}

/// The position that `moves` reach from `start`.
pub(crate) fn after(start: &Position, moves: &[Colour]) -> Position {
    let mut position = start.clone();
    for &colour in moves {
        position.play(colour);
    }
    position
}
