//! The stored document: whatever is imported survives a save, and can be shown.
#![no_main]

use floodit_core::Day;
use floodit_game::{Action, Game, Moment};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let now = Moment::new(0, Day::new(2026, 12, 25).unwrap());
    Game::new(&mut Some(text.into()), 1, now).view();
    let (mut game, mut storage) = (Game::new(&mut None, 1, now), None);
    if let Err(error) = game.import(&mut storage, text) {
        return floodit_fuzz::check_text(&error.to_string());
    }
    let exported = game.export();
    assert_eq!(game.import(&mut storage, text).unwrap(), 0, "importing twice changes nothing");
    assert_eq!(game.export(), exported);

    let mut game = Game::new(&mut storage, 1, now);
    game.view();
    game.present(game.words()).records();
    for entry in game.present(game.words()).games(0, 3) {
        game.act(Action::Reopen(entry.key), now).unwrap();
        game.view();
    }
    game.save(&mut storage);
});
