//! A beam search that writes phrases from left to right.
//!
//! Starts of phrases compete in *stages*: those that have used as many pieces, and have placed as
//! many of the words that they must have. Each stage keeps only its best few, and adds every
//! promising token to each of them, which fills the later stages.

use std::ops::Range;

use hashbrown::HashMap;

use super::super::letters::Letters;
use super::super::space::{PhraseBlocks, Pieces, Space, Text};
use super::outlook::{HOPELESS, Outlook};
use super::scorer::{FormId, Scorer, WordForm};
use super::tokens::{Token, TokenId, Tokens};
use crate::dictionary::language::lexicon::{Lexeme, UNKNOWN};
use crate::dictionary::language::model::{Cost, Triples};
use crate::search::SearchError;
use crate::search::blocks::{BlocksError, GAP};
use crate::tiles::{MAX_TILES, Tile};

/// The most included words that it can place.
pub(super) const MOST_INCLUDED: usize = u32::BITS as usize;
/// A stage takes this many times its width by the rough estimate, for the close one to choose from.
const SLACK: usize = 3;
/// A scan of tokens ends after this many in a row that are too dear. One that the blocks cannot
/// show counts as 1.
const MOST_MISSES: usize = 240;
const TOO_DEAR: usize = 20;
/// The most that a triple is expected to take off the cost of a pair.
const TRIPLE_GAIN: Cost = 20;
/// When the number of words is bounded, the cost of each letter by which those still to come must
/// be longer or shorter than is usual.
const STRAIN: Cost = 8;
const USUAL_LENGTHS: Range<usize> = 3..6;

const ROOT: u32 = u32::MAX;

/// The start of a phrase.
#[derive(Clone, Copy, Default)]
struct Node {
    parent: u32,
    token: TokenId,
    cost: Cost,
    /// That, with an estimate for the rest.
    rank: Cost,
    /// The same for each order of the same words.
    key: u64,
    /// What is left of an anagram's text.
    left: Letters,
    size: usize,
    words: usize,
    /// A bit for each included word that it has.
    placed: u32,
    has_required: bool,
}

/// A node that may not be kept: its rank, its cost, its parent and its token.
type Entrant = (Cost, Cost, u32, TokenId);

#[derive(Clone)]
struct Stage {
    entrants: Vec<Entrant>,
    /// An entrant's rank must be lower than this.
    bar: Cost,
}

/// What the beam searches of one ranking share.
pub(super) struct BeamTables {
    tokens: Tokens,
    outlook: Outlook,
    followers: HashMap<Lexeme, Vec<(TokenId, Cost)>>,
}

impl BeamTables {
    pub fn new(space: &Space, scorer: &Scorer) -> Result<Self, SearchError> {
        let outlook = Outlook::new(space, scorer);
        Ok(Self {
            tokens: Tokens::new(space, scorer, &outlook)?,
            outlook,
            followers: HashMap::new(),
        })
    }
}

pub(super) struct Beam {
    width: usize,
    /// The most that the sizes of a phrase's tokens can come to.
    size: usize,
    /// By size, then by the number of words placed; and how many there are for each size.
    stages: Vec<Stage>,
    levels: usize,
    next_stage: usize,
    nodes: Vec<Node>,
    /// The nodes of the current stage that await the close estimate, and those to be extended.
    unjudged: Range<usize>,
    unextended: Range<usize>,
    /// On blocks, the codes of the included words.
    included: Text,
    fitting: Vec<u64>,
    /// The phrase that the last turn came to.
    pub forms: Vec<FormId>,
}

