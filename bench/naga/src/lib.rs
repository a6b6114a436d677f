//! naga behind a C function, so that one process can time it beside umber.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

use naga::back::{pipeline_constants, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ValidationFlags, Validator};

/// The system's allocator. It counts only when asked to, so timings don't pay for that.
struct Counting;

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

fn count(change: isize) {
    if IS_COUNTING.load(Relaxed) {
        PEAK.fetch_max(HELD.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        System.alloc_zeroed(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        System.dealloc(block, layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        System.realloc(block, layout, size)
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The same guarantees as umber's defaults, and no debug names.
fn options() -> spv::Options<'static> {
    let restrict = BoundsCheckPolicy::Restrict;
    spv::Options {
        lang_version: (1, 3),
        flags: spv::WriterFlags::empty(),
        bounds_check_policies: BoundsCheckPolicies {
            index: restrict,
            buffer: restrict,
            image_load: restrict,
            binding_array: restrict,
        },
        zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::Polyfill,
        force_loop_bounding: true,
        ..Default::default()
    }
}

fn compile(source: &str) -> Option<Vec<u32>> {
    let module = naga::front::wgsl::parse_str(source).ok()?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
    let info = validator.validate(&module).ok()?;
    // That step clones and validates again, so it runs only where there are overrides.
    if module.overrides.is_empty() {
        return spv::write_vec(&module, &info, &options(), None).ok();
    }
    let (module, info) =
        pipeline_constants::process_overrides(&module, &info, None, &Default::default()).ok()?;
    spv::write_vec(&module, &info, &options(), None).ok()
}

/// Returns whether naga accepts the shader, and sets `*peak` to the most bytes that it held.
///
/// # Safety
/// `source` points to `length` bytes of UTF-8, and `peak` is null or writable.
#[no_mangle]
pub unsafe extern "C" fn naga_compile(source: *const u8, length: usize, peak: *mut usize) -> bool {
    let source = std::str::from_utf8_unchecked(std::slice::from_raw_parts(source, length));
    HELD.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    IS_COUNTING.store(!peak.is_null(), Relaxed);
    let is_accepted = std::panic::catch_unwind(|| compile(source).is_some()).unwrap_or(false);
    if let Some(peak) = peak.as_mut() {
        *peak = PEAK.load(Relaxed) as usize;
    }
    is_accepted
}
