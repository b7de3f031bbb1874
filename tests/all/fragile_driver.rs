//! A Vulkan driver for a test to compile. It is Mesa's software driver, but it loses its device as
//! soon as the working folder has a file called [`BREAK`].

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    mem::transmute,
    path::Path,
    sync::OnceLock,
};

pub const BREAK: &str = "break";
const DEVICE_LOST: c_int = -4;
const LOAD_NOW: c_int = 2;

type Pointer = *const c_void;
type Lookup = unsafe extern "C" fn(Pointer, *const c_char) -> Pointer;
type Submit = unsafe extern "C" fn(Pointer, u32, Pointer, u64) -> c_int;
type Negotiate = unsafe extern "C" fn(*mut u32) -> c_int;

static DEVICE_LOOKUP: OnceLock<Lookup> = OnceLock::new();
static SUBMIT: OnceLock<Submit> = OnceLock::new();

// SAFETY: here and below, the signatures are those of the C library and of Vulkan's loader.
unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
}

fn mesa(name: &CStr) -> Pointer {
    unsafe {
        dlsym(
            dlopen(c"libvulkan_lvp.so".as_ptr(), LOAD_NOW),
            name.as_ptr(),
        )
    }
}

#[unsafe(export_name = "vk_icdNegotiateLoaderICDInterfaceVersion")]
unsafe extern "C" fn negotiate(version: *mut u32) -> c_int {
    let real = mesa(c"vk_icdNegotiateLoaderICDInterfaceVersion");
    unsafe { transmute::<Pointer, Negotiate>(real)(version) }
}

#[unsafe(export_name = "vk_icdGetInstanceProcAddr")]
unsafe extern "C" fn look_up(instance: Pointer, name: *const c_char) -> Pointer {
    unsafe {
        let real = transmute::<Pointer, Lookup>(mesa(c"vk_icdGetInstanceProcAddr"))(instance, name);
        if real.is_null() || CStr::from_ptr(name) != c"vkGetDeviceProcAddr" {
            return real;
        }
        DEVICE_LOOKUP.get_or_init(|| transmute::<Pointer, Lookup>(real));
        look_up_for_device as Pointer
    }
}

unsafe extern "C" fn look_up_for_device(device: Pointer, name: *const c_char) -> Pointer {
    unsafe {
        let real = DEVICE_LOOKUP.wait()(device, name);
        if CStr::from_ptr(name) != c"vkQueueSubmit" {
            return real;
        }
        SUBMIT.get_or_init(|| transmute::<Pointer, Submit>(real));
        submit as Pointer
    }
}

unsafe extern "C" fn submit(queue: Pointer, count: u32, work: Pointer, fence: u64) -> c_int {
    match Path::new(BREAK).exists() {
        true => DEVICE_LOST,
        false => unsafe { SUBMIT.wait()(queue, count, work, fence) },
    }
}
