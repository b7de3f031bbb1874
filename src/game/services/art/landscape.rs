//! The painted handscroll, and the piece of a landscape that lies under a board.

use std::sync::LazyLock;

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    prelude::*,
};
use image::{ImageError, ImageFormat, RgbImage, imageops::crop_imm};
use serde::Deserialize;

use super::backdrop::Scenery;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<WholePanel>()
        .register_asset_loader(PanelLoader);
}

/// A chapter's panel of the handscroll, in pixels.
pub const PANEL: Vec2 = Vec2::new(3600.0, 1080.0);
/// How much of a panel a level's piece shows, whatever its shape.
const PIECE: Vec2 = Vec2::new(690.0, 460.0);
/// How much of a panel is kept for a piece, which is enough for all but the narrowest shapes.
const CUTTING: Vec2 = Vec2::new(1080.0, 900.0);

/// Where a level is on its panel, as fractions of that.
#[derive(Clone, Copy, Deserialize)]
pub struct Site {
    pub stop: (f32, f32),
    /// What is painted beside the stop, for the level to uncover.
    pub subject: (f32, f32),
}

static SITES: LazyLock<Vec<Vec<Site>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/map/stops.ron"))
        .expect("the map's stops are valid RON")
});

/// Going round after the panel's last.
pub fn site(scenery: Scenery, place: usize) -> Site {
    let sites = &SITES[scenery.0];
    sites[place % sites.len()]
}

pub fn panel_path(scenery: Scenery) -> String {
    format!("map/{}.jpg", scenery.0)
}

/// What lies under a board: the surroundings of one subject.
#[derive(Clone, Copy)]
pub struct Piece {
    pub scenery: Scenery,
    pub place: usize,
}

impl Piece {
    fn subject(self) -> Vec2 {
        Vec2::from(site(self.scenery, self.place).subject) * PANEL
    }

    /// Where its cutting begins on the panel.
    fn corner(self) -> Vec2 {
        (self.subject() - CUTTING / 2.0)
            .clamp(Vec2::ZERO, PANEL - CUTTING)
            .round()
    }

    /// The cutting, which takes a quarter of the panel's memory.
    pub fn cut(self, panel: &WholePanel) -> Image {
        let (corner, size) = (self.corner().as_uvec2(), CUTTING.as_uvec2());
        let cutting = crop_imm(&panel.0, corner.x, corner.y, size.x, size.y).to_image();
        Image::from_dynamic(cutting.into(), true, RenderAssetUsages::RENDER_WORLD)
    }

    /// The pixels of its cutting that fill a frame of this size.
    pub fn crop(self, frame: Vec2) -> Rect {
        let frame = frame.max(Vec2::ONE);
        let scale = (PIECE.element_product() / frame.element_product()).sqrt();
        let half = (frame * scale.min((CUTTING / frame).min_element())).min(CUTTING) / 2.0;
        let centre = self.subject() - self.corner();
        Rect::from_center_half_size(centre.clamp(half, CUTTING - half), half)
    }
}

/// A panel to cut pieces from. It never goes to the GPU.
#[derive(Asset, TypePath)]
pub struct WholePanel(RgbImage);

#[derive(TypePath)]
struct PanelLoader;

impl AssetLoader for PanelLoader {
    type Asset = WholePanel;
    type Settings = ();
    type Error = ImageError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<WholePanel, ImageError> {
        let mut file = Vec::new();
        reader.read_to_end(&mut file).await?;
        let panel = image::load_from_memory_with_format(&file, ImageFormat::Jpeg)?;
        Ok(WholePanel(panel.into_rgb8()))
    }
}

#[test]
fn every_piece_shows_its_subject_from_within_its_cutting() {
    let frames = [(3.0, 2.0), (2.0, 3.0), (60.0, 1.0), (1.0, 60.0)].map(Vec2::from);
    for (scenery, sites) in SITES.iter().enumerate() {
        for place in 0..sites.len() {
            let scenery = Scenery(scenery);
            let piece = Piece { scenery, place };
            assert!((piece.corner() + CUTTING).cmple(PANEL).all());
            for crop in frames.map(|it| piece.crop(it * 100.0)) {
                assert!(crop.min.cmpge(Vec2::splat(-0.01)).all(), "{crop:?}");
                assert!(crop.max.cmple(CUTTING + 0.01).all(), "{crop:?}");
                assert!(crop.contains(piece.subject() - piece.corner()), "{crop:?}");
            }
        }
    }
}
