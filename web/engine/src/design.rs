//! How is a design searched for in steps, and shown as it improves?

use serde::{Deserialize, Serialize};
use spellable::design::{Brief, Design, DesignError, Designer, PaintedBlock};
use spellable::{Blocks, Dictionary, Lettering};

use crate::list::{Choice, List, Row, Status};
use crate::options::{Standing, whole_number};
use crate::pictures::Stand;
use crate::problem::{Answer, Blame, Problem, optional};
use crate::setup::Opened;

/// The form of a design.
#[derive(Deserialize)]
pub struct DesignJob {
    targets: String,
    faces: String,
    count: String,
    keep: String,
    avoid: String,
    avoid_offensive: bool,
    allow_forced: bool,
    #[serde(flatten)]
    standing: Standing,
}

impl DesignJob {
    pub fn start(&self, opened: &Opened, english: &Dictionary) -> Answer<Designing> {
        let tiles = opened.tiles.clone()?;
        let keep = self.keep.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut brief = Brief {
            faces: optional("faces", &self.faces, str::parse)?.unwrap_or_default(),
            blocks: optional("count", &self.count, whole_number)?.map(|count| count as usize),
            turns: self.standing.turns(),
            lettering: self.standing.lettering(),
            in_order: self.standing.in_order,
            keep: keep.map(String::from).collect(),
            allow_forced: self.allow_forced,
            ..Brief::default()
        };
        // Read apart from the targets, so that a mistake is shown beside the right field.
        if !brief.keep.is_empty() {
            Blocks::new(&tiles, &brief.keep).blame("keep")?;
        }
        brief.add_targets(&self.targets);
        brief.add_avoided(&self.avoid);
        if self.avoid_offensive {
            brief.avoid_offensive(english, &tiles)?;
        }
        let designer = Designer::new(&tiles, brief).map_err(beside_its_field)?;
        Ok(Designing { designer, lettering: self.standing.painted_in() })
    }
}

fn beside_its_field(error: DesignError) -> Problem {
    let field = match error {
        DesignError::Faces => Some("faces"),
        DesignError::BlockCount { .. } => Some("count"),
        DesignError::KeptOffend(_) => Some("keep"),
        _ => None,
    };
    Problem { field, ..error.into() }
}

/// A search for a design, which goes on for as long as the page asks.
pub struct Designing {
    pub designer: Designer,
    lettering: Option<Lettering>,
}

/// What a maker needs.
#[derive(Serialize)]
pub struct Painting {
    summary: String,
    blocks: Vec<PaintedBlock>,
    sheet: String,
    /// The avoided words that cannot be avoided.
    forced: Vec<String>,
    /// The punctuation that gets no face.
    skipped: Vec<String>,
}

impl Designing {
    /// The best design so far, and the list of its targets.
    pub fn best(&self) -> Answer<(Painting, Targets)> {
        let design = self.designer.design()?;
        let painting = Painting {
            summary: design.progress().to_string(),
            blocks: design.painted().into(),
            sheet: design.sheet(),
            forced: self.designer.forced().iter().map(ToString::to_string).collect(),
            skipped: self.designer.skipped_punctuation().into(),
        };
        Ok((painting, Targets::of(&design, self.lettering)))
    }
}

/// The targets that a design spells, then the rest.
pub struct Targets {
    stand: Stand,
    texts: Vec<String>,
    spelled: usize,
}

impl Targets {
    fn of(design: &Design, lettering: Option<Lettering>) -> Self {
        let mut texts: Vec<String> = design.cards().map(|(text, _)| text.into()).collect();
        let spelled = texts.len();
        texts.extend_from_slice(design.left_out());
        Self {
            stand: Stand { blocks: design.blocks().clone(), exact: false, lettering },
            texts,
            spelled,
        }
    }
}

impl List for Targets {
    fn status(&self) -> Status {
        let widest = self.texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        Status { listed: self.texts.len(), widest, ..Status::default() }
    }

    fn row(&self, place: usize) -> Answer<Row> {
        let note = (place >= self.spelled).then(|| "left out".into());
        Ok(Row { shown: self.texts[place].clone(), note })
    }

    fn choice(&self, place: usize) -> Answer<Choice> {
        self.stand.spell(&self.texts[place])
    }
}
