//! Requests as JSON, which is how every front end but the command gives them.

use ninedots_api::{FrontEnd, codes, page, tables, walks, words};
use serde::de::DeserializeOwned;
use serde_json::{Value, from_str};

const FRONT: FrontEnd = FrontEnd::command(|_| (), |_| ());

fn count(request: &str) -> anyhow::Result<String> {
    let (preset, resources) = (walks::Preset::Routes, Default::default());
    let context = walks::Context { preset, graph: None, resources, front: FRONT };
    Ok(serde_json::to_string(&from_str::<walks::CountRequest>(request)?.run(context, &())?)?)
}

fn ask(answer: fn(&[u8]) -> Vec<u8>, job: &str) -> Value {
    serde_json::from_slice(&answer(job.as_bytes())).unwrap()
}

#[test]
fn a_field_that_is_left_out_has_the_default_of_its_flag() {
    assert_eq!(count("{}").unwrap(), r#"{"total":"784"}"#);
    assert_eq!(count(r#"{"query": {"start": ["1"]}}"#).unwrap(), r#"{"total":"138"}"#);
    let loops = r#"{"query": {"grid": "6x6", "rule": "knight", "closed": true}}"#;
    assert_eq!(count(loops).unwrap(), r#"{"total":"9862"}"#);
}

#[test]
fn a_wrong_value_is_named() {
    for (request, cause) in [
        (r#"{"query": {"grid": "3by3"}}"#, "ROWSxCOLUMNS"),
        (r#"{"query": {"rule": "queen"}}"#, "`queen` is not one of android, lineage"),
        (r#"{"query": {"min": -1}}"#, "`-1`"),
        (r#"{"query": {"mni": 1}}"#, "unknown field `mni`"),
        (r#"{"query": {"length": 4, "max": 5}}"#, "--length"),
        (r#"{"estimate": true, "by_length": true}"#, "--by-length"),
    ] {
        let error = count(request).unwrap_err().to_string();
        assert!(error.contains(cause), "{request}: {error}");
    }
}

#[test]
fn every_request_refuses_an_unknown_field() {
    fn check<R: DeserializeOwned>() {
        let is_strict = from_str::<R>("{}").is_ok() && from_str::<R>(r#"{"colour": 1}"#).is_err();
        assert!(is_strict, "{}", std::any::type_name::<R>());
    }
    check::<walks::CountRequest>();
    check::<walks::ListRequest>();
    check::<walks::RandomRequest>();
    check::<walks::CheckRequest>();
    check::<walks::ScoreRequest>();
    check::<walks::StatsRequest>();
    check::<walks::DrawRequest>();
    check::<codes::SolveRequest>();
    check::<codes::MakeRequest>();
    check::<codes::NextRequest>();
    check::<words::SolveRequest>();
    check::<words::ScoreRequest>();
    check::<words::MakeRequest>();
    check::<tables::TablesRequest>();
}

#[test]
fn a_page_job_needs_exactly_its_fields() {
    for (job, cause) in [
        (r#"{"count": {"side": 3}}"#, "missing field `prefix`"),
        (r#"{"hide": {"word": ""}}"#, "missing field `seed`"),
        (r#"{"count": {"side": "3", "prefix": []}}"#, "invalid type"),
        (r#"{"count": {"side": 3, "prefix": [], "dots": []}}"#, "unknown field `dots`"),
        (r#"{"route": {"grid": "AB/CD", "route": [0]}}"#, "nonzero"),
        (r#"{"route": {"grid": "AB/CD", "route": [9]}}"#, "no dot"),
        (r#"{"fly": {}}"#, "unknown variant `fly`"),
    ] {
        let answer = if job.contains("count") { page::answer_grids } else { page::answer_words };
        let reply = ask(answer, job);
        assert!(reply["error"].as_str().is_some_and(|e| e.contains(cause)), "{job}: {reply}");
    }
    let reply = ask(page::answer_grids, r#"{"count": {"side": 3, "prefix": []}}"#);
    assert_eq!(reply["count"]["total"], "389112");
}

#[test]
fn the_page_and_the_command_give_one_verdict_and_name_their_own_controls() {
    let text = "red red green green: 2 black, 0 white\nblue blue yellow yellow: 0 black, 0 white";
    let command = codes::SolveRequest::default().run(text, FRONT).unwrap().to_string();
    let reply = ask(page::answer_codes, &format!(r#"{{"solve": {{"text": {text:?}}}}}"#));
    let (verdict, control) =
        reply["solve"]["answer"].as_str().unwrap().split_once("A line").unwrap();
    assert!(verdict.starts_with("2 codes fit") && verdict.contains("blue, green, red, yellow"));
    assert!(command.contains(&format!("{verdict}--symbols")) && control.contains("Symbols:"));
}
