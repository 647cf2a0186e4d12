//! `spellable blocks`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use spellable::report::{Field, Message, Picture};
use spellable::search::blocks::{BlocksError, Layout, MAX_ARRANGEMENTS};
use spellable::{Blocks, PhraseQuery, Phrases, Query, Rule, Sort, TileSet};

use crate::options::parse_file;
use crate::output::{self, json_line, notice};
use crate::phrases::{self, PhraseArgs};
use crate::turns::TurnArgs;
use crate::words::SearchArgs;
use crate::{Outcome, messages};

/// The rows of a picture when no limit is given, and the most that it may have.
const USUAL_ROWS: usize = 24;
const MOST_ROWS: usize = 10_000;

/// The options that mean nothing unless words are being looked up.
const ABOUT_WORDS: [&str; 21] = [
    "max_words",
    "loose",
    "rule",
    "rules",
    "show",
    "group",
    "pattern",
    "regex",
    "contains",
    "without",
    "vowels",
    "distinct",
    "anagrams",
    "points",
    "rank",
    "common",
    "commonness",
    "definition",
    "also_in",
    "not_in",
    "offensive",
];

#[derive(clap::Args)]
#[command(before_help = "Example: spellable blocks NHLWM OI EPVSdA LEH --loose")]
#[command(group = clap::ArgGroup::new("texts").multiple(true).conflicts_with_all(ABOUT_WORDS))]
#[command(mut_group("texts", |texts| texts.conflicts_with_all(["arrangements", "min", "max", "length", "limit", "sort"])))]
#[command(mut_arg("max_words", |arg| arg.conflicts_with_all(["loose", "rule", "rules"])))]
#[command(group = clap::ArgGroup::new("phrases").multiple(true).args(["min_words", "include", "exclude"]).requires("max_words"))]
pub struct Args {
    /// The faces of each block, as NHLW, or as A,B,QU. ? is a wild face, and - an empty one
    #[arg(value_name = "BLOCK", required_unless_present = "file", conflicts_with = "file")]
    blocks: Vec<String>,
    /// A file with one block a line; - is standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// The blocks stay in place, as on a word lock or a rod
    #[arg(long)]
    in_order: bool,
    /// Say how to lay the blocks out to show a text, or why they cannot
    #[arg(long, value_name = "TEXT", group = "texts", allow_hyphen_values = true)]
    spell: Vec<String>,
    /// The same for each line of a file
    #[arg(long, value_name = "FILE", group = "texts")]
    spell_file: Vec<PathBuf>,
    /// List every distinct arrangement, word or not
    #[arg(long, conflicts_with_all = ABOUT_WORDS, conflicts_with = "svg")]
    arrangements: bool,

    /// Also find loose spellings, such as NOVL for novel
    #[arg(long, help_heading = "Spelling rules")]
    loose: bool,
    /// A rule of your own, such as 'ph=>f'
    #[arg(long, value_name = "REGEX=>TEXT", help_heading = "Spelling rules")]
    rule: Vec<String>,
    /// A file with one rule a line
    #[arg(long, value_name = "FILE", help_heading = "Spelling rules")]
    rules: Vec<PathBuf>,
    #[command(flatten)]
    turns: TurnArgs,
    #[command(flatten)]
    phrase: PhraseArgs,

    /// Draw the blocks as they should stand: for each text, or for the first results
    #[arg(long, value_name = "FILE", value_parser = output::picture_path(), help_heading = "Output")]
    svg: Option<PathBuf>,
    /// On a terminal, list every result, not only one screen of them
    #[arg(long, help_heading = "Output")]
    all: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Outcome> {
        if self.arrangements {
            return self.list_arrangements();
        }
        if !self.spell.is_empty() || !self.spell_file.is_empty() {
            return self.spell();
        }
        if self.phrase.max_words.is_some() {
            return self.list_phrases();
        }
        let search = self.search.search(Query { names: true, ..Query::default() })?;
        let blocks = self.blocks(search.dictionary().tiles())?;
        if self.svg.is_some() {
            let results = search.results(&blocks)?;
            let drawn = results.iter().take(search.query().limit.unwrap_or(USUAL_ROWS));
            if search.query().limit.is_none() && results.tally().found > USUAL_ROWS {
                notice(format_args!(
                    "The picture has the first {USUAL_ROWS} results; --limit draws more"
                ));
            }
            self.draw(
                &drawn.map(|found| blocks.layout_of(&found)).collect::<Result<Vec<_>, _>>()?,
            )?;
        }
        let is_piped = !output::is_terminal() && !self.search.json;
        if is_piped && blocks.rules().len() > 0 && self.search.show.is_empty() {
            self.search.show = self.search.columns(&[Field::Word, Field::Rule]);
        }
        self.search.print(&search, &blocks, !self.all)
    }

