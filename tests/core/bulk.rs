//! One parameter, changed in all links of a list.

use urlens::codec::Side;
use urlens::edit::{BulkEdit, Edit, ParamChange};
use urlens::findings::Cure;
use urlens::repairs::Repair;
use urlens::workbench::Action;

use crate::support::User;

const LIST: &str = "Links of May\r\nhttps://e.example/a?x=%7e&src=mail#top\r\n\r\n  /b?src=a+b&src=2&n=%F1\r\nhttps://e.example/c\r\n\
    ::1 - - \"GET /d?src=log HTTP/1.1\" 200 5 \"https://r.example/?src=referrer\"\r\n/e?next=%2F%3Fsrc%3Dinner&y=1";

fn edited(change: ParamChange) -> String {
    let mut user = User::pasting(LIST);
    user.act(Action::EditAll(BulkEdit { name: "src".into(), change }));
    assert!(user.notice("partly-changed").is_none());
    let text = user.encoded().to_owned();
    assert_eq!(user.act(Action::Undo).encoded(), LIST);
    text
}

fn list_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(LIST.to_owned(), |list, (old, new)| list.replace(old, new))
}

#[test]
fn setting_changes_or_adds_the_parameter_and_no_other_byte() {
    let changes = [
        ("=mail", "=n%26w"),
        ("=a+b&src=2", "=n%26w&src=n%26w"),
        ("/c", "/c?src=n%26w"),
        ("=log", "=n%26w"),
        ("y=1", "y=1&src=n%26w"),
    ];
    assert_eq!(edited(ParamChange::Set("n&w".into())), list_with(&changes));
}

#[test]
fn renaming_and_removing_leave_referrers_and_inner_links_alone() {
    let renamed = [("src=m", "s=m"), ("src=a+b&src", "s=a+b&s"), ("src=log", "s=log")];
    assert_eq!(edited(ParamChange::Rename("s".into())), list_with(&renamed));
    assert_eq!(
        edited(ParamChange::Remove),
        list_with(&[("&src=mail", ""), ("src=a+b&src=2&", ""), ("?src=log", "")])
    );
}

#[test]
fn a_delimiter_inside_a_links_query_does_not_end_its_cell() {
    for row in [
        "b,https://e.example/?ids=4,5&s=2",
        "b,\"see https://e.example/?ids=4,5&s=2\"",
        "https://e.example/?q=red  wine&s=2",
    ] {
        let table = format!("name,url\na,myapp://open?s=2\n{row}");
        let edit = BulkEdit { name: "s".into(), change: ParamChange::Set("N".into()) };
        assert_eq!(
            User::pasting(&table).act(Action::EditAll(edit)).encoded(),
            table.replace("s=2", "s=N")
        );
    }
}

#[test]
fn the_other_columns_of_a_pasted_table_stay() {
    for columns in [
        ["\tSpring\t5", "\tFall\t6"],
        [",spring,5", ",fall,6"],
        [";a;5", ";b;6"],
        [" 200 OK", " 404 Not Found"],
        [",\"a, b\"", ",\"c, d\""],
        [";Home page", ";About us"],
        [", foo", ", bar"],
        [" Home page", " other"],
    ] {
        let table = |first: &str, second: &str| {
            format!(
                "https://e.example/a{first}{}\nhttps://e.example/b{second}{}",
                columns[0], columns[1]
            )
        };
        let edited = |change| {
            let mut user = User::pasting(&table("?u=1", ""));
            user.act(Action::EditAll(BulkEdit { name: "u".into(), change })).encoded().to_owned()
        };
        assert_eq!(edited(ParamChange::Set("N".into())), table("?u=N", "?u=N"));
        assert_eq!(edited(ParamChange::Remove), table("", ""));
        let mut user = User::pasting(&table("?utm_source=x", ""));
        assert_eq!(user.act(Action::RemoveTrackers).encoded(), table("", ""));
        assert_eq!(edited(ParamChange::Rename(String::new())), table("?u=1", ""));
    }
}

