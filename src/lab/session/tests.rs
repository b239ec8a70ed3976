use std::path::Path;

use super::*;
use crate::grid::Pos;
use crate::lab::picture::{Scale, View, Viewport};
use crate::lab::scene::Brush;
use crate::mapgen::{MapSettings, MapSize, MapType, Tribe};
use crate::water::SolverChoice;

const ALONE: Solvers = Solvers { first: SolverChoice::Cpu, rival: None };

/// A session on the weir, which lasts 5400 s.
fn weir() -> Session {
    Session::open(Source::named(Path::new("weir")).unwrap(), Overrides::default(), ALONE).unwrap()
}

fn ask(session: &mut Session, request: Request) {
    session.handle(request).unwrap();
    session.work(0.0, || true).unwrap();
}

fn play_until(session: &mut Session, time_s: f64) {
    ask(session, Request::Speed(1.0));
    ask(session, Request::Play);
    session.work(time_s - session.cursor_s, || true).unwrap();
    ask(session, Request::Pause);
}

fn mound(x: i32) -> Request {
    Request::Edit(Edit::Ground(Brush { centre: Pos::new(x, 8), radius: 3 }, 1.0), x as u64)
}

fn hash(session: &mut Session) -> u64 {
    session.lanes[0].run.field().unwrap().state_hash()
}

#[test]
fn scrubbing_shows_the_past_and_playing_returns_to_the_present() {
    let mut session = weir();
    play_until(&mut session, 900.0);
    let present = session.status().unwrap().shown;
    ask(&mut session, Request::Seek(300.0));
    let status = session.status().unwrap();
    assert!(status.reviewing && (250.0..=300.0).contains(&status.shown.time_s));
    assert!(status.shown.volumes.present < 0.7 * present.volumes.present);

    ask(&mut session, Request::Step);
    assert!((300.0..350.0).contains(&session.status().unwrap().shown.time_s));
    play_until(&mut session, 1000.0);
    let status = session.status().unwrap();
    assert!(!status.reviewing && status.shown.time_s >= 1000.0);
}

#[test]
fn an_edit_in_the_past_gives_what_it_would_have_given_then() {
    let (mut wiser, mut direct) = (weir(), weir());
    for session in [&mut wiser, &mut direct] {
        play_until(session, 200.0);
        ask(session, mound(5));
    }
    play_until(&mut wiser, 700.0);
    ask(&mut wiser, mound(15));
    ask(&mut wiser, Request::Seek(500.0));
    let then_s = wiser.status().unwrap().shown.time_s;
    ask(&mut wiser, mound(10));

    play_until(&mut direct, then_s - 1e-6);
    ask(&mut direct, mound(10));
    for session in [&mut wiser, &mut direct] {
        assert_eq!(session.live_s(), then_s);
        play_until(session, 800.0);
    }
    assert_eq!(hash(&mut wiser), hash(&mut direct));
}

#[test]
fn a_restart_keeps_the_edits_and_opening_again_drops_them() {
    let mut session = weir();
    let bare = hash(&mut session);
    ask(&mut session, mound(10));
    let with_mound = hash(&mut session);

    ask(&mut session, Request::Open(Source::named(Path::new("weir")).unwrap(), Overrides::default()));
    assert_eq!(hash(&mut session), bare);
    play_until(&mut session, 300.0);
    ask(&mut session, mound(10));
    ask(&mut session, Request::Restart);
    assert_eq!((hash(&mut session), session.live_s()), (with_mound, 0.0));
}

#[test]
fn undo_takes_back_a_stroke_and_redo_makes_it_again() {
    let (mut session, mut bare) = (weir(), weir());
    play_until(&mut bare, 200.0);
    play_until(&mut session, 200.0);
    ask(&mut session, mound(5));
    ask(&mut session, mound(5));
    let with_mound = hash(&mut session);
    play_until(&mut session, 400.0);
    assert!(session.status().unwrap().is_unsaved);

    ask(&mut session, Request::Undo);
    let status = session.status().unwrap();
    assert_eq!((hash(&mut session), status.can_undo, status.can_redo), (hash(&mut bare), false, true));
    ask(&mut session, Request::Redo);
    assert_eq!(hash(&mut session), with_mound);
}

