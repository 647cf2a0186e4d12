//! Finding the affixes whose conditions a word meets.
//!
//! A condition such as `[^aeiou]y` tests the characters at one end of a word. A class can have
//! thousands, so they share a trie, which is walked inwards from that end.

/// One character of a condition: `a`, `[abc]`, `[^abc]`, or `.`, which excludes nothing.
#[derive(PartialEq, Eq)]
pub(super) enum Test {
    Is(char),
    AnyOf(Vec<char>),
    NoneOf(Vec<char>),
}

impl Test {
    /// The tests of a condition, from left to right. `None` if a bracket is not closed.
    pub fn parse_all(mut condition: &str) -> Option<Vec<Self>> {
        let mut tests = Vec::new();
        while let Some(c) = condition.chars().next() {
            condition = &condition[c.len_utf8()..];
            tests.push(match c {
                '.' => Self::NoneOf(Vec::new()),
                '[' => {
                    let set;
                    (set, condition) = condition.split_once(']')?;
                    match set.strip_prefix('^') {
                        Some(set) => Self::NoneOf(set.chars().collect()),
                        None => Self::AnyOf(set.chars().collect()),
                    }
                }
                c => Self::Is(c),
            });
        }
        Some(tests)
    }

    #[inline]
    fn passes(&self, c: char) -> bool {
        match self {
            Self::Is(wanted) => c == *wanted,
            Self::AnyOf(set) => set.contains(&c),
            Self::NoneOf(set) => !set.contains(&c),
        }
    }
}

pub(super) struct Trie<T> {
    /// The values whose conditions end here.
    values: Vec<T>,
    children: Vec<(Test, Trie<T>)>,
}

impl<T> Default for Trie<T> {
    fn default() -> Self {
        Self { values: Vec::new(), children: Vec::new() }
    }
}

impl<T> Trie<T> {
    pub fn insert(&mut self, tests: impl IntoIterator<Item = Test>, value: T) {
        let mut node = self;
        for test in tests {
            let place = node.children.iter().position(|(known, _)| *known == test);
            let place = place.unwrap_or_else(|| {
                node.children.push((test, Self::default()));
                node.children.len() - 1
            });
            node = &mut node.children[place].1;
        }
        node.values.push(value);
    }

    /// Appends the values of all the conditions that the characters meet.
    pub fn find<'a>(
        &'a self,
        mut inwards: impl Iterator<Item = char> + Clone,
        found: &mut Vec<&'a [T]>,
    ) {
        if !self.values.is_empty() {
            found.push(&self.values);
        }
        let Some(c) = inwards.next() else { return };
        for (_, child) in self.children.iter().filter(|(test, _)| test.passes(c)) {
            child.find(inwards.clone(), found);
        }
    }
}
