//! `generate`, and what the other commands make of its levels.

use crate::tool::Folder;

#[test]
fn a_generated_level_passes_check_without_a_warning() {
    for number in [1, u32::MAX] {
        let (empty, command) = (Folder::with(&[]), format!("generate {number}"));
        let run = empty.run(&command);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        assert_eq!(empty.json(&command)[0]["level"], run.stdout);
        let checked = Folder::with(&[("road.ron", &run.stdout)]).json("check road.ron");
        assert_eq!(checked[0]["ok"], true);
    }
}

#[test]
fn a_number_that_is_not_on_the_road_is_told_the_range() {
    let run = Folder::with(&[]).run("generate 0");
    assert!(run.stderr.contains("numbered from 1 to 4294967295"));
}
