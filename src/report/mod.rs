//! How are results told to people and to other programs?

mod picture;
mod svg;

pub use self::picture::Picture;
