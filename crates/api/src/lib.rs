//! The typed requests and reports under every front end.