    fn blocks(&self, tiles: &TileSet) -> Result<Blocks> {
        let mut blocks =
            match self.file.as_deref().or((self.blocks == ["-"]).then_some(Path::new("-"))) {
                Some(path) => parse_file(path, |text| Blocks::parse(tiles, text))?,
                None => Blocks::new(tiles, &self.blocks)?,
            };
        if let Some(turns) = self.turns.turns()? {
            blocks = blocks.turned(&turns);
        }
        if self.in_order {
            blocks = blocks.in_order();
        }
        let mut rules = if self.loose { Rule::loose() } else { Vec::new() };
        for rule in &self.rule {
            rules.push(Rule::parse(rule)?);
        }
        blocks = blocks.with_rules(rules)?;
        for path in &self.rules {
            blocks = parse_file(path, |text| blocks.with_rules(Rule::parse_all(text)?))?;
        }
        Ok(blocks)
    }

    /// The blocks, for a job that needs no more of a dictionary than its tiles.
    fn blocks_alone(&self) -> Result<Blocks> {
        self.search.threads.apply()?;
        self.blocks(&self.search.dictionary.tiles()?)
    }

    fn spell(&self) -> Result<Outcome> {
        let (blocks, exact) = (self.blocks_alone()?, self.search.filter.exact);
        let mut all: Vec<_> =
            self.spell.iter().map(|text| Message::new(&blocks, text, exact)).try_collect()?;
        for path in &self.spell_file {
            all.extend(parse_file(path, |text| {
                Message::each_line(&blocks, text, exact)
                    .inspect(|_| output::note_columns(path, text))
            })?);
        }
        ensure!(!all.is_empty(), "there is no text to spell; write one a line");
        let layouts = all.iter().filter_map(|message| message.layout.as_ref().ok());
        self.draw(layouts.clone())?;
        let spelled = layouts.count();
        match self.search.order.count {
            true => writeln!(std::io::stdout(), "{spelled}")?,
            false => messages::print(&all, self.search.json)?,
        }
        if all.len() > 1 && output::is_terminal() {
            notice(format_args!("{spelled} of {} can be spelled", all.len()));
        }
        Ok((spelled == all.len()).into())
    }

    fn list_phrases(&self) -> Result<Outcome> {
        self.search.threads.apply()?;
        let dictionary = self.search.dictionary.open()?;
        let blocks = self.blocks(dictionary.tiles())?;
        let query = self.phrase.query(&self.search, &dictionary, PhraseQuery::default())?;
        let start = || Phrases::on_blocks(&dictionary, &blocks, &query);
        if self.svg.is_some() {
            let rows = query.words.limit.unwrap_or(USUAL_ROWS).min(MOST_ROWS + 1);
            let mut drawn = Vec::new();
            let _ = start()?.run(|phrase| {
                drawn.push(blocks.spell(&phrase.to_string(), query.words.exact));
                if drawn.len() < rows { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            self.draw(drawn.into_iter().collect::<Result<Vec<_>, _>>()?.iter())?;
        }
        phrases::print(&self.search, start()?, &[Field::Pieces], !self.all)
    }

    fn list_arrangements(&self) -> Result<Outcome> {
        let (blocks, args) = (self.blocks_alone()?, &self.search);
        ensure!(
            matches!(args.order.sort, None | Some(Sort::Alpha | Sort::None)),
            "arrangements come in alphabetical order; leave out --sort"
        );
        let query = args
            .filter
            .query(Query::default(), |_| unreachable!("no second dictionary is allowed"))?;
        let (lengths, limit) =
            (query.length.min as usize..=query.length.max as usize, args.order.limit);
        // A list can be cut short by its reader, but a count cannot.
        if args.order.count
            && limit.is_none()
            && blocks.generator_size(lengths.clone(), query.exact) > MAX_ARRANGEMENTS as f64
        {
            return Err(BlocksError::TooManyArrangements.into());
        }
        let (mut out, mut count) = (output::plain(), 0u64);
        for arrangement in
            blocks.arrangements(lengths, query.exact).take(limit.unwrap_or(usize::MAX))
        {
            match (arrangement?, args.order.count, args.json) {
                (_, true, _) => {}
                (arrangement, false, true) => json_line(&mut out, &arrangement)?,
                (arrangement, false, false) => writeln!(out, "{arrangement}")?,
            }
            count += 1;
        }
        if args.order.count {
            writeln!(out, "{count}")?;
        }
        out.flush()?;
        Ok((count > 0).into())
    }

    fn draw<'a>(&self, layouts: impl IntoIterator<Item = &'a Layout<'a>>) -> Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        let layouts = layouts.into_iter().collect_vec();
        ensure!(layouts.len() <= MOST_ROWS, "a picture holds at most {MOST_ROWS} rows; draw fewer");
        if layouts.is_empty() {
            notice(format_args!("There is nothing to draw, so {} was not written", path.display()));
            return Ok(());
        }
        let mut picture = Picture::new();
        layouts.into_iter().for_each(|layout| picture.add_blocks(layout, self.turns.lettering()));
        output::save(path, &picture.to_svg())
    }
}
