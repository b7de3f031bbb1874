//! The editor's drafts.

use super::*;

#[test]
fn drafts_last_until_they_are_forgotten_and_the_latest_is_first() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let [fish, _, gate] = ["fish", "owl", "gate"].map(|name| begin_draft(&mut profile, name));
    drop(profile);

    let mut profile = open(&storage);
    profile.save_draft(draft(fish, "carp"));
    profile.save_draft(draft(gate, "arch"));
    profile.forget_draft(gate);
    drop(profile);
    let profile = open(&storage);
    assert_eq!(draft_names(&profile), ["carp", "owl"]);
    assert_eq!(profile.drafts()[0], draft(fish, "carp"));
}

#[test]
fn two_tabs_keep_two_drafts() {
    let storage = Memory::default();
    for (mut tab, name) in [(open(&storage), "fish"), (open(&storage), "owl")] {
        begin_draft(&mut tab, name);
    }
    assert_eq!(sorted_names(&storage), ["fish", "owl"]);
}

#[test]
fn no_tab_destroys_what_the_other_did_to_the_same_draft() {
    let cases: [(fn(&mut Profile, DraftId), &[&str]); 4] = [
        (|tab, id| tab.save_draft(draft(id, "fish")), &["carp"]),
        (|tab, id| tab.save_draft(draft(id, "carp")), &["carp"]),
        (|tab, id| tab.save_draft(draft(id, "eel")), &["carp", "eel"]),
        (|tab, id| tab.forget_draft(id), &["carp"]),
    ];
    for (case, (deed, left)) in cases.into_iter().enumerate() {
        // A draft that is forgotten after a refresh was seen as it is.
        for has_refreshed in [false, case < 3] {
            let storage = Memory::default();
            let id = begin_draft(&mut open(&storage), "fish");
            let mut stale = open(&storage);
            open(&storage).save_draft(draft(id, "carp"));
            if has_refreshed {
                stale.refresh();
            }
            deed(&mut stale, id);
            drop(stale);
            assert_eq!(sorted_names(&storage), left, "case {case}");
        }
    }
}

fn sorted_names(storage: &Memory) -> Vec<String> {
    let profile = open(storage);
    let mut names: Vec<_> = draft_names(&profile)
        .into_iter()
        .map(str::to_owned)
        .collect();
    names.sort();
    names
}
