//! Colours are called what they look like.

use floodit_game::{Palette, Rgb};

use super::*;

fn names(view: View) -> Vec<&'static str> {
    view.board.swatches.iter().map(|swatch| swatch.name).collect()
}

#[test]
fn own_colours_are_named_warned_of_and_reset() {
    let mut player = Player::at("custom-5x5-c3-1");
    let view = player.configure(|it| (it.palette, it.own[0]) = (Palette::Own, Rgb(0, 0, 255)));
    assert_eq!((view.alike.clone(), names(view)), (None, vec!["Blue", "Green", "Yellow"]));
    let view = player.configure(|it| it.own[2] = Rgb(10, 10, 250));
    assert_eq!(view.alike.unwrap(), "Colours 1 and 3 are hard to tell apart.");
    assert_eq!(names(player.act(Action::ResetOwnColours)), ["Red", "Green", "Yellow"]);
}

#[test]
fn pastels_are_named_for_their_hue() {
    let fills = vec![Rgb(255, 255, 186), Rgb(186, 225, 255), Rgb(255, 179, 186)];
    let view = Player::new().act(Action::OpenPainted { text: "board-2x2-r0c0-1233".into(), fills });
    assert_eq!(names(view), ["Yellow", "Blue", "Pink"]);
}

#[test]
fn the_default_colours_keep_their_names_as_own_colours() {
    let mut player = Player::at("custom-4x4-c16-1");
    let before = names(player.game.view());
    let view = player.configure(|it| it.palette = Palette::Own);
    assert_eq!((view.alike.clone(), names(view)), (None, before));
}

#[test]
fn tathams_boards_wear_his_colours() {
    let view = Player::at("3x2:012345,9").game.view();
    assert_eq!(names(view), ["Red", "Yellow", "Green", "Blue", "Orange", "Purple"]);
}

#[test]
fn a_painted_board_keeps_its_colours_through_a_restart_and_a_reload() {
    let (mut player, fills) =
        (Player::new(), vec![Rgb(255, 255, 255), Rgb(255, 140, 0), Rgb(0, 0, 0)]);
    player.act(Action::OpenPainted { text: "board-3x2-r0c0-l9-122333".into(), fills });
    player.play(&colours("2"));
    player.act(Action::Restart);
    assert_eq!(names(player.reload(&mut Disk::default())), ["White", "Orange", "Black"]);
}
