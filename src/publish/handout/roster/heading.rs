//! The headings that class lists give their columns.

use crate::doc::words::slug;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// Surely a whole name.
    Name,
    /// A word such as "Student", which may head names or numbers, or be a title.
    Person,
    First,
    Last,
    Other,
}

impl Heading {
    /// Its spellings without spaces, the likeliest first.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        let all = match self {
            Self::Name => {
                "name names fullname pupilname studentname learnername childname childsname pupilsname \
                 studentsname nameofpupil nameofstudent displayname nom nombre nome naam namn navn фио 姓名 名前 氏名 이름 الاسم"
            }
            Self::Person => {
                "pupil pupils student students learner learners child children élève schüler alumno"
            }
            Self::First => {
                "first firstname firstnames forename forenames givenname givennames given fname prénom prenom \
                 vorname voornaam imię имя"
            }
            Self::Last => {
                "last lastname surname familyname family secondname lname nachname apellido apellidos cognome \
                 achternaam nomdefamille nazwisko фамилия"
            }
            Self::Other => {
                "level id no number age year class form grade group email notes gender dob house set"
            }
        };
        all.split_whitespace()
    }

    /// A cell as `spellings` would have it. "Student first name" is a first name.
    pub fn spelling_of(self, cell: &str) -> String {
        let spelt = slug(cell).replace('-', "");
        let bare = ["student", "pupil", "learner", "legal", "preferred"]
            .iter()
            .find_map(|word| spelt.strip_prefix(word));
        match (self, bare) {
            (Self::First | Self::Last, Some(bare)) => bare.to_owned(),
            (Self::Name, Some("names" | "snames")) => "names".to_owned(),
            _ => spelt,
        }
    }
}
