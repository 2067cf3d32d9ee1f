//! Several lists and numbers with no names: a value for each field in turn, or a header above rows.

use super::Reading;
use super::one_test::Test;
use super::tokens::{Kind, Token, has, lines};
use crate::base::{Code, Error, Result, excerpt};
use crate::game::TestLayout;
use crate::spec::{Field, FieldKind, Note};

type Values = Vec<(&'static Field, Vec<Token>)>;

/// The name in a header for the number of rows.
const COUNT: &str = "count";

fn numbers(line: &[Token]) -> Vec<Token> {
    line.iter().copied().filter(|token| token.kind == Kind::Number).collect()
}

/// Each value goes to the first free field of its kind. A lone number is a list only in a list's own place.
fn assign(fields: &[&'static Field], values: &[&[Token]]) -> Option<Values> {
    let kind = |value: &[Token]| if value.len() == 1 { FieldKind::Number } else { FieldKind::Numbers };
    let is_in_place = values.len() == fields.len()
        && fields
            .iter()
            .zip(values)
            .all(|(field, value)| field.kind == FieldKind::Numbers || value.len() == 1);
    let is_bare = !values.iter().any(|value| has(value, Kind::Open));
    let mut free = fields.to_vec();
    let place = |value: &&[Token]| {
        let at = free.iter().position(|field| (is_in_place && is_bare) || field.kind == kind(value))?;
        Some((free.remove(at), value.to_vec()))
    };
    values.iter().map(place).collect()
}

impl Reading<'_> {
    /// The tests of a game that needs a list and more, where the lines are only numbers and brackets.
    pub(super) fn by_fields<'t>(
        &mut self,
        rows: &[Token],
        expected: Option<TestLayout>,
    ) -> Result<Option<Vec<Test<'t>>>> {
        let mut fields = self.required();
        let is_compound = fields.len() > 1
            && fields.iter().any(|field| field.kind == FieldKind::Numbers)
            && fields.iter().all(|field| matches!(field.kind, FieldKind::Number | FieldKind::Numbers));
        if !is_compound {
            return Ok(None);
        }
        // With more fields, a function's own order of arguments could not be told.
        let rows = if fields.len() == 2 { self.arguments(rows).unwrap_or(rows) } else { rows };
        let is_plain = |token: &Token| !matches!(token.kind, Kind::Word | Kind::Symbol);
        if !rows.iter().all(is_plain) {
            return Ok(None);
        }
        fields.retain(|field| self.spec.get(field.name).is_none());
        let bare: Vec<_> = lines(rows).filter(|_| !has(rows, Kind::Open)).map(numbers).collect();
        let mut tests = match expected {
            Some(TestLayout::Table { header, columns }) => self.tables(&bare, header, columns)?,
            _ => None,
        };
        if tests.is_none() {
            tests = self
                .in_turn(rows, &fields)
                .or_else(|| self.headed_list(&bare, &fields))
                .or_else(|| self.counted_lines(&bare, &fields));
        }
        if let (None, Some(TestLayout::Table { header, columns })) = (&tests, expected) {
            self.check_widths(&bare, header.len(), columns.len())?;
        }
        Ok(tests.map(|tests| tests.into_iter().map(Test::Values).collect()))
    }

    /// Those of a call that has all of a text's numbers, as `print(coinChange([1,2,5], 11))` has.
    fn arguments<'t>(&self, rows: &'t [Token]) -> Option<&'t [Token]> {
        let first = rows.iter().position(|token| token.kind == Kind::Number)?;
        let open = rows[..first].iter().rposition(|token| token.is(b'('))?;
        let close = self.text.closing(rows, open).ok()?;
        let is_call = rows[..open].last().is_some_and(|name| name.kind == Kind::Word);
        let arguments = &rows[open + 1..close];
        (is_call && has(arguments, Kind::Open) && !has(&rows[close..], Kind::Number)).then_some(arguments)
    }

    /// As in LeetCode's box of test cases.
    fn in_turn(&self, rows: &[Token], fields: &[&'static Field]) -> Option<Vec<Values>> {
        let mut values = Vec::new();
        if has(rows, Kind::Open) {
            let mut at = 0;
            while let Some(token) = rows.get(at) {
                let end = if token.kind == Kind::Open { self.text.closing(rows, at).ok()? } else { at };
                if !token.separates() && token.kind != Kind::Quote {
                    values.push(&rows[at..=end]);
                }
                at = end + 1;
            }
        } else {
            values.extend(lines(rows));
        }
        // One value, or a column of numbers, is the main field alone.
        let is_several = values.len() > 1 && values.iter().any(|value| value.len() > 1);
        let is_whole = fields.len() > 1 && (values.len() < fields.len() || values.len() % fields.len() == 0);
        (is_several && is_whole)
            .then(|| values.chunks(fields.len()).map(|test| assign(fields, test)).collect())?
    }

    /// A judge's own layout. `None` unless every line is as wide as a header or a row.
    fn tables(
        &mut self,
        mut rows: &[Vec<Token>],
        header: &[&str],
        columns: &[&str],
    ) -> Result<Option<Vec<Values>>> {
        let fits = |row: &Vec<Token>| row.len() == header.len() || row.len() == columns.len();
        let Some(count_at) = header.iter().position(|name| *name == COUNT) else { return Ok(None) };
        if rows.len() < 2 || rows[0].len() != header.len() || !rows.iter().all(fits) {
            return Ok(None);
        }
        let (mut tests, whole) = (Vec::new(), rows);
        while let [first, below @ ..] = rows {
            let stated = first.get(count_at).and_then(|number| self.whole_number(number));
            let items = stated.and_then(|count| below.get(..usize::try_from(count).ok()?)).filter(|items| {
                first.len() == header.len() && items.iter().all(|item| item.len() == columns.len())
            });
            let Some(items) = items else { return self.reversed_table(whole, header, columns, count_at) };
            tests.push(self.table(first, items, header, columns));
            rows = &below[items.len()..];
        }
        Ok(Some(tests))
    }

    /// Other judges put the count at the header's other end.
    fn reversed_table(
        &mut self,
        rows: &[Vec<Token>],
        header: &[&str],
        columns: &[&str],
        count_at: usize,
    ) -> Result<Option<Vec<Values>>> {
        let (first, items) = (&rows[0], &rows[1..]);
        let reversed: Vec<_> = first.iter().copied().rev().collect();
        if items.iter().any(|item| item.len() != columns.len()) {
            return Ok(None);
        }
        if self.whole_number(&reversed[count_at]) == Some(items.len() as i64) {
            self.note_header(first, items.len());
            return Ok(Some(vec![self.table(&reversed, items, header, columns)]));
        }
        let error = Error::new(
            Code::BadInput,
            "row-count",
            "The first line gives {found} as the number of rows, but the rows below it number {count}. Make them agree.",
        );
        Err(self.text.blame(&[first[count_at]], error.with("count", items.len())))
    }

    /// A table with one bad row must not be read as one long list.
    fn check_widths(&self, rows: &[Vec<Token>], header: usize, width: usize) -> Result<()> {
        let [first, items @ ..] = rows else { return Ok(()) };
        let Some(row) = items.iter().find(|row| first.len() == header && row.len() != width) else {
            return Ok(());
        };
        let error = Error::new(
            Code::BadInput,
            "row-width",
            "Each row needs {count} numbers, which “{found}” does not have. Put one item on each line.",
        );
        Err(self.text.blame(row, error.with("count", width)))
    }

    fn table(&self, first: &[Token], items: &[Vec<Token>], header: &[&str], columns: &[&str]) -> Values {
        let field = |name: &str| self.fields.iter().copied().find(|field| field.name == name);
        let column = |at: usize| items.iter().flat_map(|item| [item[at], item[at].line_end()]).collect();
        let lists = columns.iter().enumerate().filter_map(|(at, name)| Some((field(name)?, column(at))));
        let singles =
            header.iter().zip(first).filter_map(|(name, number)| Some((field(name)?, vec![*number])));
        lists.chain(singles).collect()
    }

    /// A count and a number, in either order, above the one list.
    fn headed_list(&mut self, rows: &[Vec<Token>], fields: &[&'static Field]) -> Option<Vec<Values>> {
        let (first, below) = rows.split_first()?;
        let (list, single) = (self.unread(FieldKind::Numbers)?, self.unread(FieldKind::Number)?);
        let items: Vec<_> = below.iter().flatten().map(|number| vec![*number]).collect();
        let count_at =
            first.iter().position(|number| self.whole_number(number) == Some(items.len() as i64))?;
        if fields.len() != 2 || first.len() != 2 || items.is_empty() {
            return None;
        }
        self.note_header(first, items.len());
        Some(vec![self.table(&[first[1 - count_at]], &items, &[single.name], &[list.name])])
    }

    /// A value a line, after the lists' length. A number may share that length's line.
    fn counted_lines(&mut self, rows: &[Vec<Token>], fields: &[&'static Field]) -> Option<Vec<Values>> {
        let (first, below) = rows.split_first()?;
        let count = usize::try_from(self.whole_number(first.first()?)?).ok()?;
        let values: Vec<_> = first[1..].chunks(1).chain(below.iter().map(Vec::as_slice)).collect();
        let test = assign(fields, &values).filter(|test| test.len() == fields.len())?;
        if count < 2
            || test.iter().any(|(field, value)| field.kind == FieldKind::Numbers && value.len() != count)
        {
            return None;
        }
        self.note_header(first, count);
        Some(vec![test])
    }

    fn note_header(&mut self, line: &[Token], count: usize) {
        self.note(Note::new(
            "header-count",
            "In the first line, “{found}”, {count} was read as the count of what follows.",
            &[("found", excerpt(self.text.of(line)).into()), ("count", count.into())],
        ));
    }
}
