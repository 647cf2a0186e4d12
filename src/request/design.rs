//! The job `design`: blocks that spell given words or phrases.
//!
//! Its cursor works until there is a proof or its time is up, and then gives one record.

use std::time::Duration;

use itertools::Itertools;

use super::cursor::{Cursor, Rows, Shape, Status, Step};
use super::message::{About, Notice, RequestError, Result, counted, ensure};
use super::record::{Record, Row, write_json, write_text};
use super::session::{Job, Session};
use super::spec::{Choice, Kind};
use super::turns::TurnOptions;
use super::value::{File, Given, OptionValue};
use crate::design::{Brief, Design, DesignProgress, Designer, Faces};
use crate::dictionary::every_word;
use crate::dictionary::language::LanguageError;
use crate::search::Offensive;
use crate::tiles::TileSet;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// The blocks of a set for a theme. All its sayings would take some forty.
const THEME_BLOCKS: usize = 12;

options! {
    /// Asks for blocks that spell given words or phrases.
    pub struct DesignRequest {
        /// The words or phrases to spell, one at a time
        pub input: Vec<String> = "WORD",
        /// A file with one word or phrase a line
        pub file: Vec<File> = "FILE",
        /// Spell as many sayings of a theme as the blocks can, above all the best known. There are
        /// 12 blocks unless `blocks` or `faces` says otherwise
        pub theme: Option<String> = "NAME",
        /// The faces of every block, or of each in turn: 4,4,6 or 1..14 [default: 6]
        pub faces: Option<Faces> = "N",
        /// Spell as many as this many blocks can [default: the fewest blocks that spell all]
        pub blocks: Option<usize> = "N",
        /// The faces already on a block, such as AB; give it once for each such block
        pub keep: Vec<String> = "BLOCK",
        /// The blocks stay in place, as on a word lock or a rod
        pub in_order: bool,
        /// How the blocks may be turned
        pub turns: TurnOptions,
        /// What the set must not spell
        pub avoiding: AvoidOptions,
        /// How long to search
        pub effort: EffortOptions,
        /// The tile set, if not the dictionary's own
        pub tiles: Option<TileSet> = "NAME",
    }
}

options! {
    /// What a designed set must not spell.
    pub struct AvoidOptions under "Words to avoid" {
        /// A list or index of words that the set must not spell, even with a face turned; or
        /// 'offensive', to spell as few of the built-in list as the targets allow
        pub avoid: Vec<Avoid> = "LIST",
        /// One more such word; commas part several
        pub avoid_word: Vec<String> = "WORD",
        /// Put up with those that a target has in its own letters
        pub allow_forced: bool,
        /// With 'show', messages name the offensive words that they otherwise count or mask
        pub offensive: Option<Offensive> = "HOW",
    }
}

options! {
    /// How long to search for a design.
    pub struct EffortOptions under "Search" {
        /// Stop after this long, unless a proof comes first [default: 10, or no limit with `steps`]
        pub time: Option<Seconds> = "SECONDS",
        /// Stop after this many steps. The same seed and steps give the same design
        pub steps: Option<u64> = "N",
        /// Another seed may give another design [default: 0]
        pub seed: Option<u64> = "N",
    }
}

/// A length of time, which is written in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub Duration);

impl OptionValue for Seconds {
    const KIND: Kind = Kind::Number;

    fn read(given: &Given) -> Result<Self, String> {
        let number = given.text()?.trim().trim_end_matches('s').parse().ok();
        let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.map(Self).ok_or_else(|| "write seconds, as 30 or 0.5".into())
    }

    fn given(&self) -> Given {
        Given::Text(self.0.as_secs_f64().to_string())
    }
}

/// Some words that a designed set must not spell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Avoid {
    /// Those that the default dictionary marks as offensive. The set spells as few as it can.
    Offensive,
    /// Those of a list or an index.
    List(File),
}

impl Avoid {
    const OFFENSIVE: &str = "offensive";
}

impl OptionValue for Avoid {
    const KIND: Kind = Kind::File;

    fn read(given: &Given) -> Result<Self, String> {
        match given.text() {
            Ok(Self::OFFENSIVE) => Ok(Self::Offensive),
            _ => File::read(given).map(Self::List),
        }
    }

    fn given(&self) -> Given {
        match self {
            Self::Offensive => Self::OFFENSIVE.into(),
            Self::List(file) => file.given(),
        }
    }

