//! Beside the board: the counters, and then the colours, the finish being watched, or the result.

use floodit_core::Colour;
use floodit_game::{
    Action, say,
    view::{Badge, BoardView, Header, ResultView, Scene, Swatch},
};

use super::notes;
use crate::terminal::tui::{
    appearance::{Depth, Tone},
    chart::Strip,
    command::Command,
    context::Context,
    text::{Line, Span, Text},
};

/// With this few moves left, the counter is a warning.
const LAST_FEW: usize = 3;
/// The columns and rows of six tall buttons, with their ring.
const TALL: (usize, usize) = (37, 5);

pub(super) fn write(text: &mut Text, rows: usize, context: &Context) {
    let (view, room) = (&context.view, rows.saturating_sub(notes::height(context, text.width)));
    counters(text, context);
    match &view.scene {
        Scene::Watch(watch) => {
            let strip = strip(0..text.width, watch.line.len(), watch.at);
            text.lines.extend([Vec::new(), symbols(&strip, context, &watch.line), strip.pointer()]);
        }
        Scene::Result(result) => outcome(text, result),
        _ => {
            let has_room = text.width >= TALL.0 && text.height() + TALL.1 <= room;
            buttons(text, context, has_room && view.board.swatches.len() <= 6);
        }
    }
}

/// The panel in one row, or two for a result.
pub(super) fn write_briefly(text: &mut Text, context: &Context) {
    let view = &context.view;
    let lead = format!("  {} {}  {}", context.text("moves"), moves(&view.header), percent(context));
    text.line(chips(context, false).chain([Span::new(lead, Tone::Strong)]));
    if let Scene::Result(_) = view.scene {
        text.say(&view.announcement, Tone::Strong);
    }
}

/// A place for each of so many `moves`, and one for the end.
pub(super) fn strip(columns: std::ops::Range<usize>, moves: usize, at: usize) -> Strip {
    Strip::new(columns, moves + 1, at, |moves| Command::Act(Action::Step(moves)))
}

pub(super) fn symbols(strip: &Strip, context: &Context, moves: &[Colour]) -> Line {
    strip.line(|index| Some(context.symbol(*moves.get(index)?)))
}

/// The colours as small buttons, each with its badge, and if `is_roomy` a mark on one that is tried.
pub(super) fn chips(context: &Context, is_roomy: bool) -> impl Iterator<Item = Span> {
    let board = &context.view.board;
    board.swatches.iter().map(move |swatch| {
        let before = match board.tried {
            _ if !is_roomy => "",
            Some(tried) if tried == swatch.colour => "▸",
            _ => " ",
        };
        let badge = badge(board, swatch).unwrap_or(' ');
        context.button(swatch.colour, format!("{before}{}{badge}", swatch.symbol))
    })
}

fn moves(&Header { moves, limit, .. }: &Header) -> String {
    limit.map_or_else(|| moves.to_string(), |limit| format!("{moves}/{limit}"))
}

fn percent(context: &Context) -> String {
    say!(context.words(), "percent", percent = context.view.header.percent)
}

/// The moves over their strip, and the flood over its bar.
fn counters(text: &mut Text, context: &Context) {
    let (view, header) = (&context.view, &context.view.header);
    let counter = |text: &mut Text, id, value: Span, aside: Option<String>| {
        let aside = aside.unwrap_or_default();
        let room = text.width.saturating_sub(text.charset.width(&aside));
        let line = vec![Span::new(context.text(id), Tone::Muted), Span::space(1), value];
        text.line(text.padded(line, room).into_iter().chain([Span::new(aside, Tone::Gold)]));
    };
    let labelled =
        |id, value: &Option<String>| Some(format!("{} {}", context.text(id), value.as_ref()?));

    let is_tight = header.limit.is_some_and(|limit| header.moves + LAST_FEW >= limit);
    let is_warned = is_tight && matches!(view.scene, Scene::Play(_)) && header.level.is_none();
    let standing = header.level.as_ref().map(|level| {
        let steps: String =
            level.steps.iter().map(|&taken| if taken { '■' } else { '□' }).collect();
        format!("{} {steps}", level.name)
    });
    let made = Span::new(moves(header), if is_warned { Tone::Bad } else { Tone::Strong });
    counter(text, "moves", made, standing.or(labelled("best", &header.best)));
    let places = header.limit.unwrap_or(0).max(header.moves);
    text.line(strip(0..text.width, places, header.moves).line(|index| {
        let left = (index < places).then(|| Span::new('·', Tone::Muted));
        view.board.line.get(index).map(|&colour| context.symbol(colour)).or(left)
    }));

    let flooded = Span::new(percent(context), Tone::Strong);
    counter(text, "flooded", flooded, labelled("par", &header.par));
    let full = text.width * header.percent / 100;
    let rest = Span::new("─".repeat(text.width - full), Tone::Muted);
    text.line([Span::new("━".repeat(full), Tone::Good), rest]);
}

fn outcome(text: &mut Text, result: &ResultView) {
    let lead = match result {
        ResultView { at_par: true, .. } => Span::new(format!("★ {} ★", result.lead), Tone::Gold),
        _ => Span::new(&result.lead, if result.won { Tone::Good } else { Tone::Bad }),
    };
    text.gap();
    text.banner(lead.reversed().bold());
    let facts = result.facts.iter().map(|fact| format!("{} {}", fact.label, fact.value));
    let parts: Vec<_> = result.badges.iter().cloned().chain(facts).collect();
    if !parts.is_empty() {
        text.banner(Span::new(parts.join(" · "), Tone::Strong));
    }
}

/// What a colour's button carries: the player's pointer, or the coach's mark.
fn badge(board: &BoardView, swatch: &Swatch) -> Option<char> {
    let coachs = swatch.badge.map(|badge| match badge {
        Badge::Hint | Badge::Perfect => '★',
        Badge::Clears => '✓',
        Badge::Costly => '×',
    });
    (board.preview == Some(swatch.colour)).then_some('▲').or(coachs)
}

/// The flood's own has a ring, which runs through the space between it and its neighbours.
fn buttons(text: &mut Text, context: &Context, is_tall: bool) {
    let (board, (width, height)) = (&context.view.board, if is_tall { (5, 3) } else { (3, 1) });
    let edge = |swatch: &Swatch| {
        Span::new(if swatch.colour == board.colour { "━" } else { " " }.repeat(width), Tone::Text)
    };
    let face = |swatch: &Swatch, symbol: char| {
        let face = context.button(swatch.colour, format!("{symbol:^width$}")).bold();
        if context.appearance.depth == Depth::None { face.reversed() } else { face }
    };
    for swatches in board.swatches.chunks(8) {
        let mut row = |[left, right]: [char; 2], middle: &dyn Fn(&Swatch) -> Span| {
            let mut line: Line =
                swatches.iter().flat_map(|it| [Span::space(1), middle(it)]).collect();
            line.push(Span::space(1));
            if let Some(place) = swatches.iter().position(|it| it.colour == board.colour) {
                (line[2 * place].text, line[2 * place + 2].text) = (left.into(), right.into());
            }
            text.line(line);
        };
        row(['┏', '┓'], &edge);
        for y in 0..height {
            row(['┃'; 2], &|it| face(it, if y == height / 2 { it.symbol } else { ' ' }));
        }
        row(['┗', '┛'], &|it| {
            badge(board, it).map_or(edge(it), |it| Span::new(format!("{it:^width$}"), Tone::Accent))
        });
    }
}
