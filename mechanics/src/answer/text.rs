//! Putting texts together.
//!
//! Parts are taken by value, one call each. That is a good deal smaller in the site than `format!`,
//! which builds a table of arguments and frees each of them at every place that it is used.

/// Words or a whole number.
pub trait Text: Sized {
    fn append_to(self, text: &mut String);

    fn into_string(self) -> String {
        let mut text = String::new();
        self.append_to(&mut text);
        text
    }
}

impl Text for &str {
    fn append_to(self, text: &mut String) {
        *text += self;
    }
}

impl Text for &String {
    fn append_to(self, text: &mut String) {
        *text += self;
    }
}

impl Text for String {
    fn append_to(self, text: &mut String) {
        *text += &self;
    }

    fn into_string(self) -> String {
        self
    }
}

impl Text for char {
    fn append_to(self, text: &mut String) {
        text.push(self);
    }
}

/// Makes types a [`Text`] that reads as they are displayed.
macro_rules! displayed {
    ($($shown:ty),+) => {$(
        impl $crate::answer::Text for $shown {
            fn append_to(self, text: &mut String) {
                *text += &self.to_string();
            }
        }
    )+};
}
pub(crate) use displayed;

displayed!(i64);

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Text for $number {
            fn append_to(self, text: &mut String) {
                (self as i64).append_to(text);
            }
        }
    )*};
}

whole_numbers!(i32, u8, u16, u32, usize);

/// Adds a part to a text, with a separator if neither is empty.
#[inline(never)]
pub fn append(text: &mut String, separator: &str, part: impl Text) {
    let end = text.len();
    part.append_to(text);
    if 0 < end && end < text.len() {
        text.insert_str(end, separator);
    }
}

/// Replaces each `{}` of a template with the next [`Text`].
///
/// ```
/// assert_eq!(zapwise_mechanics::fill!("{} has {} HP", "The troll", 30), "The troll has 30 HP");
/// ```
#[macro_export]
macro_rules! fill {
    ($template:expr $(, $part:expr)+ $(,)?) => {
        match $crate::answer::Filling::new($template) {
            mut filling => {
                $(filling.put($part);)+
                filling.finish()
            }
        }
    };
}

/// The cells of a [`Table`](super::Table)'s row, or any other list of [`Text`]s.
#[macro_export]
macro_rules! texts {
    ($($part:expr),+ $(,)?) => {{
        let mut texts = $crate::answer::Texts::default();
        $(texts.put($part);)+
        texts.0
    }};
}

/// A template that [`fill!`](crate::fill) has filled up to its next gap.
#[doc(hidden)]
pub struct Filling<'a> {
    text: String,
    /// What follows that gap, if there is one.
    rest: Option<&'a str>,
}

impl<'a> Filling<'a> {
    pub fn new(template: &'a str) -> Self {
        let mut filling = Self { text: String::with_capacity(template.len() + 16), rest: None };
        filling.copy(template);
        filling
    }

    /// A template may leave its last parts unused.
    #[inline(never)]
    pub fn put(&mut self, part: impl Text) {
        if let Some(rest) = self.rest {
            part.append_to(&mut self.text);
            self.copy(rest);
        }
    }

    pub fn finish(self) -> String {
        debug_assert!(self.rest.is_none(), "a gap is left after {}", self.text);
        self.text
    }

    fn copy(&mut self, template: &'a str) {
        let gap = template.as_bytes().windows(2).position(|pair| pair == b"{}");
        self.text += &template[..gap.unwrap_or(template.len())];
        self.rest = gap.map(|gap| &template[gap + 2..]);
    }
}

#[doc(hidden)]
#[derive(Default)]
pub struct Texts(pub Vec<String>);

impl Texts {
    #[inline(never)]
    pub fn put(&mut self, part: impl Text) {
        self.0.push(part.into_string());
    }
}
