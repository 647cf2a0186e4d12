//! The job `blocks`: the words, phrases, texts or bare arrangements of letter blocks and dice.

use std::sync::Arc;

use super::cursor::{Cursor, Shape};
use super::drawing::Drawing;
use super::generator::{Counting, Generating};
use super::layouts::{ArrangementRow, BlockSet, TextRow, pieces};
use super::listed::{self, Listed};
use super::listing::Listing;
use super::message::{About, Notice, RequestError, Result, counted, ensure};
use super::options::Present;
use super::phrases::{self, MessageOptions, PhraseOptions, Setting};
use super::record::Row;
use super::session::{Job, Session};
use super::turns::TurnOptions;
use super::value::File;
use super::words::{self, Drawn, Style};
use crate::dictionary::Dictionary;
use crate::report::{Field, Message};
use crate::search::blocks::{
    Blocks, BlocksError, Generation, Lettering, MAX_ARRANGEMENTS, Respeller, Rule,
};
use crate::search::phrase::{PhraseQuery, Phrases};
use crate::search::{Found, Pattern, Query, Search, Sort};
use crate::tiles::TileSet;

/// The options that say what the blocks are and how they stand, whatever is asked of them.
#[rustfmt::skip]
const ABOUT_BLOCKS: &[&str] = &[
    "input", "file", "in_order", "turn", "quarter_turns", "turn_table", "lettering", "tiles",
    "exact", "count", "all", "names", "probability_blanks",
];

/// The options that allow respellings.
const RESPELLING: &[&str] = &["sounds", "loose", "rule", "rules"];

