//! The sheet as one SVG picture, as tall as it needs to be.

use super::{HOW_TO_LAY_OUT, faces, how_to_paint};
use crate::design::Design;
use crate::report::picture::{BLOCK_ROW, PieceRow};
use crate::report::svg::{SIDE, Svg};

/// The page is 190 mm wide when printed, which fits A4 and US Letter.
const PAGE_WIDTH: f32 = 718.0;
const MARGIN: f32 = 20.0;
const INNER_WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
const GUTTER: f32 = 16.0;

/// The size of a face in the painting list, and the room before it for the block's number.
const FACE_SCALE: f32 = 0.55;
const FACE_PITCH: f32 = (SIDE + 4.0) * FACE_SCALE;
const NUMBER_WIDTH: f32 = 26.0;

/// Cards are drawn large, unless it takes smaller ones to fit them in a page's worth of rows.
const LARGE_CARD: f32 = 0.6;
const SMALL_CARD: f32 = 0.3;
const CARD_ROWS: usize = 9;

/// A design for thousands of words would make a sheet that nobody prints.
const MOST_CARDS: usize = 60;

impl Design {
    /// The sheet as one SVG picture: the painting list, then a card for each of the first 60
    /// targets that the set spells. [`sheet_html`](Self::sheet_html) prints better.
    pub fn sheet(&self) -> String {
        let mut svg = Svg::default();
        let title = self.progress().to_string();
        svg.heading(MARGIN, MARGIN + 16.0, 18.0, INNER_WIDTH, &title);
        let top = section(&mut svg, MARGIN + 24.0, how_to_paint(self.painted()));
        let top = self.draw_painting_list(&mut svg, top);
        let top = section(&mut svg, top, HOW_TO_LAY_OUT);
        let bottom = self.draw_cards(&mut svg, top);
        svg.document(&title, PAGE_WIDTH, bottom + MARGIN / 2.0)
    }

    fn draw_painting_list(&self, svg: &mut Svg, top: f32) -> f32 {
        let most_faces = self.painted().iter().map(|block| faces(block).count()).max().unwrap_or(1);
        let across = most_faces.min(((INNER_WIDTH - NUMBER_WIDTH) / FACE_PITCH) as usize);
        let width = NUMBER_WIDTH + across as f32 * FACE_PITCH;
        let height = most_faces.div_ceil(across) as f32 * FACE_PITCH + 6.0;
        let grid = Grid { top, columns: columns_for(width), row_height: height };
        for (number, block) in self.painted().iter().enumerate() {
            let (left, top) = grid.corner(number);
            svg.note(left + NUMBER_WIDTH - 6.0, top + 23.0, 14.0, "end", &(number + 1).to_string());
            for (place, face) in faces(block).enumerate() {
                let x = left + NUMBER_WIDTH + (place % across) as f32 * FACE_PITCH;
                let y = top + (place / across) as f32 * FACE_PITCH;
                svg.at(x, y, FACE_SCALE, |svg| svg.block(number, face));
            }
        }
        grid.bottom(self.painted().len())
    }

    fn draw_cards(&self, svg: &mut Svg, top: f32) -> f32 {
        let cards: Vec<_> = self
            .cards()
            .take(MOST_CARDS)
            .map(|(text, layout)| (text, PieceRow::of_blocks(&layout, self.lettering())))
            .collect();
        let widest = cards.iter().map(|(_, row)| row.width()).fold(SIDE, f32::max);
        let [fewest, most] = [LARGE_CARD, SMALL_CARD].map(|scale| columns_for(widest * scale));
        let columns = cards.len().div_ceil(CARD_ROWS).clamp(fewest, most).min(5);
        let width = (INNER_WIDTH + GUTTER) / columns as f32 - GUTTER;
        let scale = (width / widest).min(LARGE_CARD);
        let grid = Grid { top, columns, row_height: 16.0 + BLOCK_ROW * scale + 8.0 };
        for (place, (text, row)) in cards.iter().enumerate() {
            let (left, top) = grid.corner(place);
            svg.heading(left, top + 11.0, 11.0, width, text);
            svg.at(left, top + 16.0, scale, |svg| row.draw(svg));
        }
        match self.progress().spelled - cards.len() {
            0 => grid.bottom(cards.len()),
            more => section(svg, grid.bottom(cards.len()), &format!("and {more} more")),
        }
    }
}

/// Draws a line of text, and gives the top of what follows.
fn section(svg: &mut Svg, top: f32, text: &str) -> f32 {
    svg.note(MARGIN, top + 20.0, 13.0, "start", text);
    top + 30.0
}

/// How many things of this width fit across the page.
fn columns_for(width: f32) -> usize {
    (((INNER_WIDTH + GUTTER) / (width + GUTTER)) as usize).max(1)
}

/// Cells of one size, filled row by row.
struct Grid {
    top: f32,
    columns: usize,
    row_height: f32,
}

impl Grid {
    fn corner(&self, cell: usize) -> (f32, f32) {
        let left = (cell % self.columns) as f32 * (INNER_WIDTH + GUTTER) / self.columns as f32;
        (MARGIN + left, self.top + (cell / self.columns) as f32 * self.row_height)
    }

    fn bottom(&self, cells: usize) -> f32 {
        self.top + cells.div_ceil(self.columns) as f32 * self.row_height
    }
}
