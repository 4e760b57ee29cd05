//! Which walks are wanted.

use crate::{Error, Grid, Rule, bits::Dots};

/// A set of walks: a grid, a rule, and filters. Dots count from 0.
///
/// Walks are ordered by their dots, a walk before its extensions. A walk and
/// its reverse are two walks, but a loop counts once: it is written from its
/// lowest dot, towards the lower of that dot's two neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub(crate) grid: Grid,
    pub(crate) rule: Rule,
    /// Inclusive bounds on the length. `max` is at most the size of `open`,
    /// and may be less than `min`.
    pub(crate) min: usize,
    pub(crate) max: usize,
    /// The dots that a walk may use.
    pub(crate) open: Dots,
    pub(crate) start: Dots,
    pub(crate) end: Dots,
    pub(crate) with: Dots,
    pub(crate) prefix: Vec<usize>,
    pub(crate) closed: bool,
}

/// Collects the parts of a [`Query`]. A second call to `start`, `end`, `with` or
/// `without` adds to the set; any other replaces the first.
///
/// ```
/// use ninedots_walks::{Grid, Query, Resources};
///
/// let query = Query::patterns(Grid::default()).length(4).with([4]).with([7]).build()?;
/// assert_eq!(query.count(Resources::default())?, 408u32.into());
/// # Ok::<(), ninedots_walks::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct QueryBuilder {
    grid: Grid,
    rule: Rule,
    covers_grid: bool,
    min: Option<usize>,
    max: Option<usize>,
    start: Option<Vec<usize>>,
    end: Option<Vec<usize>>,
    with: Vec<usize>,
    without: Vec<usize>,
    prefix: Vec<usize>,
    closed: bool,
}

impl Query {
    /// Unlock patterns: the Android rule, and 4 dots or more.
    pub fn patterns(grid: Grid) -> QueryBuilder {
        QueryBuilder {
            grid,
            rule: Rule::Android,
            covers_grid: false,
            min: None,
            max: None,
            start: None,
            end: None,
            with: Vec::new(),
            without: Vec::new(),
            prefix: Vec::new(),
            closed: false,
        }
    }

    /// Routes: king's moves through every dot that is not excluded. Once one
    /// length bound is set, the other is open.
    pub fn routes(grid: Grid) -> QueryBuilder {
        QueryBuilder { rule: Rule::King, covers_grid: true, ..Self::patterns(grid) }
    }

    /// The grid that the walks are on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The rule that the walks follow.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether the walks are loops.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The lengths that the bounds and the grid allow, which may be none.
    pub fn lengths(&self) -> std::ops::RangeInclusive<usize> {
        self.min..=self.max
    }

    /// The dots that every match uses, going by the filters and the length.
    pub(crate) fn required(&self) -> Dots {
        if self.min >= self.open.len() { self.with | self.open } else { self.with }
    }

    /// The matches that begin with `prefix`, which extends the query's own.
    pub(crate) fn beginning(&self, prefix: &[usize]) -> Query {
        Query { prefix: prefix.to_vec(), ..self.clone() }
    }

    /// The grid's symmetries that leave every filter as it is.
    pub(crate) fn symmetries(&self) -> Vec<Vec<usize>> {
        let mut maps = self.grid.symmetries();
        maps.retain(|map| {
            let keeps = |set: Dots| set.iter().all(|dot| set.contains(map[dot]));
            [self.open, self.start, self.end, self.with].into_iter().all(keeps)
                && self.prefix.iter().all(|&dot| map[dot] == dot)
        });
        maps
    }
}

impl QueryBuilder {
    /// Replaces the preset's rule.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Exactly this many dots.
    pub fn length(self, dots: usize) -> Self {
        self.min(dots).max(dots)
    }

    /// At least this many dots.
    pub fn min(self, dots: usize) -> Self {
        Self { min: Some(dots), ..self }
    }

    /// At most this many dots.
    pub fn max(self, dots: usize) -> Self {
        Self { max: Some(dots), ..self }
    }

    /// The first dot is one of these.
    pub fn start(mut self, dots: impl IntoIterator<Item = usize>) -> Self {
        self.start.get_or_insert_default().extend(dots);
        self
    }

    /// The last dot is one of these.
    pub fn end(mut self, dots: impl IntoIterator<Item = usize>) -> Self {
        self.end.get_or_insert_default().extend(dots);
        self
    }

    /// Uses all of these dots.
    pub fn with(mut self, dots: impl IntoIterator<Item = usize>) -> Self {
        self.with.extend(dots);
        self
    }

    /// Uses none of these dots. They still block an Android stroke.
    pub fn without(mut self, dots: impl IntoIterator<Item = usize>) -> Self {
        self.without.extend(dots);
        self
    }

    /// Begins with these dots.
    pub fn prefix(self, dots: impl IntoIterator<Item = usize>) -> Self {
        Self { prefix: dots.into_iter().collect(), ..self }
    }

    /// Whether to take loops of 3 dots or more, each once whatever its start and direction.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Checks the parts. Filters that merely exclude each other are no error:
    /// they make a query that nothing matches.
    pub fn build(self) -> Result<Query, Error> {
        let all = Dots::below(self.grid.dots());
        let set = |dots: &[usize]| -> Result<Dots, Error> {
            self.grid.check(dots).map(|()| dots.iter().copied().collect())
        };
        let open = all - set(&self.without)?;
        self.grid.check(&self.prefix)?;
        if self.closed && (self.start.is_some() || self.end.is_some() || !self.prefix.is_empty()) {
            return Err(Error::LoopWithEnds);
        }
        if self.closed && !self.rule.is_fixed() {
            return Err(Error::LoopRule(self.rule));
        }
        let min = match (self.min, self.max) {
            (Some(0), _) | (_, Some(0)) => return Err(Error::ZeroLength),
            (Some(min), Some(max)) if min > max => return Err(Error::CrossedLengths { min, max }),
            (Some(min), _) => min,
            (None, _) if !self.covers_grid => ninedots_tables::MIN_DOTS,
            (None, Some(_)) => 1,
            (None, None) => open.len().max(1),
        };
        Ok(Query {
            grid: self.grid,
            rule: self.rule,
            min: if self.closed { min.max(3) } else { min },
            max: self.max.unwrap_or(usize::MAX).min(open.len()),
            open,
            start: self.start.as_deref().map_or(Ok(all), set)? & open,
            end: self.end.as_deref().map_or(Ok(all), set)? & open,
            with: set(&self.with)?,
            prefix: self.prefix,
            closed: self.closed,
        })
    }
}