impl Beam {
    pub fn new(space: &Space, width: usize) -> Result<Self, BlocksError> {
        let mut included = space.text(&space.included.clone().collect::<Vec<_>>());
        let root = Node { parent: ROOT, ..Node::default() };
        let (size, nodes) = match &space.pieces {
            Pieces::Letters(index) => (
                index.text().len as usize,
                index.texts.iter().map(|&left| Node { left, ..root }).collect(),
            ),
            Pieces::Blocks(set) => {
                if set.respells() && !included.is_empty() {
                    included = set.spelling(&included, false)?.map_or(included, |(codes, _)| codes);
                }
                (
                    set.most_codes()
                        .saturating_sub(included.iter().filter(|&&it| it != GAP).count()),
                    vec![root],
                )
            }
            Pieces::Unlimited => (*space.chosen.end(), vec![root]),
        };
        let levels = 1 + space.included.len() + usize::from(space.first_tier != 0);
        Ok(Self {
            width: width.div_ceil(levels.div_ceil(2)),
            stages: vec![Stage { entrants: Vec::new(), bar: HOPELESS }; (size + 1) * levels],
            next_stage: 1,
            unjudged: 0..0,
            unextended: 0..nodes.len(),
            fitting: Vec::new(),
            forms: Vec::new(),
            size,
            levels,
            nodes,
            included,
        })
    }

    /// Does a bounded piece of work. `None` at the end; `true` if it came to words that are a
    /// result, provided that any blocks show them as a whole phrase.
    pub fn advance(
        &mut self,
        space: &Space,
        scorer: &Scorer,
        tables: &mut BeamTables,
        work: &mut u64,
    ) -> Result<Option<bool>, BlocksError> {
        if let (Some(node), Pieces::Letters(index)) = (self.unjudged.next(), &space.pieces) {
            let node = &mut self.nodes[node];
            node.rank = node.cost
                + tables.outlook.close(index, node.left, work)
                + strain(space, node.words, node.left.len as usize);
            *work += 2;
            if self.unjudged.is_empty() {
                self.narrow();
            }
        } else if let Some(node) = self.unextended.next() {
            self.extend(space, scorer, tables, node, work)?;
            return Ok(Some(self.take_if_whole(space, &tables.tokens, node)));
        } else if self.next_stage < self.stages.len() {
            self.open_stage(space, tables, work);
        } else {
            return Ok(None);
        }
        Ok(Some(false))
    }

    /// Makes nodes of the next stage's best entrants.
    fn open_stage(&mut self, space: &Space, tables: &BeamTables, work: &mut u64) {
        let mut entrants = std::mem::take(&mut self.stages[self.next_stage].entrants);
        self.next_stage += 1;
        *work += 1 + 8 * entrants.len() as u64;
        entrants.sort_unstable();
        // Of two starts with the same words and the same last one, the dearer cannot come first.
        let (first, mut seen) =
            (self.nodes.len(), hashbrown::HashSet::with_capacity(entrants.len()));
        for (rank, cost, parent, id) in entrants.into_iter().take(self.width * SLACK) {
            let (from, token) = (self.nodes[parent as usize], tables.tokens.get(id));
            let mut node = Node { parent, token: id, rank, cost, words: from.words + 1, ..from };
            let turn = if space.is_ordered() { node.words as u32 } else { 0 };
            node.key = node.key.wrapping_add(scramble(token.form.word).rotate_left(turn));
            if let Some(included) = token.form.word.checked_sub(space.included.start) {
                node.placed |= 1 << included;
            } else {
                node.size += usize::from(token.size);
                node.has_required |= token.is_required;
                if let Pieces::Letters(index) = &space.pieces {
                    node.left = node.left.without(index.word(token.form.word).0);
                }
            }
            if seen.insert((node.key, node.left.counts, id)) {
                self.nodes.push(node);
            }
        }
        self.unextended = first..self.nodes.len();
        match self.nodes.get(first) {
            Some(node) if (1..=tables.outlook.close_up_to).contains(&node.left.len) => {
                self.unjudged = self.unextended.clone();
            }
            // Whole anagrams take no more work, so all are kept.
            Some(node) if node.size == self.size && self.next_stage == self.stages.len() => {}
            _ => self.narrow(),
        }
    }

