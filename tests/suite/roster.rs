use crate::sandbox::{Run, Sandbox, utf16};

const NAMES: [&str; 3] = ["Zoë O'Neil", "Sam Lee", "Sam Lee"];

fn deal(list: impl AsRef<[u8]>, more: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::with_lesson("{title: T, steps: [{ask: who-wins, from: 3 heaps of 1-6}]}");
    sandbox.write("class.csv", list);
    let run = sandbox.run(&format!("handout --lessons c --roster class.csv --out p {more}"));
    (sandbox, run)
}

#[track_caller]
fn column(field: &str, list: impl AsRef<[u8]>, more: &str) -> Vec<String> {
    let (sandbox, run) = deal(list, more);
    run.ok();
    sandbox.json("p/key.json")["sheets"]
        .as_array()
        .unwrap()
        .iter()
        .map(|sheet| sheet[field].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn lists_as_people_save_them_give_the_same_names() {
    let plain = "Zoë O'Neil\nSam Lee\nSam Lee\n";
    for list in [
        plain,
        "\u{feff}NAME\r\nZoë O'Neil\r\n\r\nSam Lee\r\n  Sam  Lee ",
        "Student Names\nZoë O'Neil\nSam Lee\nSam Lee",
        "姓名\nZoë O'Neil\nSam Lee\nSam Lee",
        "Maths Club\nZoë O'Neil\nSam Lee\nSam Lee",
        "Legal Surname,Preferred Forename,Reg\nO'Neil,Zoë,7B\nLee,Sam,7B\nLee,Sam,7B\n",
        "Class 7B\n\nZoë O'Neil\nSam Lee\nSam Lee",
        "Pupils,,\n,,\nNo,Pupil Name,Parent name\n1,Zoë O'Neil,Pat\n2,\"Sam Lee\",Kim\n,,\n3,Sam Lee,Jo\n",
        "Year 7, autumn term\nsurname;first_name;notes\nO'Neil;Zoë;left, front\nLee;Sam;\nLee;Sam;a, b\n",
        "sep=;\nName;Vorname\nO'Neil;Zoë\nLee;Sam\nLee;Sam\n",
        "First Name\tLast Name\tAge\nZoë\tO'Neil\t9\nSam\tLee\t12\nSam\tLee\t16\n",
        "1,Zoë O'Neil,z@example.org\n2,Sam Lee,s@example.org\n3,Sam Lee,t@example.org\n",
        "Kid,Age\nZoë O'Neil,9\nSam Lee,9\nSam Lee,10\nTotal,3\n",
    ] {
        assert_eq!(column("name", list, ""), NAMES, "{list}");
    }
    for bytes in [utf16(&format!("\u{feff}{plain}")), encoding_rs::WINDOWS_1252.encode(plain).0.into_owned()]
    {
        assert_eq!(column("name", bytes, ""), NAMES);
    }
    assert_eq!(column("name", "Priya Math\nNimi\nDee\n", ""), ["Priya Math", "Nimi", "Dee"]);
    assert_eq!(column("name", "李雷\nعائشة\nSmith, Jr\nAda\n", ""), ["李雷", "عائشة", "Smith, Jr", "Ada"]);
}

#[test]
fn what_is_unclear_is_not_guessed() {
    let two = "O'Neil,Zoë\nLee,Sam\nLee,Sam\n";
    deal(two, "").1.refused(1, "--name-column");
    assert_eq!(column("name", two, "--name-column 2,1"), NAMES);
    assert_eq!(
        column("name", "Known as,Teacher\nZo,Mr Day\nSam,Mr Day\n", "--name-column \"known as\""),
        ["Zo", "Sam"]
    );
    deal(two, "--name-column 3").1.refused(1, "no column");
    deal("name,age\nLee, Sam,9\n", "").1.refused(1, "Line 2 has more columns");
    deal("name\n\"Ada\nBo\n", "").1.refused(1, "Line 2 has a quotation mark");
    deal("name,level\nAda,easy\nBo,tough\n", "").1.refused(1, "Line 3 has the level");
    deal("{\\rtf1\\ansi Ada}", "").1.refused(1, "plain text");
    assert!(deal("Ada\nPupil\nCy\n", "").1.ok().err.contains("\"Ada\", was taken for a title"));
    deal("name\n", "").1.refused(1, "no names");
    deal(b"PK\x03\x04rest of a workbook", "").1.refused(1, "CSV");
}

#[test]
fn a_level_column_sets_the_levels() {
    assert_eq!(
        column("level", "Name,Level\nAda,Hard\nBo,\nCy,core\n", "--level easy"),
        ["hard", "easy", "core"]
    );
    assert_eq!(column("level", "Name,Difficulty\nAda,hard\nBo,easy\n", ""), ["hard", "easy"]);
    assert_eq!(column("level", "Cy\nAda,hard\nBo,easy\n", ""), ["core", "hard", "easy"]);
    assert_eq!(column("level", "Ada,hard\nBo,easy\n", ""), ["hard", "easy"]);
}

#[test]
fn names_are_text() {
    let (sandbox, run) = deal("<script>x</script>\n{{ seed }}\n<!-- sheets -->\nAda\u{1b}[2J\n", "");
    assert!(!run.ok().out.contains('\u{1b}'));
    for page in ["p/sheets.html", "p/key.html"].map(|page| sandbox.read(page)) {
        assert!(!page.contains("<script") && page.contains("&lt;script&gt;") && page.contains("{{ seed }}"));
    }
}
