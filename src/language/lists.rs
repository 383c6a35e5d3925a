/// Lines of `name: items`. `docs/languages.md` says what each name means.
#[derive(Clone, Copy)]
pub struct Lists(pub &'static str);

impl Lists {
    pub fn lines(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.lines().filter_map(|line| line.split_once(": "))
    }

    #[inline(never)]
    fn line(self, name: &str) -> &'static str {
        self.lines().find(|line| line.0 == name).map_or("", |line| line.1)
    }

    /// The items of a list that spaces divide.
    pub fn words(self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.line(name).split_ascii_whitespace()
    }

    /// Those of one that commas divide.
    pub fn phrases(self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.line(name).split_terminator(',').map(str::trim_ascii)
    }

    pub fn digit(self, name: &str) -> Option<u8> {
        self.line(name).bytes().next().map(|digit| digit % 16)
    }
}
