//! Text to tokens.

use super::errors;
use super::text::{Span, Text, locate};
use crate::base::limits::{EXACT, FORMULA_BYTES, FORMULA_NESTING, push};
use crate::base::{Result, allowance};

#[derive(PartialEq, Eq)]
pub enum Kind {
    Integer(i64),
    Text(String),
    /// With any prefix that an editorial gives a function: `Math.max`, `std::max`, `\max`.
    Name,
    /// A keyword or a symbol, in its usual spelling.
    Word(&'static str),
    /// The end of a line. The last token is one too.
    End,
}

pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// For an opening bracket: the token that closes it.
    pub closer: usize,
}

const KEYWORDS: [&str; 8] = ["answer", "and", "or", "not", "if", "else", "for", "in"];
/// The longer symbols come first.
const SYMBOLS: &[&str] = &[
    "...", "..", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+", "-", "*", "%", "&", "|",
    "^", "~", "<", ">", "!", "?", ":", ",", ".", "=", "(", ")", "[", "]", "{", "}",
];
/// What one byte of a formula takes to read and resolve, in operations.
const BYTE_WORK: u64 = 75;
/// Past so many bytes, each takes twice that: its tokens and terms need fresh memory.
const CHEAP_BYTES: usize = 10_000;

/// The ASCII character that a Chinese keyboard or a typeset page means by this one.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => (character as u32 - 0xfee0) as u8 as char,
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        '×' => '*',
        '\t' | '\r' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{3000}' | '\u{feff}' => ' ',
        _ => character,
    }
}

/// Names may be Latin, Greek, Cyrillic, kana or Chinese.
pub fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || matches!(character, '_' | 'À'..='ö' | 'ø'..='ӿ' | '\u{3041}'..='\u{9fff}')
}

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name)
}

struct Lexer<'a> {
    source: &'a str,
    at: usize,
    tokens: Vec<Token>,
    /// The brackets that are open, as places in `tokens`.
    open: Vec<usize>,
    bare: String,
}

pub fn lex(source: &str) -> Result<(Text, Vec<Token>)> {
    if source.len() > FORMULA_BYTES {
        return Err(locate(source, errors::long_source(), Span { start: 0, end: source.len() }));
    }
    allowance::spend(BYTE_WORK * (source.len() + source.len().saturating_sub(CHEAP_BYTES)) as u64)?;
    let mut lexer = Lexer { source, at: 0, tokens: Vec::new(), open: Vec::new(), bare: String::new() };
    loop {
        let (start, is_last) = (lexer.at, lexer.at == source.len());
        lexer.token().map_err(|error| locate(source, error, Span { start, end: lexer.at }))?;
        if is_last {
            break;
        }
    }
    match lexer.open.pop().map(|open| lexer.tokens[open].span) {
        Some(span) => Err(locate(source, errors::unclosed(&source[span.start..span.end]), span)),
        None => Ok((Text { typed: source.to_owned(), bare: lexer.bare }, lexer.tokens)),
    }
}

