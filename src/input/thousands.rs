//! Commas that may be thousands marks or decimal points, rather than separators.

use super::Reading;
use super::list::{Item, Join};
use crate::error::{Error, Result, excerpt};

impl Reading<'_> {
    /// Refuses `1,000` and `1,200 3,400`, and says so where `1,5 2,5` is read as four numbers.
    pub(super) fn check_thousands(&mut self, items: &[Item]) -> Result<()> {
        let is_padded = |item: &Item| item.value < Some(100) && self.is_group(item);
        let is_cut = |pair: &&[Item]| is_padded(&pair[1]) && !pair[1].starts_line && !is_padded(&pair[0]);
        if let Some(pair) = items.windows(2).find(is_cut) {
            return Err(self.thousands(pair));
        }
        if !items.iter().skip(1).any(|item| item.join == Join::Loose) {
            return Ok(());
        }
        let runs = || items.chunk_by(|_, next| next.join == Join::Tight).filter(|run| run.len() > 1);
        let Some(first) = runs().next() else { return Ok(()) };
        if runs().all(|run| self.is_grouped(run)) {
            return Err(self.thousands(first));
        }
        if runs().all(|run| run.len() == 2) {
            let found = excerpt(self.text.of(&[first[0].token, first[1].token]));
            self.note("comma-splits", "“{found}” was read as two numbers.", &[("found", found.into())]);
        }
        Ok(())
    }

    /// Where one number is expected, `1,234` alone is also in doubt.
    pub(super) fn check_one_number(&self, items: &[Item]) -> Result<()> {
        if items.len() > 1 && self.is_grouped(items) { Err(self.thousands(items)) } else { Ok(()) }
    }

    fn is_group(&self, item: &Item) -> bool {
        let plain = self.text.plain(&item.token);
        plain.len() == 3 && plain.bytes().all(|digit| digit.is_ascii_digit())
    }

    fn is_grouped(&self, run: &[Item]) -> bool {
        run[0].value.is_some_and(|first| first.abs() < 1000)
            && run[1..].iter().all(|item| item.join == Join::Tight && self.is_group(item))
    }

    fn thousands(&self, run: &[Item]) -> Error {
        self.text.refuse(
            &[run[0].token, run[run.len() - 1].token],
            "thousands",
            "“{found}” could be one number or several. Remove the thousands marks, or use one separator throughout.",
        )
    }
}
