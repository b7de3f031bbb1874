//! What the page offers as `globalThis.lianliankan`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = lianliankan)]
extern "C" {
    pub fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = hiddenMs)]
    pub fn hidden_ms() -> f64;
    #[wasm_bindgen(js_name = setWaker)]
    pub fn set_waker(waker: &JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(ms: f64);
    #[wasm_bindgen(js_name = takeEvent)]
    pub fn take_event() -> Option<Event>;
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task() -> js_sys::Promise;
    pub fn ready();
    pub fn fail(message: &str);
    pub fn copy(text: &str);
    pub fn share(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(label: &str, current: &str) -> Option<String>;
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = startShrinking)]
    pub fn start_shrinking(file: &[u8]) -> u32;
    /// Empty if the picture is damaged, and `None` until it is done.
    #[wasm_bindgen(js_name = takeShrunk)]
    pub fn take_shrunk(job: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(fullscreen: bool);
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    pub fn link(code: &str) -> String;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
    pub fn server() -> Option<String>;
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(url: &str) -> u32;
    #[wasm_bindgen(js_name = sendToSocket)]
    pub fn send_to_socket(socket: u32, text: &str);
    #[wasm_bindgen(js_name = takeFromSocket)]
    pub fn take_from_socket(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = isSocketClosed)]
    pub fn is_socket_closed(socket: u32) -> bool;
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(socket: u32);
    #[wasm_bindgen(js_name = showOutline)]
    pub fn show_outline(json: &str);
    pub fn place() -> Option<String>;
    #[wasm_bindgen(js_name = setPlace)]
    pub fn set_place(text: &str);
    #[wasm_bindgen(js_name = setCanGoBack)]
    pub fn set_can_go_back(can: bool);
    #[wasm_bindgen(js_name = canPlaySound)]
    pub fn can_play_sound() -> bool;
    #[wasm_bindgen(js_name = takesDownloads)]
    pub fn takes_downloads() -> bool;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(folder: &str) -> Vec<String>;
    /// Each content is a `Uint8Array`, or `undefined` for a removal.
    #[wasm_bindgen(js_name = changeFiles)]
    pub fn change_files(names: Vec<String>, contents: Vec<JsValue>);
    #[wasm_bindgen(js_name = whenStored)]
    pub fn when_stored(is_of_library: bool, listener: &JsValue);
    #[wasm_bindgen(js_name = storageFailure)]
    pub fn storage_failure() -> Option<js_sys::Error>;
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    #[wasm_bindgen(js_name = isStorageLasting)]
    pub fn is_storage_lasting() -> bool;
}

#[wasm_bindgen]
extern "C" {
    pub type Event;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Event) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Event) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Event) -> Option<Vec<u8>>;
    /// Of the whole file. One that is past a limit comes without all its bytes.
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &Event) -> f64;
}