    /// Keeps the best nodes of the current stage.
    fn narrow(&mut self) {
        let first = self.unextended.start;
        self.nodes[first..].sort_by_key(|node| node.rank);
        let hopeful = self.nodes[first..].partition_point(|node| node.rank < HOPELESS / 2);
        self.nodes.truncate(first + hopeful.min(self.width));
        self.unextended = first..self.nodes.len();
    }

    /// The tokens of a node, last first.
    fn tokens_of<'t>(&self, tokens: &'t Tokens, node: usize) -> impl Iterator<Item = &'t Token> {
        let parent = |node: &&Node| self.nodes.get(node.parent as usize);
        let nodes = std::iter::successors(Some(&self.nodes[node]), parent);
        nodes.take_while(|node| node.parent != ROOT).map(|node| tokens.get(node.token))
    }

    fn take_if_whole(&mut self, space: &Space, tokens: &Tokens, place: usize) -> bool {
        let node = &self.nodes[place];
        let is_whole = node.left.len == 0
            && node.placed.count_ones() as usize == space.included.len()
            && (space.first_tier == 0 || node.has_required)
            && node.words > 0
            && space.chosen.contains(&(node.words - space.included.len()));
        if is_whole {
            let mut forms = std::mem::take(&mut self.forms);
            forms.clear();
            forms.extend(self.tokens_of(tokens, place).map(|token| token.id));
            forms.reverse();
            self.forms = forms;
        }
        is_whole
    }

    /// Enters a node with each promising token added.
    fn extend(
        &mut self,
        space: &Space,
        scorer: &Scorer,
        tables: &mut BeamTables,
        place: usize,
        work: &mut u64,
    ) -> Result<(), BlocksError> {
        let (node, BeamTables { tokens, outlook, followers }) = (self.nodes[place], tables);
        let placed = node.placed.count_ones() as usize;
        let may_choose = node.words - placed < *space.chosen.end()
            && (placed == space.included.len() || !space.is_ordered());
        let size = if may_choose { tokens.largest().min(self.size - node.size) } else { 0 };
        if size == 0 && placed == space.included.len() {
            return Ok(());
        }
        let mut before = self.tokens_of(tokens, place).map(|it| &it.form).chain([&scorer.edge]);
        let (last, earlier) = (before.next().unwrap_or(&scorer.edge), before.next());
        drop(before);
        let text = space.blocks().map_or_else(Text::new, |_| self.text_of(space, tokens, place));
        let mut extension = Extension {
            triples: scorer.model.triples(earlier.map_or(UNKNOWN, |it| it.lexeme), last.lexeme),
            stages: &mut self.stages,
            levels: self.levels,
            most: self.width * SLACK,
            parent: place as u32,
            copies: [0; MAX_TILES],
            rough: 0,
            vowels: 0,
            work: 10,
            space,
            scorer,
            tokens,
            outlook,
            node,
            last,
            text,
        };
        let room = extension.measure()?;
        for id in tokens.included() {
            let form = &tokens.get(id).form;
            let included = form.word - space.included.start;
            let is_due = node.placed >> included & 1 == 0
                && (included as usize == placed || !space.is_ordered());
            if is_due && space.allows(form.word, node.words) {
                extension.enter(id, scorer.pair(last, form))?;
            }
        }
        if size > 0 {
            tokens.fitting(size, node.words, &room, &mut self.fitting);
            let followers = followers
                .entry(last.lexeme)
                .or_insert_with(|| tokens.followers(scorer, last.lexeme));
            extension.work += (self.fitting.len() * room.len() / 16 + followers.len() / 8) as u64;
            extension.enter_followers(followers, tokens.of_size(size).end, &mut self.fitting)?;
            (1..=size)
                .try_for_each(|size| extension.enter_others(tokens.of_size(size), &self.fitting))?;
        }
        *work += extension.work;
        Ok(())
    }

    /// The codes of the included words and a node's others, each followed by a [`GAP`].
    fn text_of(&self, space: &Space, tokens: &Tokens, node: usize) -> Text {
        let mut text = Text::new();
        for token in self.tokens_of(tokens, node).filter(|it| it.form.word < space.included.start) {
            text.push(GAP);
            text.extend(tokens.codes(token).iter().rev().map(|&[code, _]| code));
        }
        text.extend((!self.included.is_empty()).then_some(GAP));
        text.extend(self.included.iter().rev().copied());
        text.reverse();
        text
    }
}

