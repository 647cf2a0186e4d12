//! Records written as JSON straight into a buffer of bytes.
//!
//! A rack can have thousands of results, and building each as values for serde costs many times
//! the search. The usual fields are written here with nothing allocated; the rest go by serde.

use serde::Serialize;

/// Appends a value by way of serde.
pub(crate) fn write_value(value: &(impl Serialize + ?Sized), out: &mut Vec<u8>) {
    serde_json::to_writer(out, value)
        .expect("a record's keys are text, and memory takes any write");
}

#[inline]
pub(crate) fn write_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    match itoa::Buffer::new().format(number).as_bytes() {
        // A copy of known size needs no call.
        &[digit] => out.push(digit),
        &[tens, ones] => out.extend_from_slice(&[tens, ones]),
        digits => out.extend_from_slice(digits),
    }
}

/// Appends, as a string, the UTF-8 that `print` appends.
#[inline(always)]
pub(crate) fn write_text<T>(out: &mut Vec<u8>, print: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    let start = out.len();
    out.push(b'"');
    let outcome = print(out);
    match out[start + 1..].iter().any(|&byte| NEEDS_ESCAPE[usize::from(byte)]) {
        false => out.push(b'"'),
        true => escape_from(start, out),
    }
    outcome
}

static NEEDS_ESCAPE: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < b' ' as usize {
        table[byte] = true;
        byte += 1;
    }
    (table[b'"' as usize], table[b'\\' as usize]) = (true, true);
    table
};

#[cold]
fn escape_from(start: usize, out: &mut Vec<u8>) {
    let text = out.split_off(start);
    write_value(&String::from_utf8_lossy(&text[1..]), out);
}
