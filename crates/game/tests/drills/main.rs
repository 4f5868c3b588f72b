//! Drills and Progress, held to a model of the game that shares no code with the solver or the coach.

mod choice;
mod dealing;
mod levels;
mod naive;
mod player;
mod progress;
mod storing;