#[test]
fn one_rows_edit_leaves_the_other_cells_of_its_line() {
    for text in [
        "https://e.example/a?u=1\tSpring\t5",
        "https://e.example/a?u=1    a note\nhttps://e.example/b?u=x  more",
        "url,name\nhttps://e.example/a?u=1,spring\nhttps://e.example/b?v=2,fall",
        "name;url;count\nspring;https://e.example/a?u=1;5\nfall;https://e.example/b;6",
        "https://e.example/a?u=1 200 OK\nhttps://e.example/b?v=2 404 Not Found",
    ] {
        let mut user = User::pasting(text);
        let removal = Edit::Remove(user.row("u"));
        assert_eq!(user.apply(removal).encoded(), text.replace("?u=1", ""));
        let edited = text.replace("u=1", "u=a%2C%20b%3B%09c");
        assert_eq!(User::pasting(text).set("u", "a, b;\tc").encoded(), edited);
    }
}

#[test]
fn every_column_of_links_is_changed_and_a_link_keeps_its_spaces() {
    for delimiter in ["\t", ",", ";"] {
        let table = "from|to|n\n/a?q=red wine&s=1|/b?q=red wine&s=1|5\n/c?s=1|/d?s=1|6";
        let table = table.replace('|', delimiter);
        let edit = BulkEdit { name: "s".into(), change: ParamChange::Set("N".into()) };
        let edited = table.replace("s=1", "s=N");
        assert_eq!(User::pasting(&table).act(Action::EditAll(edit)).encoded(), edited);
    }
}

#[test]
fn a_tab_in_a_host_does_not_hide_the_rest_of_that_host() {
    for above in ["", "Please log in:\n"] {
        for rest in [".evil.example/a", "@evil.example/a"] {
            let focus = User::pasting(&format!("{above}https://bank.example\t{rest}")).focus();
            assert!(focus.url().unwrap().host().unwrap().text().ends_with("evil.example"));
        }
    }
}

#[test]
fn values_that_could_be_columns_stay_whole_until_the_user_says_so() {
    for [first, second] in [
        ["iphone 15", "pixel 8"],
        ["2024-01-01 10:00", "2024-01-02 11:30"],
        ["10,100", "20,200"],
        ["price,gt,100", "size,lt,20"],
        ["x|Spring|12", "y|Summer|7"],
        ["Roboto:400,700", "Lato:300,900"],
    ] {
        let mut user =
            User::pasting(&format!("https://e.example/?v={first}\nhttps://e.example/?v={second}"));
        let value = |user: &User| user.focus().node(user.row("v")).unwrap().text().to_owned();
        assert_eq!(value(&user), first);
        assert!(user.notice("may-be-columns").is_some(), "{first}");
        let cure = user.notice("may-be-columns").unwrap().finding.cures()[0];
        user.act(Action::Cure(cure)).edit(
            Side::Encoded,
            second,
            &format!("{second}\nhttps://e.example/"),
        );
        assert_eq!(value(&user), first.split([' ', ',', '|']).next().unwrap());
        assert!(user.notice("may-be-columns").is_none());
    }
    let hosts = User::pasting("mongodb://a:27017,b:27017/db?x=1\nmongodb://c:27017,d:27017/db?x=1");
    assert_eq!(hosts.focus().all_links().len(), 2);
}

