//! Times phrases as they are ranked, listed and counted, beside a plain search on the rarest letter.

use std::ops::ControlFlow;

use spellable::{Blocks, Dictionary, PhraseQuery, Phrases, Sort};

use crate::support::{self, compare};

/// The text, the shortest word and the most words.
const ANAGRAMS: [(&str, u32, u32); 5] = [
    ("ROLLINGSTONE", 1, u32::MAX),
    ("MARGARETTHATCHER", 1, u32::MAX),
    ("ARNOLDSCHWARZENEGGER", 4, u32::MAX),
    ("ARNOLDSCHWARZENEGGER", 1, 3),
    ("ARNOLDSCHWARZENEGGER", 1, u32::MAX),
];

const RANKED: [&str; 3] = [
    "Margaret Thatcher",
    "Hillary Diane Rodham Clinton",
    "A rolling stone gathers no moss, but a bird in the hand is worth two in a bush",
];
const DICE: [&str; 7] = ["AAEEGN", "ELRTTY", "AOOTTW", "ABBJOO", "EHRTVW", "CIMOTU", "DISTTY"];

pub fn time() {
    let words = support::words();
    let dictionary = support::dictionary(&words);
    for (text, shortest, most_words) in ANAGRAMS {
        let mut query =
            PhraseQuery { word_count: (..=most_words).into(), ..PhraseQuery::default() };
        (query.words.length, query.words.sort) = ((shortest..).into(), Sort::None);
        let start = || Phrases::anagrams(&dictionary, text, &query).unwrap();
        let whole = letters(text);
        let fitting =
            words.iter().filter(|word| word.len() >= shortest as usize).map(|word| letters(word));
        let fitting: Vec<_> = fitting.filter(|word| fits(word, &whole)).collect();
        let bound = if most_words == u32::MAX {
            String::new()
        } else {
            format!(", at most {most_words} words")
        };
        compare(
            &format!("anagrams of {text}, words of {shortest} or more{bound}"),
            1,
            &mut [
                ("found and printed", &mut || print(start())),
                ("counted", &mut || start().count().unwrap() as usize),
                ("plain search, counting only", &mut || count_plainly(whole, &fitting, most_words)),
            ],
        );
    }

    let english = Dictionary::english();
    let mut query = PhraseQuery::for_anagrams_in(&english);
    query.words.limit = Some(100);
    for text in RANKED {
        let mut rank = || print(Phrases::anagrams(&english, text, &query).unwrap());
        compare(&format!("the 100 best anagrams of {text}"), 1, &mut [("embedded", &mut rank)]);
    }

    let dice = Blocks::new(dictionary.tiles(), DICE).unwrap();
    let mut query = PhraseQuery { word_count: (..=2).into(), ..PhraseQuery::default() };
    query.words.sort = Sort::None;
    compare(
        "one or two words on seven dice",
        1,
        &mut [("found and printed", &mut || {
            print(Phrases::on_blocks(&dictionary, &dice, &query).unwrap())
        })],
    );
}

/// Prints each phrase into a buffer that is then dropped, and gives their number.
fn print(mut phrases: Phrases) -> usize {
    let (mut line, mut count) = (Vec::new(), 0);
    let progress = phrases.run(|phrase| {
        line.clear();
        phrase.print_shown(&mut line);
        std::hint::black_box(&line);
        count += 1;
        ControlFlow::Continue(())
    });
    progress.map(|_| count).unwrap()
}

/// The copies of each letter.
type Letters = [u8; 32];

fn letters(word: &str) -> Letters {
    let mut copies = [0; 32];
    word.bytes().for_each(|letter| copies[usize::from(letter - b'A')] += 1);
    copies
}

fn fits(word: &Letters, left: &Letters) -> bool {
    word.iter().zip(left).fold(true, |fits, (needed, held)| fits & (needed <= held))
}

/// Branches on the letter that the fewest `words` have, and hands down the words that still fit.
fn count_plainly(left: Letters, words: &[Letters], most_words: u32) -> usize {
    let held = (0..left.len()).filter(|&letter| left[letter] > 0);
    let Some(rarest) =
        held.min_by_key(|&letter| words.iter().filter(|word| word[letter] > 0).count())
    else {
        return 1;
    };
    if most_words == 0 {
        return 0;
    }
    let mut words = words.to_vec();
    words.sort_by_key(|word| word[rarest] == 0);
    let with_rarest = words.iter().take_while(|word| word[rarest] > 0).enumerate();
    let phrases_from = |(place, word): (usize, &Letters)| {
        let left = std::array::from_fn(|letter| left[letter] - word[letter]);
        let later: Vec<_> =
            words[place..].iter().filter(|word| fits(word, &left)).copied().collect();
        count_plainly(left, &later, most_words - 1)
    };
    with_rarest.map(phrases_from).sum()
}
