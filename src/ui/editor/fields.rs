//! The small fields that the editor's forms are made of.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Button, ComboBox, DragValue, RichText, TextEdit, Ui};

use crate::game::Season;
use crate::game::scenario::{Date, limits};
use crate::language::{say, typed_number};
use crate::text::{capitalised, metres};
use crate::ui::palette::{CREAM, INK_FAINT, INK_SOFT};

/// No text of a scenario needs more letters.
const LONGEST_TEXT: usize = 2000;

pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().color(INK_SOFT)).wrap());
}

/// A field with its name before it.
pub fn row<R>(ui: &mut Ui, name: impl Into<String>, field: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(name.into());
        field(ui)
    });
    row.inner
}

pub fn line(ui: &mut Ui, text: &mut String) -> bool {
    ui.add(TextEdit::singleline(text).char_limit(LONGEST_TEXT).desired_width(f32::INFINITY)).changed()
}

pub fn paragraph(ui: &mut Ui, text: &mut String) {
    ui.add(TextEdit::multiline(text).char_limit(LONGEST_TEXT).desired_rows(2).desired_width(f32::INFINITY));
}

/// A number that a file has out of range stays until it is changed.
pub fn number<T: Numeric>(ui: &mut Ui, value: &mut T, range: RangeInclusive<T>) -> egui::Response {
    ui.add(
        DragValue::new(value)
            .range(range)
            .clamp_existing_to_range(false)
            .speed(0.3)
            .update_while_editing(false),
    )
}

/// Centimetres, shown and typed in metres.
pub fn height<T: Numeric>(ui: &mut Ui, cm: &mut T, range: RangeInclusive<T>) {
    let field =
        DragValue::new(cm).range(range).clamp_existing_to_range(false).speed(2.0).update_while_editing(false);
    let typed = |text: &str| Some((typed_number(text.trim().trim_end_matches('m'))? * 100.0).round());
    ui.add(field.custom_formatter(|cm, _| metres(cm as i32)).custom_parser(typed));
}

/// One of some values, from a list that drops down.
pub fn one_of<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    let list = ComboBox::from_id_salt(ui.next_auto_id()).width(70.0).height(420.0);
    list.selected_text(capitalised(name(chosen))).show_ui(ui, |ui| {
        for option in options {
            let name = capitalised(name(&option));
            ui.selectable_value(chosen, option, name);
        }
    });
}

pub fn date(ui: &mut Ui, (season, year): &mut Date) {
    one_of(ui, season, Season::ALL, Season::to_string);
    number(ui, year, limits::YEARS);
}

/// Each entry in a box of its own with a button that removes it, and a button that adds one, if `new` has one.
pub fn list<T>(
    ui: &mut Ui,
    entries: &mut Vec<T>,
    (add, new): (String, Option<T>),
    mut form: impl FnMut(&mut Ui, usize, &mut T),
) {
    // Less the box's margins and the button.
    let (mut removed, width) = (None, ui.available_width() - 58.0);
    for (index, entry) in entries.iter_mut().enumerate() {
        let frame = egui::Frame::new().fill(CREAM).stroke((1.0, INK_FAINT)).corner_radius(5).inner_margin(5);
        let boxed = |ui: &mut Ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    form(ui, index, entry);
                });
                let remove = ui.add(Button::new("×").small()).on_hover_text(say!("editor-remove"));
                removed = removed.or(remove.clicked().then_some(index));
            });
        };
        ui.push_id((&add, index), |ui| frame.show(ui, boxed));
    }
    removed.into_iter().for_each(|index| _ = entries.remove(index));
    if ui.add_enabled(new.is_some(), Button::new(add).small()).clicked() {
        entries.extend(new);
    }
}

/// How many there are of each kind in a list.
pub fn counts<T: Copy + PartialEq + ToString>(ui: &mut Ui, members: &mut Vec<T>, kinds: &[T]) {
    egui::Grid::new(ui.next_auto_id()).min_col_width(0.0).show(ui, |ui| {
        for (index, &kind) in kinds.iter().enumerate() {
            let before = members.iter().filter(|&&it| it == kind).count();
            let mut count = before;
            number(ui, &mut count, 0..=limits::UNITS);
            ui.label(capitalised(kind.to_string()));
            if count != before {
                members.retain(|&it| it != kind);
                members.extend(std::iter::repeat_n(kind, count));
            }
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
}

/// Some of the towns, in the order in which they were ticked.
pub fn towns(ui: &mut Ui, chosen: &mut Vec<String>, towns: &[String]) {
    let strays = Vec::from_iter(chosen.iter().filter(|name| !towns.contains(name)).cloned());
    ui.horizontal_wrapped(|ui| {
        for name in towns.iter().chain(&strays) {
            if ui.checkbox(&mut chosen.contains(name), name).changed()
                && chosen.extract_if(.., |it| it == name).count() == 0
            {
                chosen.push(name.clone());
            }
        }
    });
}
