//! Equations over words, such as `AB;BA`, in the syntax of Qat and Umiaq.
//!
//! An equation is a join. Each of its forms is a table of the words that fit it, with the values
//! that they give its variables, and a solution is a row of words that agree. `parse` reads it and
//! `matcher` fits one word to one form. `plan` chooses an order of stages by sampling,
//! `join` runs them depth first, and `solutions` puts the rows in order.

mod candidates;
mod form;
mod join;
mod matcher;
mod parse;
mod plan;
mod solutions;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use self::form::Equation;
pub use self::solutions::{Solution, Solutions};
