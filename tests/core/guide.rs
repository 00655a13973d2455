//! The examples of `docs/guide.md` are cases, so that they stay true.

#[test]
fn each_example_of_the_guide_is_the_input_or_the_result_of_a_case() {
    let cases =
        [include_str!("../cases/guide.jsonl"), include_str!("../file-cases.jsonl")].concat();
    let blocks: Vec<_> =
        include_str!("../../docs/guide.md").split("```").skip(1).step_by(2).collect();
    assert!(blocks.len() > 10);
    for line in blocks.iter().flat_map(|block| block.lines().skip(1)) {
        let in_json = serde_json::to_string(line).unwrap();
        assert!(cases.contains(&in_json[1..in_json.len() - 1]), "{line}");
    }
}
