//! Doing a task: searching, and noting what is found.

use floodit_core::Colour;
use floodit_solver::{Solution, Solver};

use super::{Effort, Note, Notes, Task};
use crate::{
    budget::{ROUNDS, WORK},
    estimate::Finish,
    perfect::perfect_lines,
};

impl Notes {
    /// Does `task` on the position that `moves` reach. The task sets the solver's work. If the
    /// solver is stopped, throw the notes away: they would count the round as spent.
    pub fn run(&mut self, moves: &[Colour], task: Task, solver: Solver) {
        let (steps, last_round) = (self.steps(moves).moves, ROUNDS[ROUNDS.len() - 1]);
        let mut budget = Budget { solver, work: last_round };
        match task {
            Task::Search => {
                let work = ROUNDS.get(self.effort(&steps).searches).copied();
                self.find_finish(&steps, work.unwrap_or(last_round), &mut budget);
            }
            Task::Judge(from) => self.judge(moves, from, WORK, solver),
            Task::PerfectColours => self.find_perfect(&steps, last_round, &mut budget),
        }
        self.tidy();
    }

    /// Gives each search up to `work`, and all of them ten times that. It goes backwards: proofs
    /// are cheap near the end, and a move with the finish after it makes a finish to beat.
    pub(crate) fn judge(&mut self, moves: &[Colour], from: usize, work: u64, solver: Solver) {
        let steps = self.steps(moves);
        let first = steps.before[from.min(moves.len())];
        let (mut budget, mut is_hopeful) = (Budget { solver, work: 5 * work }, true);
        for made in (first..=steps.moves.len()).rev() {
            let steps = &steps.moves[..made];
            // Before a position that is too hard to prove, the rest share the work evenly.
            let work = if is_hopeful { work } else { budget.work / (made + 1 - first) as u64 };
            if self.effort(steps).searches == 0 {
                self.find_finish(steps, work, &mut budget);
            }
            is_hopeful = self.finish_at(steps).is_some_and(|known| known.is_proved());
        }
        budget.work = 5 * work;
        for made in steps.played_from(from).rev() {
            if self.effort(&steps.moves[..made]).colour_searches == 0 {
                self.find_perfect(&steps.moves[..made], work, &mut budget);
            }
        }
    }

    fn find_finish(&mut self, steps: &[Colour], work: u64, budget: &mut Budget) {
        let (board, mut effort) = (self.steps(steps).end.board(), self.effort(steps));
        let finish = match self.finish_at(steps) {
            None => budget.spend(work, &mut effort, |solver| solver.solve(&board)),
            Some(known) if known.is_proved() => known,
            Some(known) => {
                let Finish { line, least } = &known;
                // With one move between the bounds, a shorter line needs no proof of its own.
                let search = |solver: Solver| match line.len() == least + 1 {
                    true => solver.within(&board, *least, line),
                    false => solver.improve(&board, line),
                };
                budget.spend(work, &mut effort, search).and(known)
            }
        };
        effort.searches += 1;
        self.add(Note { steps: steps.into(), finish, perfect: None, effort });
    }

    fn find_perfect(&mut self, steps: &[Colour], work: u64, budget: &mut Budget) {
        let Some(finish) = self.finish_at(steps) else { return };
        let (position, mut effort) = (self.steps(steps).end, self.effort(steps));
        let lines = perfect_lines(&position, &finish, |colour, board, target| {
            let known = self.finish_at(&[steps, &[colour]].concat())?;
            if known.estimate().fits(Some(target)).is_some() {
                return Some(known);
            }
            Some(budget.spend(work, &mut effort, |it| it.within(board, target, &known.line)))
        });
        let perfect = lines.as_ref().map(|all| all.iter().map(|line| line[0]).collect());
        // The finish after each perfect colour is kept, to be watched.
        for line in lines.into_iter().flatten() {
            let finish = Finish { line: line[1..].into(), least: line.len() - 1 };
            let steps = [steps, &line[..1]].concat();
            self.add(Note { steps, finish, perfect: None, effort: Effort::default() });
        }
        effort.colour_searches += 1;
        self.add(Note { steps: steps.into(), finish, perfect, effort });
    }

    /// Gives each note any shorter line that the others imply, without the moves in it that take
    /// nothing, so that a searched position always has a line fit to be a hint.
    fn tidy(&mut self) {
        for index in 0..self.notes.len() {
            let Note { steps, finish, .. } = &self.notes[index];
            if !finish.is_proved()
                && let Some(known) = self.finish_at(steps)
                && known.line.len() < finish.line.len()
            {
                self.notes[index].finish = known.without_idle_moves(&self.steps(steps).end);
            }
        }
    }
}

/// A solver, and the work that the task in hand may still give it.
struct Budget<'a> {
    solver: Solver<'a>,
    work: u64,
}

impl Budget<'_> {
    fn spend(
        &mut self,
        most: u64,
        effort: &mut Effort,
        search: impl FnOnce(Solver) -> Solution,
    ) -> Finish {
        let solution = search(self.solver.work(most.min(self.work)));
        self.work = self.work.saturating_sub(solution.work);
        effort.millions += (solution.work / 1_000_000) as usize;
        solution.into()
    }
}
