//! The computer's part in court: it answers events and appoints governors by what each is worth to it.

mod worth;

use super::Planner;
use crate::game::{Command, CourtCommand, Difficulty, Season};
pub(super) use worth::Scales;

/// How long a governor is reckoned to serve, in turns.
const TERM: i32 = 24;

pub fn play(planner: &mut Planner) {
    answer(planner);
    while let Some(command) = best_appointment(planner) {
        if !planner.give(Command::Court(command)) {
            break;
        }
    }
}

fn answer(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let Some(card) = view.card(me) else { return };
    let scales = Scales::new(view, planner.policy.minds_water());
    let command = |index| Command::Court(CourtCommand::Answer(index));
    let open = (0..card.answers.len()).filter(|&index| view.check(me, &command(index)).is_ok());
    if let Some(best) = open.max_by_key(|&index| scales.consequences(&card.answers[index].consequences)) {
        planner.give(command(best));
    }
}

/// The appointment that gains most, if any gains. An easy rival never replaces a governor.
fn best_appointment(planner: &Planner) -> Option<CourtCommand> {
    let (view, me) = (&planner.view, planner.view.viewer());
    let house = view.house(me);
    // Candidates change once a year, and so does the case for replacing anyone.
    let may_replace = planner.difficulty > Difficulty::Easy && view.turn().season() == Season::Spring;
    let towns: Vec<_> =
        view.governable(me).filter(|it| may_replace || !house.governors.contains_key(it)).collect();
    if towns.is_empty() || house.candidates.is_empty() {
        return None;
    }
    let scales = &Scales::new(view, planner.policy.minds_water());
    let offers = towns.into_iter().flat_map(|town| {
        let forgone = match house.governors.get(&town) {
            Some(governor) => {
                scales.person(governor, Some(town), TERM) + scales.goods(view.pension(me, town))
            }
            None => scales.goods(view.stipend(town)) * TERM,
        };
        house.candidates.iter().enumerate().map(move |(candidate, person)| {
            (scales.person(person, Some(town), TERM) - forgone, CourtCommand::Appoint { town, candidate })
        })
    });
    let allowed =
        offers.filter(|(gain, it)| *gain > 0 && view.check(me, &Command::Court(it.clone())).is_ok());
    allowed.max_by_key(|&(gain, _)| gain).map(|(_, command)| command)
}
