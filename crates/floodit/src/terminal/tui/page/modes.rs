//! Choosing a mode, or a past Daily.

use crossterm::event::KeyCode;
use floodit_game::view::ModeView;
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page, calendar, custom, form::Focus};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre},
};

struct Modes {
    focus: Focus,
    modes: Vec<ModeView>,
}

pub(super) fn page(context: &Context) -> Box<dyn Page> {
    let modes = context.present().modes();
    Box::new(Modes { focus: Focus(modes.iter().position(|it| it.current).unwrap_or(0)), modes })
}

impl Modes {
    fn play(&self) -> Command {
        self.modes[self.focus.0].action.clone().map_or(Command::Show(custom::page), Command::Play)
    }
}

impl Page for Modes {
    fn title(&self, context: &Context) -> String {
        context.text("modes")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.modes = context.present().modes();
        let names: Vec<_> = self.modes.iter().map(|mode| mode.name.clone()).collect();
        self.focus.rows(canvas, &mut centre(area, 72, 19), &names, 0, |canvas, area, index| {
            canvas.say(area, &self.modes[index].description, Tone::Muted);
            if let Some(badge) = &self.modes[index].badge {
                canvas.say(area, badge, Tone::Gold);
            }
        });
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let keys = [
            Key::new(KeyCode::Enter, context.text("key-play"), self.play()),
            calendar::key(context),
            Key::letter('n', context.text("key-new-custom"), Command::Show(custom::page)),
            context.back(),
        ];
        vec![[&context.up_and_down()[..], &keys].concat()]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
        self.focus.follow(&input, self.modes.len());
        matches!(input, Input::Choose(..)).then(|| self.play())
    }
}