#[test]
fn a_saved_scene_opens_with_what_was_painted() {
    let (mut session, folder) = (weir(), tempfile::tempdir().unwrap());
    ask(&mut session, mound(5));
    ask(&mut session, Request::Export(Export::Scene(folder.path().into())));
    assert!(!session.status().unwrap().is_unsaved);
    let painted = hash(&mut session);
    let saved = Source::SceneFile(folder.path().join("scene.toml"));
    ask(&mut session, Request::Open(saved, Overrides::default()));
    assert_eq!(hash(&mut session), painted);
}

#[test]
fn a_second_solver_joins_the_run_where_it_is() {
    let mut session = weir();
    play_until(&mut session, 300.0);
    let before = (hash(&mut session), session.live_s());
    ask(&mut session, Request::Solve(Solvers { rival: Some(SolverChoice::Reference), ..ALONE }));
    assert_eq!((hash(&mut session), session.live_s()), before);
    play_until(&mut session, 400.0);
    assert_eq!(session.status().unwrap().rival.unwrap().differing_cells, 0);
}

#[test]
fn it_stops_at_the_end_and_runs_on_when_asked() {
    let mut session = weir();
    ask(&mut session, Request::Speed(f64::INFINITY));
    ask(&mut session, Request::Play);
    session.work(0.02, || true).unwrap();
    assert_eq!((session.live_s(), session.is_active()), (5400.0, false));
    play_until(&mut session, 5500.0);
    assert!((5500.0..5600.0).contains(&session.live_s()));
}

#[test]
fn a_file_that_fails_to_open_loses_nothing() {
    let mut session = weir();
    play_until(&mut session, 300.0);
    let before = hash(&mut session);
    assert!(
        session.handle(Request::Open(Source::SceneFile("absent.toml".into()), Overrides::default())).is_err()
    );
    assert_eq!(hash(&mut session), before);
}

#[test]
fn rivals_agree_through_edits_and_a_real_difference_shows() {
    let mut session = weir();
    ask(&mut session, Request::Solve(Solvers { rival: Some(SolverChoice::Reference), ..ALONE }));
    play_until(&mut session, 100.0);
    ask(&mut session, mound(5));
    play_until(&mut session, 200.0);
    assert_eq!(session.status().unwrap().rival.unwrap().differing_cells, 0);

    session.lanes[1].run.edit(&[Edit::Water(Brush { centre: Pos::new(0, 0), radius: 0 }, 0.5)]).unwrap();
    let rival = session.status().unwrap().rival.unwrap();
    assert_eq!((rival.differing_cells, rival.difference.samples[Pos::new(0, 0)].depth_m), (1, 0.5));
}

#[test]
fn every_type_of_map_runs_and_every_view_exports() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, view) in MapType::ALL.into_iter().zip(View::ALL.into_iter().cycle()) {
        let settings = MapSettings::new(MapSize::Tiny, kind, 3, vec![Tribe::Bardur]);
        let mut session = Session::open(Source::Generated(settings), Overrides::default(), ALONE).unwrap();
        play_until(&mut session, 600.0);
        let shown = session.status().unwrap().shown;
        assert!(shown.volumes.error == 0 && shown.volumes.added > 0.0, "{kind}: {:?}", shown.volumes);

        let path = folder.path().join(format!("{kind}.png"));
        let viewport = Viewport::fitting(&shown.frame, [300.0, 200.0]);
        ask(
            &mut session,
            Request::Export(Export::Picture(path.clone(), viewport, Scale::new(view).holding(&shown))),
        );
        assert!(std::fs::metadata(path).unwrap().len() > 10_000);
    }
}
