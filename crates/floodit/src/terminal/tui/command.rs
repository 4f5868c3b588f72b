//! What a key or a click asks for, and the pages that it can lead to.

use floodit_game::Action;
use tui_input::Input;

#[derive(Clone)]
pub(super) enum Command {
    /// Acts, and stays on the page.
    Act(Action),
    /// Acts, and unless that is refused, shows the board.
    Play(Action),
    /// Acts, and lets the watched finish play on by itself.
    Watch(Action),
    Show(Page),
    /// Changes what the page holds, and keeps the focus where it is.
    Edit(Page),
    /// Moves to one of the page's rows, or whatever else its arrows move among.
    Focus(usize),
    /// Tells the player what is wrong with their input.
    Refuse(String),
    Effect(Effect),
    InTurn(Vec<Command>),
}

/// What only the real terminal can do.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Effect {
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// What is on the screen, with whatever the game itself does not keep.
#[derive(Clone)]
pub(super) enum Page {
    Board,
    Modes,
    Custom(CustomForm),
    /// The day counts from 0, and may run over into the months on either side.
    Calendar {
        months_back: usize,
        day: Option<isize>,
    },
    Open(Input),
    Share {
        with_moves: bool,
    },
    Records,
    Progress,
    /// One of the player's own colours is chosen, and perhaps its new value is being typed.
    Settings {
        colour: usize,
        field: Option<Input>,
    },
    Help {
        topic: usize,
    },
}

#[derive(Clone)]
pub(super) struct CustomForm {
    /// The width, the height, the colours and the moves.
    pub numbers: [usize; 4],
    pub is_centred: bool,
    /// Which kind of limit, in the form's order.
    pub limit: usize,
    /// Whether the next digit follows the number in focus, rather than replacing it.
    pub is_typing: bool,
    /// The code of the game behind the form.
    pub behind: String,
}

impl Page {
    pub(super) fn stop_typing(&mut self) {
        match self {
            Page::Custom(form) => form.is_typing = false,
            Page::Settings { field, .. } => *field = None,
            _ => {}
        }
    }
}
