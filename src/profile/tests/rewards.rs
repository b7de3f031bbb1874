//! What stars, dailies and stages earn.

use super::*;
use crate::level::TileSet;
use crate::profile::{LineStyle, Price, Reward, Settings, Standing, TileBack};
use crate::round::Request;
use crate::rules::ShortestWin;
use crate::rules::pieces::at_once;

#[test]
fn the_ladder_rises_and_the_campaign_has_the_stars_for_it() {
    let stars = 3 * BUILT_IN.shelf(Shelf::Campaign).len() as u32;
    let rungs: Vec<u32> = (Reward::LADDER.into_iter())
        .filter_map(|(price, _)| match price {
            Price::Stars(stars) => Some(stars),
            Price::Dailies(_) | Price::Stages(_) => None,
        })
        .collect();
    assert!(rungs.is_sorted_by(|lower, higher| lower < higher));
    assert!(rungs.iter().all(|rung| (1..=stars).contains(rung)));
}

#[test]
fn somebody_who_never_hurries_earns_every_star_and_every_treasure() {
    let mut profile = open(&Memory::default());
    let dailies = (1..=3).map(|number| Round::daily(day(number)).unwrap());
    for mut round in (shipped(Shelf::Campaign).iter().map(in_campaign)).chain(dailies) {
        if round.can_relax() {
            round = relaxed(round);
        }
        // A hint keeps a board winnable, but need not win it within par.
        let (level, id) = (round.level().clone(), profile.begin(&round));
        let solution = match level.par_moves() {
            Some(par) => {
                let search = ShortestWin::search(round.board(), level.rules(), par as usize);
                at_once(search).best().unwrap().to_vec()
            }
            None => level.deal(round.seed()).unwrap().solution,
        };
        for (minute, pair) in (1..).zip(solution) {
            round.act(minute * 60_000, Request::Match(pair)).unwrap();
        }
        assert_eq!(profile.finish(id, &round, day(3)).stars, 3, "{level:?}");
    }
    let mut stage = Round::arcade(1).unwrap();
    for _ in 0..3 {
        stage.allow_more_time();
        let next = play(&mut profile, stage, 10_000).next_stage.unwrap();
        stage = profile.resume(next).unwrap().0;
    }

    let records = profile.records();
    let standing = records.standing(records.total_stars(BUILT_IN.shelf(Shelf::Campaign)));
    assert_eq!(standing.stars, 360);
    assert!(Reward::LADDER.iter().all(|it| standing.has_earned(it.1)));
}

#[test]
fn no_treasure_costs_more_than_when_it_was_first_offered() {
    let backdrops = (1..).map(Reward::Backdrop);
    let backdrops = [12, 30, 40, 60, 80, 102, 114, 140, 154]
        .into_iter()
        .zip(backdrops);
    let others = [
        (5, Reward::Back(TileBack::Porcelain)),
        (20, Reward::Line(LineStyle::Jade)),
        (50, Reward::Back(TileBack::Cinnabar)),
        (70, Reward::Line(LineStyle::Blossom)),
        (90, Reward::Tiles(TileSet::Festival)),
        (126, Reward::Line(LineStyle::Starlight)),
        (168, Reward::Back(TileBack::Gold)),
    ];
    for (stars, reward) in backdrops.chain(others) {
        let standing = Standing {
            stars,
            ..Standing::default()
        };
        assert!(standing.has_earned(reward), "{reward:?}");
    }
}

#[test]
fn the_defaults_are_free_and_every_other_look_is_on_the_ladder_once() {
    let settings = Settings::default();
    let free: Vec<_> = [
        Reward::Back(settings.tile_back),
        Reward::Line(settings.line_style),
        Reward::Backdrop(0),
    ]
    .into_iter()
    .chain(TileSet::FREE.map(Reward::Tiles))
    .collect();
    let all: Vec<_> = (TileBack::ALL.map(Reward::Back).into_iter())
        .chain(LineStyle::ALL.map(Reward::Line))
        .chain((0..=Settings::LAST_BACKDROP).map(Reward::Backdrop))
        .chain(TileSet::ALL.map(Reward::Tiles))
        .collect();
    assert_eq!(all.len(), free.len() + Reward::LADDER.len());
    for reward in all {
        assert_eq!(
            Standing::default().has_earned(reward),
            free.contains(&reward),
            "{reward:?}"
        );
    }
}

#[test]
fn a_backdrop_that_does_not_exist_is_not_chosen() {
    let mut profile = open(&Memory::default());
    for (chosen, kept) in [(0, Some(0)), (9, Some(9)), (10, None)] {
        profile.change_settings(|settings| settings.backdrop = Some(chosen));
        assert_eq!(profile.settings().backdrop, kept);
    }
}
