//! What every engine offers once it has looked at a problem.

use super::modular::Modular;
use crate::model::{Error, Resources};
use num_bigint::BigUint;

/// What an engine expects a count to take. Times are rough, and for one thread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
}

/// An engine's way to count one problem. The plan that was priced is the one that runs.
pub(crate) trait Plan: Send + Sync {
    fn name(&self) -> &'static str;

    fn cost(&self) -> Cost;

    /// False where the cost's memory is only a low guess.
    fn knows_memory(&self) -> bool {
        true
    }

    /// The matches, indexed by length. Unless the plan was made to count by
    /// length, only their sum means anything.
    fn count(&self, resources: Resources<'_>) -> Result<Vec<BigUint>, Error>;

    /// The same plan as independent passes, if that is how it counts.
    fn modular(&self) -> Option<&dyn Modular> {
        None
    }
}
