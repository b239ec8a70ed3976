use super::*;
use crate::lab::raster::tests::shared_data;

fn assert_pass(cases: &[Case], data: &Path) {
    for &case in cases {
        let checks = run_case(case, SolverChoice::Cpu, data).unwrap().checks;
        assert!(checks.iter().all(Check::passes), "{}: {checks:#?}", case.0);
    }
}

#[test]
fn lakes_rest_and_the_published_benchmarks_are_met() {
    assert_pass(&CASES[..6], Path::new(""));
}

#[test]
fn steady_flows_are_those_of_the_textbooks() {
    assert_pass(&CASES[6..15], Path::new(""));
}

#[test]
fn waves_are_those_of_the_textbooks() {
    assert_pass(&CASES[15..], Path::new(""));
}

#[test]
fn measured_floods_are_met() {
    if let Some(folder) = shared_data() {
        assert_pass(&MEASURED_CASES, &folder);
    }
}
