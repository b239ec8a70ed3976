//! Which key a keystroke is, on the player's own layout.
//!
//! A letter or a sign is the key that types it. The row of digits goes by place, since some layouts need Shift for a digit,
//! and so does a key that types a letter of another alphabet.

use egui::Key;
use macroquad::miniquad::KeyCode;

/// `typed` is what the stroke types, and `digit_row` is asked what the keys from 1 to 0 type.
pub(super) fn key_of(code: KeyCode, typed: Option<char>, digit_row: &[char]) -> Option<Key> {
    let name = format!("{code:?}");
    let by_place = match code {
        KeyCode::Apostrophe => Some(Key::Quote),
        KeyCode::GraveAccent => Some(Key::Backtick),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        // The two libraries name the rest alike, but for the prefixes of digits and of the keypad.
        _ => Key::from_name(&name.replace("Key", "").replace("Kp", "Numpad")),
    };
    let keeps_its_place =
        ["Key", "Kp", "Enter", "Tab", "Backspace"].iter().any(|start| name.starts_with(start));
    let by_sign = |sign: char| match digit_row.iter().position(|&other| other == sign) {
        Some(place) => Key::from_name(&((place + 1) % 10).to_string()),
        // Windows types Ctrl with a letter as a control character.
        None if ('\u{1}'..='\u{1a}').contains(&sign) => {
            Key::from_name(&char::from(b'@' + sign as u8).to_string())
        }
        None => Key::from_name(&sign.to_ascii_uppercase().to_string()),
    };
    typed.filter(|_| !keeps_its_place).and_then(by_sign).or(by_place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_types_nothing_goes_by_its_place() {
        let pairs = [
            (KeyCode::A, Key::A),
            (KeyCode::Key7, Key::Num7),
            (KeyCode::Kp7, Key::Num7),
            (KeyCode::KpEnter, Key::Enter),
            (KeyCode::KpAdd, Key::Plus),
            (KeyCode::Equal, Key::Equals),
            (KeyCode::Left, Key::ArrowLeft),
            (KeyCode::F5, Key::F5),
            (KeyCode::Escape, Key::Escape),
        ];
        for (code, key) in pairs {
            assert_eq!(key_of(code, None, &[]), Some(key));
        }
    }

    #[test]
    fn keys_are_what_the_layout_has_printed_on_them() {
        let french_x11 = Vec::from_iter("&é\"'(-è_çà".chars());
        for (layout, code, typed, digit_row, key) in [
            ("German", KeyCode::Y, 'z', &[][..], Key::Z),
            ("German, with Ctrl on Windows", KeyCode::Y, '\u{1a}', &[], Key::Z),
            ("German", KeyCode::Slash, '-', &[], Key::Minus),
            ("French", KeyCode::Q, 'a', &[], Key::A),
            ("French", KeyCode::Key6, '-', &[], Key::Num6),
            ("French", KeyCode::Unknown, 'é', &french_x11, Key::Num2),
            ("French", KeyCode::Minus, '-', &french_x11, Key::Num6),
            ("French", KeyCode::Unknown, 'à', &french_x11, Key::Num0),
            ("French, with Shift", KeyCode::Unknown, '1', &french_x11, Key::Num1),
            ("French", KeyCode::KpSubtract, '-', &french_x11, Key::Minus),
            ("Russian", KeyCode::F, 'а', &[], Key::F),
            ("any", KeyCode::Backspace, '\u{8}', &[], Key::Backspace),
            ("any", KeyCode::Enter, '\r', &[], Key::Enter),
        ] {
            assert_eq!(key_of(code, Some(typed), digit_row), Some(key), "{layout}: {typed:?}");
        }
    }
}
