//! Every screen in every language, inside 80×24.

use floodit_game::Language;

use super::{coach::LOST, *};

/// Notes any text that is cut short.
struct Tour {
    player: Player,
    cut: Vec<String>,
}

impl Tour {
    /// Looks at the screen after each key, and again once the coach has answered.
    /// The capitals stand for Enter, the four arrows by compass, Tab, Home and Esc.
    fn keys(&mut self, keys: &str) -> &mut Tour {
        for key in keys.chars() {
            self.player.press(match key {
                'R' => KeyCode::Enter,
                'N' => KeyCode::Up,
                'E' => KeyCode::Right,
                'S' => KeyCode::Down,
                'W' => KeyCode::Left,
                'T' => KeyCode::Tab,
                'H' => KeyCode::Home,
                'X' => KeyCode::Esc,
                key => KeyCode::Char(key),
            });
            if self.player.app.game().question().is_some() {
                self.look().player.think();
            }
            self.look();
        }
        self
    }

    fn open(&mut self, text: &str) -> &mut Tour {
        self.player.paste(text).think();
        self.look()
    }

    fn look(&mut self) -> &mut Tour {
        let screen = self.player.text();
        let mut cut = self.player.app.cut.clone();
        cut.extend(screen.contains("80×24").then(|| "the whole page".into()));
        if !cut.is_empty() && !self.cut.iter().any(|it| it.starts_with(&format!("{cut:?}"))) {
            self.cut.push(format!("{cut:?} on\n{screen}"));
        }
        self
    }
}

#[test]
fn no_text_is_cut_short_in_any_language() {
    let mut cut = Vec::new();
    for &language in Language::ALL {
        let mut game = Game::new(&mut None, 1, now());
        game.follow_locale(language);
        let mut tour = Tour { player: Player::of(game, Depth::True), cut };
        tour.look().keys("lpXoXmSRh1234t").open(LOST).keys("Eh");
        tour.keys(&format!("{}v", "12".repeat(13))).open(&format!("{TINY}:213")).keys("23vXsEX");
        tour.open(LOST).keys("xHTTTT3jXXTTTt1h2").keys("r");
        tour.open("daily-2026-12-25")
            .keys(&"123456".repeat(5))
            .keys("sXr1r")
            .open("bbc-1")
            .keys("1hwX");
        tour.open("board-4x4-r0c0-l9-123456789abcdefg")
            .keys("2hE")
            .open("custom-20x20-c4-l60-1")
            .keys("1h");
        tour.open("1 2\n3").keys("X").open("board-3x2-r0c0-l1-122333").keys("2vX");
        tour.keys("k12X").keys("mNNNNNSSRE1t");
        tour.keys("mcNXmnSSSSSEEESXlSSSSSSSSpWXpSSSSSSR1RXX?SEEEEE");
        assert_eq!(tour.player.app.game().words().language(), language);
        cut = tour.cut;
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn wide_characters_take_two_columns_and_are_clicked_where_they_stand() {
    let mut player = Player::at(TINY);
    player.keys("p").click("日 本 語");
    assert_eq!(player.app.game().words().language(), Language::Japanese);
    player.click("English");
    assert_eq!(player.app.game().settings().language, Some(Language::English));
}
