//! What the reader has done to each table and chart, which lasts through edits.

#[derive(Default)]
pub struct Widget {
    /// The bar or point being read, or the column sorted by.
    pub at: Option<usize>,
    pub descending: bool,
    /// `None` until it has been typed into.
    pub filter: Option<String>,
    /// A chart's table, or the whole of a long table, is shown.
    pub open: bool,
}

#[derive(Default)]
pub struct Widgets(Vec<(String, Widget)>);

impl Widgets {
    pub fn get(&self, id: &str) -> &Widget {
        static UNTOUCHED: Widget = Widget { at: None, descending: false, filter: None, open: false };
        self.0.iter().find(|widget| widget.0 == id).map_or(&UNTOUCHED, |widget| &widget.1)
    }

    pub fn get_mut(&mut self, id: &str) -> &mut Widget {
        let at = self.0.iter().position(|widget| widget.0 == id).unwrap_or_else(|| {
            self.0.push((id.into(), Widget::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }
}