options! {
    /// Asks what letter blocks or dice can spell.
    pub struct BlocksRequest {
        /// The faces of each block, as NHLW, or as AB(QU). ? is a wild face, and - an empty one
        pub input: Vec<String> = "BLOCK",
        /// A file with one block a line
        pub file: Option<File> = "FILE",
        /// The blocks stay in place, as on a word lock or a rod
        pub in_order: bool,
        /// Say how to lay the blocks out to show a text, or why they cannot
        pub spell: Vec<String> = "TEXT",
        /// The same for each line of a file
        pub spell_file: Vec<File> = "FILE",
        /// List every distinct arrangement, word or not
        pub arrangements: bool,
        /// Find words by trying every arrangement in the FST: the same results, far more slowly
        pub generate: bool,
        /// Other ways to spell a word
        pub spelling: SpellingOptions,
        /// How the blocks may be turned
        pub turns: TurnOptions,
        /// Messages and sayings
        pub messages: MessageOptions,
        /// Several words at once
        pub phrase: PhraseOptions,
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

options! {
    /// Other ways than the dictionary's to spell a word.
    pub struct SpellingOptions under "Respellings" {
        /// Also allow respellings that sound right, such as KOOL, SNO and GR8
        pub sounds: bool,
        /// Also allow loose spellings by six rules, such as NOVL for novel
        pub loose: bool,
        /// A rule of your own, such as 'ph=>f'
        pub rule: Vec<String> = "REGEX=>TEXT",
        /// A file with one rule a line
        pub rules: Vec<File> = "FILE",
        /// List only the respellings
        pub respelled_only: bool,
    }
}

impl Job for BlocksRequest {
    const NAME: &str = "blocks";
    const HELP: &str = "Words that letter blocks or dice can spell";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let present = Present::of(self);
        present.excludes("input", &["file"])?;
        present
            .allows("arrangements", &[ABOUT_BLOCKS, &["min", "max", "length", "limit", "sort"]])?;
        for option in ["spell", "spell_file"] {
            let about_texts = &["spell", "spell_file", "offensive"];
            present.allows(option, &[ABOUT_BLOCKS, RESPELLING, about_texts])?;
        }
        let MessageOptions { phrases, sayings, ref theme, near, .. } = self.messages;
        let tiles = session.tiles(&self.listing.tiles);
        let has_spaces =
            |text: &String| Pattern::parse(text, tiles).is_ok_and(|it| it.words().len() > 1);
        let wants_phrases = phrases
            || sayings
            || theme.is_some()
            || near
            || self.phrase.max_words.is_some()
            || self.listing.filters.pattern.iter().any(has_spaces);
        for option in ["phrases", "sayings", "theme", "near", "max_words"] {
            present.excludes(option, &["generate", "respelled_only"])?;
        }
        present.excludes("rare", &["common", "commonness"])?;
        if !wants_phrases {
            present.need("phrases", |name| {
                ["min_words", "include", "exclude", "rare"].contains(&name)
            })?;
        }
        if self.arrangements {
            self.list_arrangements(self.set(session, tiles)?.into())
        } else if !self.spell.is_empty() || !self.spell_file.is_empty() {
            self.spell(session, self.set(session, tiles)?)
        } else if wants_phrases {
            self.list_phrases(session)
        } else {
            self.list_words(session)
        }
    }
}

impl BlocksRequest {
    fn set(&self, session: &Session, tiles: &TileSet) -> Result<BlockSet> {
        let mut blocks = match &self.file {
            Some(file) => file.parse("file", |text| Blocks::parse(tiles, text))?,
            None => Blocks::new(tiles, &self.input).about("input")?,
        };
        if let Some(turns) = self.turns.turns()? {
            blocks = blocks.turned(&turns);
        }
        if self.in_order {
            blocks = blocks.in_order();
        }
        let blocks = self.spelling.apply(session, blocks)?;
        Ok(BlockSet {
            blocks,
            exact: self.listing.filters.exact,
            lettering: self.turns.lettering(),
            respeller: None,
        })
    }

    fn search(&self, session: &Session) -> Result<Arc<Search>> {
        let defaults = Query { names: true, informal: true, ..Query::default() };
        match self.spelling.sounds {
            // A single block can stand for a word, as U does.
            true => session
                .search("sounds", &self.listing, || Query { length: (1..).into(), ..defaults }),
            false => session.search(Self::NAME, &self.listing, || defaults),
        }
    }

    fn list_words(&self, session: &Session) -> Result<Cursor> {
        self.listing.check::<Blocks>()?;
        let search = self.search(session)?;
        let BlockSet { blocks, lettering, .. } = self.set(session, search.dictionary().tiles())?;
        let mut style = Style { lettering, ..Style::new(&self.listing, &[]) };
        if blocks.respells() {
            style.columns = self.listing.columns(&[Field::Word, Field::Rule]);
            style.more_json.push(Field::Change);
        }
        match self.generate {
            true => Ok(Generating::start(
                Generation::new(&search, &blocks)?,
                &self.listing,
                blocks,
                style,
            )),
            false => words::run(&self.listing, &search, blocks, style),
        }
    }

    fn list_phrases(&self, session: &Session) -> Result<Cursor> {
        let dictionary = session.words(&self.listing.tiles)?;
        let mut set = self.set(session, dictionary.tiles())?;
        let MessageOptions { phrases, sayings, ref theme, near, rare } = self.messages;
        let usual = match (phrases, rare) {
            (true, false) => PhraseQuery::for_messages_in(&dictionary),
            (true, true) => PhraseQuery { word_count: (2..).into(), ..PhraseQuery::default() },
            (false, _) => PhraseQuery::default(),
        };
        let words = phrases::words(&self.listing.filters, usual);
        let defaults = PhraseQuery { sayings, theme: theme.clone(), near, ..words };
        let query = self.phrase.query(&self.listing, &dictionary, defaults)?;
        let found = Phrases::on_blocks(&dictionary, &set.blocks, &query)?;
        set.respeller = found.respeller().cloned();
        let advice = "`near` lists the sayings that one more face would allow";
        let if_none = ((sayings || theme.is_some()) && !near).then(|| Notice::new("near", advice));
        let columns = if near { &[Field::Paint][..] } else { &[] };
        let setting = Setting { pieces: pieces(&set.blocks), blocks: Some(set), columns, if_none };
        phrases::run(&self.listing, found, setting)
    }

    fn spell(&self, session: &Session, mut set: BlockSet) -> Result<Cursor> {
        if set.blocks.respells() {
            // A text needs no dictionary: without one, there are only no words to stay clear of.
            let search = match session.words(&self.listing.tiles) {
                Ok(_) => self.search(session)?,
                Err(_) => {
                    let no_words = Dictionary::from_words(set.blocks.tiles(), [""; 0])?;
                    Search::new(&no_words, &Query::default())?.into()
                }
            };
            set.respeller = Some(Respeller::new(&set.blocks, &search)?);
        }
        let (set, mut rows, mut notices) = (Arc::new(set), Vec::new(), Vec::new());
        for text in &self.spell {
            rows.push(TextRow::new(&set, set.message(text).about("spell")?));
        }
        for file in &self.spell_file {
            let read = |text: &str| Message::each_line(&set.blocks, text, set.exact);
            for message in file.parse("spell_file", read)? {
                rows.push(TextRow::new(&set, set.respelled(message).about("spell_file")?));
            }
            notices.extend(file.note_columns("spell_file"));
        }
        ensure(!rows.is_empty(), "spell_file", "there is no text to spell; write one a line")?;
        if let turnable @ 1.. = rows.iter().filter(|row| row.needs_turning).count() {
            let texts = if rows.len() == 1 { "it".into() } else { counted(turnable, "more text") };
            let advice = format!("`turn` lets blocks stand upside down, which spells {texts}");
            notices.push(Notice::new("turn", advice));
        }
        let spelled = rows.iter().filter(|row| row.verdict() == Some(true)).count();
        let all_spelled = spelled == rows.len();
        let cursor = match self.listing.order.count {
            true => listed::count(spelled as u128, all_spelled),
            false => {
                let rows = Listed::new(Shape::Layouts, rows.into_iter().map(Ok));
                rows.success(all_spelled).pieces(pieces(&set.blocks)).cursor()
            }
        };
        Ok(cursor.with_notices(notices))
    }

    fn list_arrangements(&self, set: Arc<BlockSet>) -> Result<Cursor> {
        let order = &self.listing.order;
        let is_in_order = matches!(order.sort, None | Some(Sort::Alpha | Sort::None));
        ensure(is_in_order, "sort", "arrangements come in alphabetical order; leave out `sort`")?;
        let length = self.listing.filters.query(set.blocks.tiles(), Query::default())?.length;
        let lengths = length.min as usize..=length.max as usize;
        let size = set.blocks.generator_size(lengths.clone(), set.exact);
        // A list can be cut short by its reader, but a count cannot.
        if order.count && order.limit.is_none() && size > MAX_ARRANGEMENTS as f64 {
            return Err(RequestError::new("count", BlocksError::TooManyArrangements));
        }
        let mut walk = set.blocks.arrangement_walk(lengths, set.exact);
        let limit = order.limit.unwrap_or(usize::MAX);
        if order.count {
            return Ok(Cursor::new(Counting { set, walk, limit, count: 0, is_done: false }));
        }
        let pieces = pieces(&set.blocks);
        let next = move || {
            let codes = walk.advance(&set.blocks).transpose()?;
            Some(codes.map(|codes| ArrangementRow { set: set.clone(), codes }).map_err(Into::into))
        };
        Ok(Listed::new(Shape::Lines, std::iter::from_fn(next).take(limit)).pieces(pieces).cursor())
    }
}

impl SpellingOptions {
    fn apply(&self, session: &Session, mut blocks: Blocks) -> Result<Blocks> {
        if self.sounds {
            blocks = blocks.with_sounds(session.pronunciations()?)?;
        }
        if self.loose {
            blocks = blocks.with_rules(Rule::loose()).about("loose")?;
        }
        let rules = self.rule.iter().map(|rule| Rule::parse(rule)).collect::<Result<Vec<_>, _>>();
        blocks = rules.and_then(|rules| blocks.with_rules(rules)).about("rule")?;
        for file in &self.rules {
            blocks = file.parse("rules", |text| blocks.with_rules(Rule::parse_all(text)?))?;
        }
        let remedy = "`respelled_only` needs respellings; give `sounds` or `loose` too";
        ensure(blocks.respells() || !self.respelled_only, "respelled_only", remedy)?;
        Ok(if self.respelled_only { blocks.respelled_only() } else { blocks })
    }
}

impl Drawn for Blocks {
    fn drawing<'a>(&'a self, found: &Found<'a>, case: Option<Lettering>) -> Result<Drawing<'a>> {
        Ok(Drawing::Blocks(self.layout_of(found)?, case))
    }

    fn pieces(&self, _: &TileSet) -> Vec<Vec<String>> {
        pieces(self)
    }
}