#[test]
fn removing_trackers_takes_all_of_a_tracker_and_nothing_of_another_cell() {
    for (text, removed) in [
        ("a\t@?q=red wine#\tkeep\nb\t@?q=tea#\tkeep", "&utm_source=big sale"),
        ("@?id=1#,,x\n@?id=2#,ok,\n@?id=3#,,", "&utm_source=news"),
        ("@?id=1#,5\n@?id=2#,6", "&utm_source=news"),
        ("@?id=1#\n@?id=2#", "&utm_content=red,large"),
        ("url,query\n@#,a=1&b=2\n@#,c=3", "?utm_source=n"),
        ("CORS=@,@\nCB=@?scope=read,write#", "&utm_source=n"),
        ("CB=@?scope=read,write#\nCORS=@,@\nPORT=80", "&utm_source=n"),
        ("url|name\n@?id=1#|Spring\n@?id=2#|Summer", "&utm_source=news"),
        ("@?id=1#", "&utm_campaign=Spring Sale 2027"),
        ("@?id=1#\n@?id=2#", "&utm_term=red wine"),
        ("@?#id=1", "utm_campaign=Brand | Search | US&"),
        ("@?id=1# is what I would send", "&utm_campaign=spring"),
        ("@?id=1#,\n@?id=2#,\n@?id=3#", "&utm_source=x"),
        (
            "||Name||Link||\n|Spring|[shop|@?id=1#]|\n|Fall|[shop|@?id=2#]|\n|Now|@?id=3#|",
            "&utm_source=x",
        ),
        ("|Name|Link|\n|a|[shop|@?id=1#]|\n|b|@?id=2#|\n|c|@?id=3#|\n|d|@?id=4#|", "&utm_source=x"),
        ("@?id=1# 404 Not Found", "&gclid=Cj0KCQ"),
        ("@?id=1# is broken", "&utm_campaign=spring"),
        ("@?id=1#  Ana  120", "&utm_campaign=Spring"),
        ("@?id=1# 请看一下", "&utm_source=Mail"),
        ("url,n\n@#,5\n@#,6\n\n@# is the one I would send, thanks", "?utm_source=x"),
        ("name, url, n\na, @?id=1#, 5\nb, @?id=2#, 6", "&utm_source=big sale"),
        ("| name | url |\n|---|---|\n| a | @?id=1# |\n| b | @?id=2# |", "&utm_source=big sale"),
        ("url=@?id=1# failed again today", "&utm_source=x"),
        ("@?id=1# is the page.  Please check it.\nThanks", "&utm_source=x"),
        ("Spring;@?id=1#&utm_source=news;keep me;10,5", "&gclid=1"),
        ("@?id=1#&utm_source=news,Spring sale,10", "&gclid=1"),
    ] {
        let text = text.replace('@', "https://e.example/a");
        let mut user = User::pasting(&text.replace('#', removed));
        assert_eq!(user.act(Action::RemoveTrackers).encoded(), text.replace('#', ""));
    }
}

#[test]
fn a_delimiter_typed_into_a_links_cell_is_escaped() {
    let mut user = User::pasting("url,n\nhttps://e.example/?q=red,5\nhttps://e.example/?q=tea,6");
    let typed = user.edit(Side::Plain, "red", "red,dry").encoded();
    assert_eq!(typed, "url,n\nhttps://e.example/?q=red%2Cdry,5\nhttps://e.example/?q=tea,6");
}

#[test]
fn a_delimiter_that_no_parameter_follows_any_more_is_escaped() {
    let mut user = User::pasting("name,url,n\na,/x?ids=1,2&utm_source=n,12\nb,/y?utm_source=n,7");
    assert_eq!(user.act(Action::RemoveTrackers).encoded(), "name,url,n\na,/x?ids=1%2C2,12\nb,/y,7");
    let mut user = User::pasting("a,https://e.example/?ids=1,2,3&gclid=n");
    assert_eq!(user.act(Action::RemoveTrackers).encoded(), "a,https://e.example/?ids=1%2C2%2C3");
}

#[test]
fn a_path_with_a_space_is_not_taken_for_two_cells() {
    let user = User::pasting("https://e.example/Windows 10\nhttps://e.example/Apollo 11");
    assert_eq!(user.focus().url().unwrap().written.path, "/Windows 10");
}

#[test]
fn decoding_entities_leaves_the_other_cells_of_a_table() {
    let table = |and| format!("url,note\n/a?b=1{and}c=2,Tom &amp; Jerry\n/a?b=3{and}c=4,5 &lt; 6");
    let mut user = User::pasting(&table("&amp;"));
    assert_eq!(user.act(Action::Cure(Cure::Repair(Repair::Html))).encoded(), table("&"));
}

#[test]
fn words_that_may_be_cells_after_a_tracker_get_a_notice() {
    let user = User::pasting("/a?utm_source=news,spring\n/b?utm_source=news,fall");
    assert!(user.notice("may-be-columns").is_some());
}
