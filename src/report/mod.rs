//! Results as people and programs get them: fields, JSON, explanations and pictures.

mod blocks;
mod design;
mod equation;
mod field;
mod group;
pub(crate) mod json;
mod ours;
mod phrase;
mod picture;
mod puzzles;
mod record;
mod sheet;
mod svg;
mod verdict;

pub use self::blocks::Message;
pub use self::field::{Field, HookList, Value, one_line};
pub use self::group::Group;
pub use self::ours::is_our_picture;
pub use self::picture::Picture;
pub use self::puzzles::{NumberRecord, ScoreRecord, percent};
pub use self::record::{Describe, Record, RecordWriter};
pub use self::verdict::Verdict;
