//! Pictures side by side.

use crate::{Error, Picture, scene::Point, shapes};
use ninedots_walks::Grid;

/// The most dots on one sheet: 1,000 walks of 3×3.
const MOST_DOTS: usize = 9000;
/// The line between two pictures.
pub(crate) const GUTTER: f32 = 4.0;

/// Where pictures of one size go, row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) tile: Point,
    pub(crate) cols: usize,
    pub(crate) rows: usize,
}

impl Layout {
    /// The layout that is nearest to 4:3 in shape and leaves the fewest places empty.
    pub(crate) fn new(grid: Grid, has_captions: bool, count: usize) -> Result<Self, Error> {
        if !(1..=Sheet::capacity(grid)).contains(&count) {
            return Err(Error::Room { most: Sheet::capacity(grid) });
        }
        let tile = shapes::size(grid, has_captions);
        let with = |cols: usize| Self { tile, cols, rows: count.div_ceil(cols) };
        let flaw = |layout: &Self| {
            let ((width, height), places) = (layout.size(), layout.cols * layout.rows);
            (width / height * 0.75).max(height / width / 0.75)
                + 4.0 * (places - count) as f32 / count as f32
        };
        Ok((1..=count).map(with).min_by(|a, b| flaw(a).total_cmp(&flaw(b))).unwrap_or(with(1)))
    }

    pub(crate) fn size(&self) -> Point {
        let side = |count: usize, tile: f32| count as f32 * (tile + GUTTER) - GUTTER;
        (side(self.cols, self.tile.0), side(self.rows, self.tile.1))
    }
}

/// A contact sheet of pictures on the same grid.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(crate) pictures: Vec<Picture>,
    pub(crate) layout: Layout,
}

impl Sheet {
    /// The most pictures of this grid that fit one sheet.
    pub fn capacity(grid: Grid) -> usize {
        MOST_DOTS / grid.dots().max(9)
    }

    /// Lays the pictures out row by row.
    pub fn new(pictures: impl IntoIterator<Item = Picture>) -> Result<Self, Error> {
        // One past the most that any grid has room for is enough to refuse.
        let pictures: Vec<Picture> = pictures.into_iter().take(MOST_DOTS / 9 + 1).collect();
        let grid = pictures.first().map(|first| first.grid).unwrap_or_default();
        if pictures.iter().any(|picture| picture.grid != grid) {
            return Err(Error::MixedGrids);
        }
        let has_captions = pictures.iter().any(|picture| !picture.caption.is_empty());
        Ok(Self { layout: Layout::new(grid, has_captions, pictures.len())?, pictures })
    }

    pub(crate) fn of(picture: &Picture) -> Self {
        let tile = shapes::size(picture.grid, !picture.caption.is_empty());
        Self { pictures: vec![picture.clone()], layout: Layout { tile, cols: 1, rows: 1 } }
    }

    /// The sheet as a PNG file.
    #[cfg(feature = "raster")]
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let area = if self.pictures.len() > 1 { 12e6 } else { 2e6 };
        let mut canvas = crate::canvas::Canvas::new(self.layout, area, 2.0);
        canvas.draw(&self.pictures, f32::INFINITY)?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(canvas.pixels.as_flattened()));
        written.map_err(|error| Error::Encoding(error.to_string()))?;
        Ok(file)
    }
}