/// The adding of tokens to one node.
struct Extension<'a> {
    space: &'a Space,
    scorer: &'a Scorer,
    tokens: &'a Tokens,
    outlook: &'a Outlook,
    stages: &'a mut [Stage],
    levels: usize,
    /// The most entrants that a stage keeps.
    most: usize,
    node: Node,
    parent: u32,
    last: &'a WordForm,
    triples: Triples<'a>,
    /// On blocks, the codes so far.
    text: Text,
    /// In an anagram, the copies left of each tile, their rough estimate, and how many are vowels.
    copies: [u8; MAX_TILES],
    rough: Cost,
    vowels: usize,
    work: u64,
}

impl Extension<'_> {
    /// Looks at the pieces that are left, and gives some codes with the most copies that they allow.
    fn measure(&mut self) -> Result<smallvec::SmallVec<[(Tile, usize); 32]>, BlocksError> {
        let mut room = smallvec::SmallVec::new();
        match &self.space.pieces {
            Pieces::Letters(index) => {
                for (tile, copies) in index.copies(self.node.left) {
                    room.push((tile, copies));
                    self.copies[usize::from(tile)] = copies as u8;
                    self.rough +=
                        (1..=copies).map(|it| self.outlook.of_copy(tile, it)).sum::<Cost>();
                    self.vowels += copies * usize::from(self.outlook.is_vowel(tile));
                }
            }
            Pieces::Blocks(set) => {
                for code in self.tokens.needed_codes().filter(|&code| set.stands_alone(code)) {
                    if !self.shows(set, [code])? {
                        room.push((code, 0));
                    }
                }
            }
            Pieces::Unlimited => {}
        }
        Ok(room)
    }

    /// Whether the blocks show these codes after those so far.
    fn shows(
        &mut self,
        set: &PhraseBlocks,
        codes: impl IntoIterator<Item = Tile>,
    ) -> Result<bool, BlocksError> {
        let before = self.text.len();
        self.text.extend(codes);
        self.work += self.text.len() as u64;
        let shows = set.blocks.show(&self.text, false);
        self.text.truncate(before);
        shows
    }

    /// Enters the `followers` that are `fitting` and before `end`, and takes them out of that set.
    fn enter_followers(
        &mut self,
        followers: &[(TokenId, Cost)],
        end: TokenId,
        fitting: &mut [u64],
    ) -> Result<(), BlocksError> {
        let mut misses = 0;
        for &(id, cost) in followers {
            let (chunk, bit) = (id as usize / 64, 1 << (id % 64));
            if id < end && fitting[chunk] & bit != 0 {
                fitting[chunk] ^= bit;
                misses = self.enter(id, cost)?.map_or(0, |miss| misses + miss);
                // They are of all sizes, so their order says less.
                if misses > 4 * MOST_MISSES {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Enters the `fitting` tokens among some, at the cost of a pair that was never seen.
    #[inline]
    fn enter_others(&mut self, among: Range<TokenId>, fitting: &[u64]) -> Result<(), BlocksError> {
        let (model, mut misses) = (&self.scorer.model, 0);
        let backoff = model.backoff(self.last.lexeme);
        for chunk in among.start / 64..among.end.div_ceil(64) {
            let mut bits =
                fitting[chunk as usize] & u64::MAX << among.start.saturating_sub(chunk * 64);
            while bits != 0 {
                let id = chunk * 64 + bits.trailing_zeros();
                if id >= among.end || misses > MOST_MISSES {
                    return Ok(());
                }
                bits &= bits - 1;
                let form = &self.tokens.get(id).form;
                let cost = backoff + model.clash(self.last.class, form.class) + form.alone;
                misses = self.enter(id, cost)?.map_or(0, |miss| misses + miss);
            }
        }
        Ok(())
    }

    /// Enters the node with a token added, which costs `as_pair` after its last word. Gives the
    /// weight of the miss, if it is one.
    #[inline]
    fn enter(&mut self, id: TokenId, as_pair: Cost) -> Result<Option<usize>, BlocksError> {
        let Self { space, scorer, tokens, outlook, ref node, .. } = *self;
        let token = tokens.get(id);
        let (form, is_choice) = (&token.form, token.form.word < space.included.start);
        let size = if is_choice { usize::from(token.size) } else { 0 };
        let placed = node.placed.count_ones() as usize + usize::from(!is_choice);
        let has_required = space.first_tier != 0 && (node.has_required || token.is_required);
        let stage = (node.size + size) * self.levels + placed + usize::from(has_required);
        let (mut outlook_cost, words) = (0, node.words + 1);
        let mut is_last = placed == space.included.len() && words - placed == *space.chosen.end();
        if let Pieces::Letters(_) = space.pieces {
            let (left, vowels) = (
                node.left.len as usize - size,
                self.vowels - usize::from(token.vowels) * usize::from(is_choice),
            );
            outlook_cost =
                self.rough + outlook.of_balance(left, vowels) + strain(space, words, left);
            for &[tile, before] in if is_choice { tokens.codes(token) } else { &[] } {
                outlook_cost -=
                    outlook.of_copy(tile, (self.copies[usize::from(tile)] - before).into());
            }
            is_last = left == 0 && placed == space.included.len();
        }
        let (base, bar) = (node.cost + form.extra, self.stages[stage].bar);
        self.work += 2;
        if base + as_pair + outlook_cost - TRIPLE_GAIN >= bar {
            return Ok(Some(TOO_DEAR));
        }
        let cost = base + self.triples.cost(form.lexeme, form.class, as_pair);
        let mut rank = cost + outlook_cost;
        if is_last {
            let triples = scorer.model.triples(self.last.lexeme, form.lexeme);
            rank += triples.cost(
                scorer.edge.lexeme,
                scorer.edge.class,
                scorer.pair(form, &scorer.edge),
            );
        }
        if rank >= bar {
            return Ok(Some(TOO_DEAR));
        }
        if let Some(set) = space.blocks().filter(|_| is_choice)
            && !self.shows(set, tokens.codes(token).iter().map(|&[code, _]| code))?
        {
            return Ok(Some(1));
        }
        let Stage { entrants, bar } = &mut self.stages[stage];
        entrants.push((rank, cost, self.parent, id));
        if entrants.len() == self.most * 3 / 2 {
            *bar = entrants.select_nth_unstable(self.most).1.0;
            entrants.truncate(self.most);
        }
        self.work += 2;
        Ok(None)
    }
}

/// What the bounds on the number of words add, for an anagram with so many `words` and letters `left`.
#[inline]
fn strain(space: &Space, words: usize, left: usize) -> Cost {
    let to_come = |chosen: &usize| (chosen + space.included.len()).saturating_sub(words);
    let (fewest, most) = (to_come(space.chosen.start()), to_come(space.chosen.end()));
    if left > 0 && most == 0 || fewest > left + space.included.len() {
        return HOPELESS;
    } else if space.frame.is_some() {
        return 0;
    }
    let too_long = left.saturating_sub(most * USUAL_LENGTHS.end);
    STRAIN * (too_long + (fewest * USUAL_LENGTHS.start).saturating_sub(left)) as Cost
}

/// A number that looks random, so that sums of them differ.
fn scramble(word: u32) -> u64 {
    fastrand::Rng::with_seed(word.into()).u64(..)
}