impl Lexer<'_> {
    fn peek_raw(&self) -> Option<char> {
        self.source[self.at..].chars().next()
    }

    /// The text ends as a line does.
    fn peek(&self) -> char {
        self.peek_raw().map_or('\n', plain)
    }

    fn next(&mut self) -> char {
        let character = self.peek_raw();
        self.at += character.map_or(0, char::len_utf8);
        character.unwrap_or('\n')
    }

    /// Passes `text` if it comes next.
    fn eat(&mut self, text: &str) -> bool {
        let start = self.at;
        let found = text.chars().all(|wanted| plain(self.next()) == wanted);
        if !found {
            self.at = start;
        }
        found
    }

    fn token(&mut self) -> Result<()> {
        let start = self.at;
        let Some(kind) = self.kind()? else {
            (start..self.at).for_each(|_| self.bare.push(' '));
            return Ok(());
        };
        let typed = &self.source[start..self.at];
        self.bare.push_str(typed);
        let (here, innermost) = (self.tokens.len(), self.open.last().map(|&open| &mut self.tokens[open]));
        match (&kind, innermost) {
            (Kind::Word("(" | "[" | "{"), _) if self.open.len() == FORMULA_NESTING => {
                return Err(errors::too_deep());
            }
            (Kind::Word("(" | "[" | "{"), _) => self.open.push(here),
            (Kind::Word(")" | "]" | "}"), Some(open)) => {
                open.closer = here;
                self.open.pop();
            }
            _ => {}
        }
        push(&mut self.tokens, Token { kind, span: Span { start, end: self.at }, closer: 0 })
    }

    /// `None` for white space and comments.
    fn kind(&mut self) -> Result<Option<Kind>> {
        let (start, first) = (self.at, self.peek());
        if first.is_ascii_digit() {
            return Ok(Some(Kind::Integer(self.number()?)));
        }
        if first.is_ascii_punctuation()
            && let Some(symbol) =
                SYMBOLS.iter().find(|symbol| symbol.as_bytes()[0] == first as u8 && self.eat(symbol))
        {
            return Ok(Some(Kind::Word(symbol)));
        }
        self.next();
        Ok(Some(match first {
            '\n' | ';' if self.open.is_empty() => Kind::End,
            '\n' | ' ' => return Ok(None),
            // A bracket was left open. Going to the end of the text makes `lex` say so.
            ';' => {
                self.at = self.source.len();
                return Ok(None);
            }
            '\\' if self.eat("\n") || self.eat(" \n") => return Ok(None),
            '\\' if self.eat("{") => Kind::Word("{"),
            '\\' if self.eat("}") => Kind::Word("}"),
            '\\' if self.peek().is_ascii_alphabetic() => self.word(start),
            '#' => {
                while self.peek() != '\n' {
                    self.next();
                }
                return Ok(None);
            }
            '"' | '\'' => Kind::Text(self.string(first)?),
            '…' => Kind::Word(".."),
            '≤' => Kind::Word("<="),
            '≥' => Kind::Word(">="),
            '≠' => Kind::Word("!="),
            '/' => return Err(errors::slash()),
            _ if is_in_name(first) => self.word(start),
            _ => return Err(errors::unexpected(&self.source[start..self.at])),
        }))
    }

    /// The rest of a keyword or a name.
    fn word(&mut self, start: usize) -> Kind {
        while is_in_name(self.peek()) {
            self.next();
        }
        let (name, end) = (&self.source[start..self.at], self.at);
        if matches!(name, "Math" | "math" | "std") && (self.eat(".") || self.eat("::")) {
            if self.peek().is_ascii_alphabetic() {
                return self.word(start);
            }
            self.at = end;
        }
        KEYWORDS.into_iter().find(|&keyword| keyword == name).map_or(Kind::Name, Kind::Word)
    }

    /// Such as `12`, `1_000`, `0xff`, `0b101` or `1e9`.
    fn number(&mut self) -> Result<i64> {
        let radix = if self.eat("0x") {
            16
        } else if self.eat("0b") {
            2
        } else {
            10
        };
        let mut number = self.digits(radix);
        if radix == 10 && (self.eat("e") || self.eat("E")) {
            let scale = self.digits(10).map(|zeros| 10i64.pow(zeros.min(18) as u32));
            number = number.zip(scale).map(|(number, scale)| number.saturating_mul(scale));
        }
        while (self.peek() == '.' && !self.source[self.at..].starts_with("..")) || is_in_name(self.peek()) {
            self.next();
            number = None;
        }
        match number {
            Some(number @ ..=EXACT) => Ok(number),
            Some(_) => Err(errors::long_number()),
            None => Err(errors::not_whole()),
        }
    }

    fn digits(&mut self, radix: u32) -> Option<i64> {
        let mut number = None;
        while let Some(digit) = self.peek().to_digit(radix) {
            number = Some(number.unwrap_or(0).min(EXACT) * i64::from(radix) + i64::from(digit));
            self.next();
            self.eat("_");
        }
        number
    }

    fn string(&mut self, quote: char) -> Result<String> {
        // Inside plain quotes, only a plain quote ends the string.
        let is_plain = self.source.as_bytes()[self.at - 1].is_ascii();
        let mut string = String::new();
        loop {
            if self.peek() == '\n' {
                return Err(errors::unclosed(quote.encode_utf8(&mut [0; 4])));
            }
            let character = match self.next() {
                '\\' => match self.next() {
                    'n' => '\n',
                    't' => '\t',
                    escaped => escaped,
                },
                end if end == quote || (!is_plain && plain(end) == quote) => return Ok(string),
                character => character,
            };
            string.push(character);
        }
    }
}
