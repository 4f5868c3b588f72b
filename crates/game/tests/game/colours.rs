//! Colours are called what they look like.

use floodit_game::{Palette, Rgb};

use super::*;

fn names(view: View) -> Vec<String> {
    view.board.swatches.into_iter().map(|swatch| swatch.name).collect()
}

#[test]
fn own_colours_are_named_warned_of_and_reset() {
    let mut player = Player::at("custom-5x5-c3-1");
    let view = player.configure(|it| (it.palette, it.own[0]) = (Palette::Own, Rgb(0, 0, 255)));
    assert_eq!(names(view), ["Blue", "Green", "Yellow"]);
    assert_eq!(player.present().alike_warning(), None);
    player.configure(|it| it.own[2] = Rgb(10, 10, 250));
    assert_eq!(
        player.present().alike_warning().unwrap(),
        "Colours 1 and 3 are hard to tell apart."
    );
    assert_eq!(names(player.act(Action::ResetOwnColours)), ["Red", "Green", "Yellow"]);
}

#[test]
fn pastels_are_named_for_their_hue() {
    let view = Player::at("board-2x2-r0c0-1233+ffffba-bae1ff-ffb3ba").game.view();
    assert_eq!(names(view), ["Yellow", "Blue", "Pink"]);
}

#[test]
fn the_default_colours_keep_their_names_as_own_colours() {
    let mut player = Player::at("custom-4x4-c16-1");
    let before = names(player.game.view());
    let view = player.configure(|it| it.palette = Palette::Own);
    assert_eq!((player.present().alike_warning(), names(view)), (None, before));
}

#[test]
fn tathams_boards_wear_his_colours() {
    let view = Player::at("3x2:012345,9").game.view();
    assert_eq!(names(view), ["Red", "Yellow", "Green", "Blue", "Orange", "Purple"]);
}

#[test]
fn a_painted_board_keeps_its_colours_through_a_restart_and_a_reload() {
    let mut player = Player::at("board-3x2-r0c0-l9-122333+ffffff-ff8c00-000000");
    player.play(&colours("2"));
    player.act(Action::Restart);
    assert_eq!(names(player.reload(&mut Disk::default())), ["White", "Orange", "Black"]);
    assert!(player.present().share(None, false).link.ends_with("333+ffffff-ff8c00-000000"));
}

#[test]
fn a_chosen_palette_wins_over_a_boards_own_colours() {
    let view = Player::at("3x2:012345,9").configure(|it| it.palette = Palette::Default);
    assert!(
        view.board.swatches.iter().zip(Palette::Default.fills()).all(|(it, fill)| it.fill == fill)
    );
    assert_eq!(names(view)[..2], ["Red", "Green"]);
}

#[test]
fn with_symbols_on_the_coach_gives_each_with_its_name() {
    let mut player = Player::at("board-3x2-r0c0-l9-122333:2");
    player.configure(|it| it.symbols = floodit_game::Switch::On);
    player.act(Action::Hint).says("Yellow (3) finishes in 1 move");
}
