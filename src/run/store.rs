//! The calls on `store.js`, which keeps the run in the browser. A game is given by its slug.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

/// A query string of the inputs in [`zapwise_mechanics::character::sheet`].
pub const CHARACTER: &str = "character";
/// The query string of the game's `identify/` link. The shell saves it as the player edits.
pub const NOTEBOOK: &str = "notebook";

#[wasm_bindgen(module = "/src/run/store.js")]
extern "C" {
    pub fn watch(callback: &Function);

    #[wasm_bindgen(js_name = storageProblem)]
    pub fn problem() -> String;

    #[wasm_bindgen(js_name = lastGame)]
    pub fn last_game() -> String;

    #[wasm_bindgen(js_name = setLastGame)]
    pub fn set_last_game(game: &str);

    pub fn field(game: &str, name: &str) -> String;

    #[wasm_bindgen(js_name = setField)]
    pub fn set_field(game: &str, name: &str, value: &str);

    /// Replaces a game's character and notebook, so that [`undo`] can bring them back.
    pub fn replace(game: &str, character: &str, notebook: &str);

    pub fn undo(game: &str);

    /// Downloads a value as `<name>.json`.
    #[wasm_bindgen(js_name = saveJson)]
    pub fn save_json(name: &str, value: &JsValue);

    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file();

    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside();

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(input: &HtmlInputElement, check: JsValue, done: &Function);
}
