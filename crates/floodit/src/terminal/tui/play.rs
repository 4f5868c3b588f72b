//! The board, with a panel beside it for play, the result, a review or a watched finish.

mod keys;
mod layout;
mod notes;
mod panel;
mod review;

use ratatui::layout::{Rect, Size};

use super::{
    appearance::{Depth, Tone},
    canvas::{Canvas, take_columns, take_last_rows},
    context::Context,
    grid::Grid,
    text::Span,
};
pub(super) use keys::{command, listed};
use layout::Layout;

/// Draws the board and its panel in `area`, or else gives the room that they need.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, context: &Context) -> Result<(), Size> {
    let view = &context.view;
    let Layout { scale, board, panel, is_beside } = Layout::new(view, canvas.appearance, area)?;
    match &view.board.bbc_line {
        Some(status) => monitor(canvas, board, scale.size(&view.board).width, context, status),
        None if is_beside => border(canvas, board, area),
        None => {}
    }
    let ripple = context.ripple.as_ref().filter(|_| canvas.appearance.depth != Depth::None);
    // A player who is choosing a colour needs to see the whole board.
    let fades = view.board.marks.is_some() && view.board.preview.is_none();
    let grid = Grid { board: &view.board, ripple, fades, scale, corner: board.as_position() };
    match view.scene.result().and_then(|it| it.picture.as_ref()).filter(|_| ripple.is_none()) {
        Some(picture) => grid.draw_picture(canvas, picture),
        None => grid.draw(canvas),
    }
    let (mut text, rows) = (context.column(panel.width), panel.height.into());
    match view.scene.review() {
        _ if !is_beside => panel::write_briefly(&mut text, context),
        Some(review) => review::write(&mut text, rows, context, review),
        None => panel::write(&mut text, rows, context),
    }
    notes::write(&mut text, rows, context);
    canvas.write(panel, text);
    Ok(())
}

/// A hairline around the board, so that no colour melts into the ground.
fn border(canvas: &mut Canvas, board: Rect, room: Rect) {
    let style = canvas.appearance.tone(Tone::Muted);
    for y in board.y..board.bottom() {
        canvas.put(board.x - 1, y, '▕', style);
        canvas.put(board.right(), y, '▏', style);
    }
    for (y, block) in [(board.y - 1, '▁'), (board.bottom(), '▔')] {
        if (room.y..room.bottom()).contains(&y) {
            (board.x..board.right()).for_each(|x| canvas.put(x, y, block, style));
        }
    }
}

/// All of the BBC Micro's screen but its board.
fn monitor(canvas: &mut Canvas, mut area: Rect, board_width: u16, context: &Context, status: &str) {
    let style = canvas.appearance.monitor();
    canvas.buffer.set_style(area, style);
    let [mut foot, mut keys] = [area.width; 2].map(|width| context.column(width));
    foot.line([Span::styled(status, style)]);
    canvas.write(take_last_rows(&mut area, 1), foot);
    for swatches in context.view.board.swatches.chunks(3) {
        keys.line(swatches.iter().map(|swatch| {
            let key = context.button(swatch.colour, swatch.symbol.into());
            Span { style: key.style.fg(style.bg.unwrap_or_default()), ..key }
        }));
    }
    take_columns(&mut area, board_width + 2);
    canvas.write(area, keys);
}