    /// In a list, texts other than the built-in list's name are the lines of one file.
    fn read_all(given: &Given, all: &mut Vec<Self>) -> Result<(), String> {
        let Given::List(items) = given else { return Self::read(given).map(|it| all.push(it)) };
        let is_line = |item: &Given| matches!(item, Given::Text(text) if text != Self::OFFENSIVE);
        let (lines, mut others): (Vec<_>, Vec<_>) = items.iter().cloned().partition(is_line);
        others.extend((!lines.is_empty()).then_some(Given::List(lines)));
        others.iter().try_for_each(|item| Self::read(item).map(|it| all.push(it)))
    }

    fn choices() -> Vec<Choice> {
        vec![Choice { name: Self::OFFENSIVE, help: None }]
    }
}

impl Job for DesignRequest {
    const NAME: &str = "design";
    const HELP: &str = "Blocks that spell the given words or phrases";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let (clock, EffortOptions { time, steps, .. }) = (session.clock(), self.effort.clone());
        let unasked = if steps.is_some() { Duration::MAX } else { DEFAULT_TIME };
        let end = clock().saturating_add(time.map_or(unasked, |time| time.0));
        let tiles = session.tiles(&self.tiles);
        let mut brief = self.brief(session)?;
        let too_long =
            self.theme.as_ref().map(|theme| add_theme(&mut brief, session, theme)).transpose()?;
        let has_fixed_stock = brief.blocks.is_some() || matches!(brief.faces, Faces::List(_));
        let designer = Designer::new(tiles, brief)?;
        let columns = self.file.iter().filter_map(|file| file.note_columns("file"));
        let notices =
            columns.chain(too_long.flatten()).chain(how_targets_were_read(&designer)).collect_vec();
        let shows_offensive = self.avoiding.shows_offensive()?;
        let rows = Designing {
            designer,
            clock,
            end,
            steps,
            has_fixed_stock,
            shows_offensive,
            given: None,
        };
        Ok(Cursor::new(rows).with_notices(notices))
    }
}

impl DesignRequest {
    fn brief(&self, session: &Session) -> Result<Brief> {
        let mut brief = Brief {
            targets: self.input.clone(),
            faces: self.faces.clone().unwrap_or_default(),
            blocks: self.blocks,
            turns: self.turns.turns()?,
            lettering: self.turns.lettering().unwrap_or_default(),
            in_order: self.in_order,
            keep: self.keep.clone(),
            allow_forced: self.avoiding.allow_forced,
            seed: self.effort.seed.unwrap_or_default(),
            ..Brief::default()
        };
        for file in &self.file {
            file.parse("file", |text| brief.add_target_file(text))?;
        }
        self.avoiding.add_to(&mut brief, session)?;
        Ok(brief)
    }
}

/// Adds the sayings that are short enough for the blocks, and tells of the others.
fn add_theme(brief: &mut Brief, session: &Session, theme: &str) -> Result<Option<Notice>> {
    let sayings = session.english()?.sayings(theme).map_err(|error| match error {
        LanguageError::NotLoaded => RequestError::needing("language", error),
        _ => RequestError::new("theme", error),
    })?;
    let blocks = match &brief.faces {
        Faces::List(sizes) => brief.blocks.unwrap_or(sizes.len()),
        Faces::Each(_) => *brief.blocks.get_or_insert(THEME_BLOCKS.max(brief.keep.len())),
    };
    let letters = |saying: &String| saying.matches(char::is_alphanumeric).collect_vec().concat();
    let length = |saying: &String| saying.matches(char::is_alphanumeric).count();
    let sayings = sayings.into_iter().unique_by(letters);
    let (fitting, longer): (Vec<_>, Vec<_>) = sayings.partition(|it| length(it) <= blocks);
    let remedy = longer.first().map(|it| format!("{it:?} takes `blocks {}`", length(it)));
    let problem = format!("no saying of that theme is so short; {}", remedy.iter().format(""));
    ensure(!fitting.is_empty(), "blocks", problem)?;
    brief.add_sayings(fitting);
    let count = counted(longer.len(), "longer saying");
    Ok(remedy.map(|remedy| Notice::new("blocks", format!("Passed over {count}; {remedy}"))))
}

impl AvoidOptions {
    fn add_to(&self, brief: &mut Brief, session: &Session) -> Result<()> {
        for words in &self.avoid_word {
            let before = brief.avoid.len();
            brief.add_avoided(words);
            let problem = format!("`avoid_word` {words:?} is no word; give letters");
            ensure(brief.avoid.len() > before, "avoid_word", problem)?;
        }
        for avoid in &self.avoid {
            match avoid {
                Avoid::Offensive => brief.avoid_offensive(&session.english()?)?,
                Avoid::List(File { name, bytes }) => {
                    let words = every_word(bytes.clone(), name, None).about("avoid")?;
                    let problem = format!("{name} has no words to avoid; is it the right file?");
                    ensure(!words.is_empty(), "avoid", problem)?;
                    brief.avoid.extend(words);
                }
            }
        }
        if self.shows_offensive()? {
            brief.masked.clear();
            return Ok(());
        }
        // A design needs no dictionary, so there may be none to say what is offensive.
        let own = session.dictionary().ok().filter(|_| !brief.avoid.is_empty());
        for dictionary in session.english().ok().iter().chain(own) {
            brief.mask_offensive(dictionary)?;
        }
        Ok(())
    }

