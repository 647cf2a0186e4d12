//! How a word list is to be read, as options.

use super::super::message::{About, Result};
use super::super::spec::{Choice, Kind};
use super::super::value::{Given, OptionValue};
use crate::dictionary::{AUTO_TILES, Column, Encoding, Format, ListOptions, ListProblem};
use crate::tiles::TileSet;

options! {
    /// How to read a word list, where its text does not show it.
    pub struct ReadOptions under "Dictionary" {
        /// The tile set, by name or as a file; auto takes the list's own letters [default: the
        /// index's own, or english]
        pub tiles: Option<TileChoice> = "NAME|FILE",
        /// The form of a word list, where its text does not show it
        pub format: Option<Format> = "FORMAT",
        /// The encoding of a word list that is not UTF-8, such as latin1
        pub encoding: Option<Encoding> = "ENCODING",
        /// The column that holds the words, by its heading or its number from 1
        pub column: Option<Column> = "N|NAME",
        /// Pass over this many lines at the top of a list
        pub skip: Option<usize> = "N",
    }
}

/// The tile set that a list is read with.
#[derive(Clone, Debug, PartialEq)]
pub enum TileChoice {
    /// A built-in set, [`AUTO_TILES`], or a file where files can be read.
    Named(String),
    /// One that is already read.
    Set(TileSet),
}

impl ReadOptions {
    /// What `Dictionary::load` and its like take. A tile set's file is read here.
    pub fn list_options(&self) -> Result<ListOptions> {
        let tiles = match &self.tiles {
            Some(TileChoice::Set(tiles)) => Some(tiles.clone()),
            #[cfg(feature = "files")]
            Some(TileChoice::Named(name)) if name != AUTO_TILES => {
                Some(TileSet::load(name).about("tiles")?)
            }
            #[cfg(not(feature = "files"))]
            Some(TileChoice::Named(name)) if name != AUTO_TILES => {
                Some(TileSet::named(name).about("tiles")?)
            }
            _ => None,
        };
        Ok(ListOptions {
            auto_tiles: tiles.is_none() && self.tiles.is_some(),
            tiles,
            format: self.format,
            encoding: self.encoding,
            column: self.column.clone(),
            skip: self.skip,
            ..ListOptions::default()
        })
    }
}

impl OptionValue for TileChoice {
    const KIND: Kind = Kind::Tiles;

    fn read(given: &Given) -> Result<Self, String> {
        match given {
            Given::Tiles(tiles) => Ok(Self::Set(tiles.clone())),
            name => Ok(Self::Named(name.text()?.into())),
        }
    }

    fn given(&self) -> Given {
        match self {
            Self::Named(name) => name.as_str().into(),
            Self::Set(tiles) => tiles.given(),
        }
    }

    fn choices() -> Vec<Choice> {
        choices(TileSet::names().chain([AUTO_TILES]))
    }
}

fn choices(names: impl Iterator<Item = &'static str>) -> Vec<Choice> {
    names.map(|name| Choice { name, help: None }).collect()
}

macro_rules! parsed_values {
    ($($type:ty: $kind:ident, $names:expr;)*) => {$(
        impl OptionValue for $type {
            const KIND: Kind = Kind::$kind;

            fn read(given: &Given) -> Result<Self, String> {
                given.text()?.parse().map_err(|problem: ListProblem| problem.to_string())
            }

            fn given(&self) -> Given {
                Given::Text(self.to_string())
            }

            fn choices() -> Vec<Choice> {
                choices($names.into_iter())
            }
        }
    )*};
}

parsed_values! {
    Format: Choice, Format::names();
    Encoding: Text, [];
    Column: Text, [];
}
