//! A checked spec with its recurrence built and its options settled.

use crate::error::{Code, Error, Result};
use crate::options::{Options, Order, Plan, Storage};
use crate::recurrence::Recurrence;
use crate::shape::{Ring, Shape};
use crate::spec::{Checked, Spec};
use crate::value::Kind;

pub(crate) struct Problem {
    pub spec: Checked,
    pub game: Box<dyn Recurrence>,
    pub options: Options,
}

fn options_of(game: &dyn Recurrence) -> Options {
    let shape = game.shape();
    let mut orders = shape.orders().to_vec();
    if !game.mistakes().is_empty() {
        orders.push(Order::RowsDown);
    }
    let storages = [
        (Storage::Full, true),
        (Storage::Rolling, game.reach().is_some()),
        (Storage::Symmetric, game.is_symmetric()),
        (Storage::Bits, game.kind() == Kind::WinLose && !shape.is_sparse()),
    ];
    Options {
        orders,
        storages: storages.into_iter().filter_map(|(storage, offered)| offered.then_some(storage)).collect(),
        mistakes: game.mistakes().to_vec(),
    }
}

impl Problem {
    pub fn new(spec: &Spec) -> Result<Problem> {
        let mut spec = Checked::new(spec)?;
        let game = (spec.game.build)(&spec)?;
        if matches!(game.shape(), Shape::Sparse { arity: 1, coordinates: true, .. }) {
            spec.plan.order = spec.plan.order.map(Order::on_a_line);
        }
        let problem = Problem { options: options_of(game.as_ref()), spec, game };
        problem.check_options()?;
        Ok(problem)
    }

    pub fn plan(&self) -> Plan {
        self.spec.plan
    }

    /// The order of a dense table. That of a formula is settled by its search.
    pub fn order(&self) -> Order {
        self.plan().order.unwrap_or(self.options.orders[0])
    }

    /// Whether the order is one that this game offers only as a bug.
    pub fn has_wrong_order(&self) -> bool {
        !self.game.shape().orders().contains(&self.order())
    }

    pub fn ring(&self) -> Option<Ring> {
        let reach = self.game.reach().filter(|_| self.plan().storage == Storage::Rolling)?;
        Some(Ring { shape: self.game.shape(), order: self.order(), reach })
    }

    fn check_options(&self) -> Result<()> {
        let Plan { order, storage, mistake } = self.plan();
        let Options { orders, storages, mistakes } = &self.options;
        if let Some(order) = order.filter(|order| !orders.contains(order)) {
            return Err(self.lacks("order", order.name(), &mut orders.iter().map(|order| order.name())));
        }
        if !storages.contains(&storage) {
            return Err(self.lacks("storage", storage.name(), &mut storages.iter().map(|kind| kind.name())));
        }
        if let Some(mistake) = mistake.filter(|mistake| !mistakes.contains(mistake)) {
            return Err(self.lacks("mistake", mistake.name(), &mut mistakes.iter().map(|bug| bug.name())));
        }
        if storage == Storage::Rolling && (self.order() == Order::Memo || self.has_wrong_order()) {
            return Err(Error::new(
                Code::BadSpec,
                "cannot-roll",
                "The order “{order}” needs the whole table. Use full storage, or another order.",
            )
            .with("field", "storage")
            .with("order", self.order().name()));
        }
        Ok(())
    }

    fn lacks(&self, field: &str, value: &str, offered: &mut dyn Iterator<Item = &str>) -> Error {
        let choices = offered.collect::<Vec<_>>().join(", ");
        let error = if choices.is_empty() {
            Error::new(Code::BadSpec, "no-options", "{game} has no {field} to choose. Leave it out.")
        } else {
            Error::new(
                Code::BadSpec,
                "no-such-option",
                "Here {game} has no {field} “{value}”. Leave it out, or use one of: {choices}.",
            )
        };
        error
            .with("game", self.spec.game.id)
            .with("field", field)
            .with("value", value)
            .with("choices", choices)
    }
}
