//! An exact Flood-It solver. It always gives a valid solution and a proved lower bound, and short
//! of a budget the two meet.
//!
//! ```
//! use floodit_core::Code;
//! use floodit_solver::Solver;
//!
//! let code = Code::bbc(1)?;
//! let solution = Solver::new().solve(&code.board());
//! assert_eq!(solution.moves.len(), 20);
//! assert!(solution.is_optimal());
//!
//! let mut round = code.round();
//! round.extend(solution.moves);
//! assert_eq!(round.score(), Some(6));
//! # Ok::<(), floodit_core::CodeError>(())
//! ```
//!
//! To solve from part-way through a game, pass [`Position::board`](floodit_core::Position::board).

mod adjacency;
mod budget;
mod buffer;
mod dominance;
mod expand;
mod graph;
mod landmarks;
mod layer;
mod narrow;
mod order;
mod pass;
mod playout;
mod prune;
mod search;
mod shadows;
mod slices;
mod solution;
mod solver;
mod threads;
mod trail;
mod transpose;

pub use solution::Solution;
pub use solver::Solver;
