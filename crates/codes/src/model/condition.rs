//! Conditions as a program builds them.

use super::{Expr, Formula, Operator, Property, Relation};
use std::ops::{Add, Mul, Not, Sub};

/// Something that is known of the code, apart from the hints.
///
/// Build one from a [`Quantity`], or parse its terse form. `!` gives the opposite.
///
/// ```
/// use ninedots_codes::{Condition, Quantity};
///
/// let built = (Quantity::digit(0) + Quantity::digit(2)).equals(10);
/// assert_eq!(built, "d1 + d3 = 10".parse::<Condition>()?);
/// # Ok::<(), ninedots_codes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition(pub(crate) Formula);

impl Condition {
    /// No symbol occurs twice.
    pub fn distinct() -> Self {
        Self(Formula::Distinct)
    }

    /// This holds, or the other does, or both.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(Formula::Any(vec![self.0, other.0]))
    }
}

impl Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.negated())
    }
}

/// A number that depends on the code. Quantities and integers combine with `+`, `-` and `*`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quantity(Expr);

impl Quantity {
    /// The digit at a position, counted from 0.
    pub fn digit(position: usize) -> Self {
        Self(Expr::Digit(position))
    }

    /// The sum of all the digits.
    pub fn sum() -> Self {
        Self(Expr::DigitSum)
    }

    /// The whole code, read as one number.
    pub fn code() -> Self {
        Self(Expr::Code)
    }

    fn compare(self, relation: Relation, other: impl Into<Self>) -> Condition {
        Condition(Formula::Compare(self.0, relation, other.into().0))
    }

    /// The two are equal.
    pub fn equals(self, other: impl Into<Self>) -> Condition {
        self.compare(Relation::Equal, other)
    }

    /// This is less than the other.
    pub fn less_than(self, other: impl Into<Self>) -> Condition {
        self.compare(Relation::Less, other)
    }

    /// This is greater than the other.
    pub fn greater_than(self, other: impl Into<Self>) -> Condition {
        self.compare(Relation::Greater, other)
    }

    /// The other divides this. Nothing is a multiple of 0.
    pub fn multiple_of(self, other: impl Into<Self>) -> Condition {
        self.compare(Relation::MultipleOf, other)
    }

    /// This is a prime.
    pub fn prime(self) -> Condition {
        Condition(Formula::Is(self.0, Property::Prime))
    }
}

impl From<i64> for Quantity {
    fn from(number: i64) -> Self {
        Self(Expr::Number(number.into()))
    }
}

impl<T: Into<Quantity>> Add<T> for Quantity {
    type Output = Self;

    fn add(self, other: T) -> Self {
        Self(self.0.plus(other.into().0))
    }
}

impl<T: Into<Quantity>> Sub<T> for Quantity {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(Expr::binary(Operator::Minus, self.0, other.into().0))
    }
}

impl<T: Into<Quantity>> Mul<T> for Quantity {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        Self(self.0.times(other.into().0))
    }
}
