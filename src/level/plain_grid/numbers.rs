//! Grids that give each kind of tile a number.

use std::collections::BTreeMap;

use super::cells::{GridCell, whole_number};
use crate::level::Paint;
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::Fault;
use crate::level::errors::wording::quoted;

/// Letters come first, because a layout of `0` and `1` looks like a shape.
const SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Whether a grid is all numbers, of which some are too long to be symbols.
pub(super) fn are_kinds(cells: &[&GridCell]) -> bool {
    let is_number = |it: &GridCell| whole_number(&it.text).is_some_and(|number| number >= -1);
    let is_understood = |it: &&GridCell| it.is_gap() || it.text == "#" || is_number(it);
    cells.iter().all(is_understood) && cells.iter().any(|it| it.text.len() > 1)
}

/// What each number stands for. `0` is a gap, unless the grid has a mark for those.
pub(super) fn paints<'a>(cells: &[&'a GridCell]) -> Result<BTreeMap<&'a str, Paint>, Fault> {
    let mut paints = BTreeMap::from([("-1", Paint::Wall), ("#", Paint::Wall)]);
    if !cells.iter().any(|it| it.is_gap() && !it.is_blank()) {
        paints.insert("0", Paint::Gap);
    }
    let mut tiles = cells.to_vec();
    tiles.retain(|it| !it.is_gap() && !paints.contains_key(it.text.as_str()));
    tiles.sort_by_key(|it| whole_number(&it.text));
    let kinds: Vec<&[&GridCell]> = tiles.chunk_by(|a, b| a.text == b.text).collect();
    if let [only] = kinds[..] {
        paints.insert(&only[0].text, Paint::Dealt);
        return Ok(paints);
    }
    if let Some(odd) = kinds.iter().find(|it| it.len() % 2 == 1) {
        let cause = phrase!(
            "unpaired-number",
            "{number} is on an odd number of tiles, so one of them has no twin",
            number = quoted(&odd[0].text)
        );
        let fix = phrase!("unpaired-number-fix", "add one more, or make one a gap");
        return Err(Fault::new(&odd[0].span, cause, fix));
    }
    if let Some(beyond) = kinds.get(SYMBOLS.len()) {
        let cause = phrase!(
            "many-numbers",
            "the grid has {count} kinds of tile, which is over the limit of {most}",
            count = kinds.len(),
            most = SYMBOLS.len()
        );
        let fix = phrase!("many-numbers-fix", "give some kinds the same number");
        return Err(Fault::new(&beyond[0].span, cause, fix));
    }
    let symbols = SYMBOLS.chars().filter_map(Paint::from_char);
    paints.extend(kinds.iter().map(|it| it[0].text.as_str()).zip(symbols));
    Ok(paints)
}