    fn shows_offensive(&self) -> Result<bool> {
        let is_known = matches!(self.offensive, None | Some(Offensive::Hide | Offensive::Show));
        let problem = "a design can only hide or show such words; to spell few of them, give `avoid offensive`";
        ensure(is_known, "offensive", problem)?;
        Ok(self.offensive == Some(Offensive::Show))
    }
}

fn how_targets_were_read(designer: &Designer) -> Vec<Notice> {
    let mut notices = Vec::new();
    if let skipped @ [_, ..] = designer.skipped_punctuation() {
        let message =
            format!("Punctuation gets no face, unless `keep` gives it one: {}", skipped.join(" "));
        notices.push(Notice::new("keep", message));
    }
    if let letters @ [_, ..] = designer.accented_letters() {
        let message = format!(
            "Painted as typed, on faces that no plain letter shares: {}",
            letters.join(" ")
        );
        notices.push(Notice::new("input", message));
    }
    notices
}

/// The unwanted words that a finished design spells, and then how good it is.
fn what_it_spells(design: &Design, shows_offensive: bool) -> Vec<Notice> {
    const MOST_FORCED: usize = 8;
    let put_up_with = |text: String| Notice::new("allow_forced", format!("Put up with: {text}"));
    let forced = design.forced().iter().take(MOST_FORCED);
    let mut notices = forced.map(|forced| put_up_with(forced.to_string())).collect_vec();
    if let more @ 1.. = design.forced().len().saturating_sub(MOST_FORCED) {
        notices.push(put_up_with(format!("{more} more such cases")));
    }
    let progress = design.progress();
    notices.push(Notice::new(None, format_args!("{progress}. {}", progress.verdict())));
    notices.extend(design.offence().map(|offence| match &offence.words[..] {
        [] => Notice::new("avoid", offence),
        words if shows_offensive => {
            Notice::new("avoid", format!("{offence} They are {}.", words.join(", ")))
        }
        _ => Notice::new("offensive", format!("{offence} `offensive show` says which.")),
    }));
    notices
}

struct Designing {
    designer: Designer,
    clock: fn() -> Duration,
    end: Duration,
    steps: Option<u64>,
    /// Whether the blocks were given, so that a design need not spell every target.
    has_fixed_stock: bool,
    shows_offensive: bool,
    /// What there is to say of the design, once it has been given.
    given: Option<(DesignProgress, Vec<Notice>)>,
}

impl Rows for Designing {
    fn shape(&self) -> Shape {
        Shape::Design
    }

    fn step(&mut self) -> Result<Step> {
        if self.given.is_some() {
            return Ok(Step::Finished);
        }
        let progress = self.designer.progress();
        let is_spent = (self.clock)() >= self.end || Some(progress.steps) == self.steps;
        if !(progress.optimal || is_spent) {
            self.designer.step();
            return Ok(Step::Working);
        }
        let design = self.designer.design()?;
        self.given = Some((design.progress(), what_it_spells(&design, self.shows_offensive)));
        Ok(Step::Record(Record::new(design)))
    }

    fn stop(&mut self) -> bool {
        self.end = Duration::ZERO;
        true
    }

    fn status(&self) -> Option<Status> {
        let progress = self.designer.progress();
        let message = match progress.offensive {
            Some(count) => format!("{progress}, and {}", counted(count, "offensive word")),
            None => progress.to_string(),
        };
        Some(Status { message, done: None })
    }

    fn preview(&self) -> Result<Option<Record>> {
        Ok(Some(Record::new(self.designer.design()?)))
    }

    fn notices(&self, _: u64) -> Vec<Notice> {
        self.given.as_ref().map(|(_, notices)| notices.clone()).unwrap_or_default()
    }

    fn is_success(&self, _: u64) -> bool {
        let progress = self.given.as_ref().map_or_else(|| self.designer.progress(), |it| it.0);
        progress.spelled >= if self.has_fixed_stock { 1 } else { progress.targets }
    }
}

impl Row for Design {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        write_json(self, out)
    }

    /// Its blocks, as they would be typed.
    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        write_text(self.painted().iter().map(|block| &block.text).format("\t"), out)
    }
}
