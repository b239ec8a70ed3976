//! Turns the bytes of a user's file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file that was saved as UTF-8, UTF-16 or in one of Windows' code pages.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"nl"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for text in ["’s-Gravenzande – kërk €", "Café", "a\u{a0}= 1", "Größe", "Ærø 5 m³"] {
            let marked = format!("\u{feff}{text}");
            let utf16 = |bytes_of: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes_of).collect();
            let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
            let forms: [Vec<u8>; 5] = [
                text.into(),
                marked.clone().into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
                windows,
            ];
            for bytes in forms {
                assert_eq!(decode_text(&bytes), text);
            }
        }
    }
}
