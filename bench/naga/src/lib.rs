//! naga behind a C function, so that one process can time it beside umber.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

use naga::back::{glsl, hlsl, msl, pipeline_constants, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::Module;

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

/// The values of `umber_target`.
const SPIRV: u32 = 0;
const MSL: u32 = 1;
const HLSL: u32 = 2;

/// With these, and zeroed workgroup memory and bounded loops, naga has umber's default guarantees.
const CHECKS: BoundsCheckPolicies = BoundsCheckPolicies {
    index: BoundsCheckPolicy::Restrict,
    buffer: BoundsCheckPolicy::Restrict,
    image_load: BoundsCheckPolicy::Restrict,
    binding_array: BoundsCheckPolicy::Restrict,
};

fn write_spirv(module: &Module, info: &ModuleInfo) -> Option<Vec<u32>> {
    let options = spv::Options {
        lang_version: (1, 3),
        flags: spv::WriterFlags::empty(),
        bounds_check_policies: CHECKS,
        zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::Polyfill,
        force_loop_bounding: true,
        ..Default::default()
    };
    spv::write_vec(module, info, &options, None).ok()
}

/// One text holds all the entry points, which is naga's quickest way. HLSL is the same.
fn write_msl(module: &Module, info: &ModuleInfo) -> Option<()> {
    let options =
        msl::Options { lang_version: (2, 3), bounds_check_policies: CHECKS, ..Default::default() };
    let (_, written) = msl::write_string(module, info, &options, &Default::default()).ok()?;
    written.entry_point_names.iter().all(Result::is_ok).then_some(())
}

fn write_hlsl(module: &Module, info: &ModuleInfo) -> Option<()> {
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V6_2,
        immediates_target: Some(Default::default()),
        ..Default::default()
    };
    let (mut text, pipeline) = (String::new(), Default::default());
    let written = hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None).ok()?;
    written.entry_point_names.iter().all(Result::is_ok).then_some(())
}

fn write_glsl(module: &Module, info: &ModuleInfo) -> Option<()> {
    let options = glsl::Options::default();
    for entry in &module.entry_points {
        let pipeline = glsl::PipelineOptions {
            shader_stage: entry.stage,
            entry_point: entry.name.clone(),
            multiview: None,
        };
        let mut text = String::new();
        glsl::Writer::new(&mut text, module, info, &options, &pipeline, CHECKS).ok()?.write().ok()?;
    }
    Some(())
}

fn compile<T>(source: &str, write: fn(&Module, &ModuleInfo) -> Option<T>) -> Option<T> {
    let module = naga::front::wgsl::parse_str(source).ok()?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
    let info = validator.validate(&module).ok()?;
    // That step clones and validates again, so it runs only where there are overrides.
    if module.overrides.is_empty() {
        return write(&module, &info);
    }
    let (module, info) =
        pipeline_constants::process_overrides(&module, &info, None, &Default::default()).ok()?;
    write(&module, &info)
}

fn accepts(source: &str, target: u32) -> bool {
    match target {
        SPIRV => compile(source, write_spirv).is_some(),
        MSL => compile(source, write_msl).is_some(),
        HLSL => compile(source, write_hlsl).is_some(),
        _ => compile(source, write_glsl).is_some(),
    }
}

unsafe fn text_at<'a>(source: *const u8, length: usize) -> &'a str {
    std::str::from_utf8_unchecked(std::slice::from_raw_parts(source, length))
}

/// Returns whether naga accepts the shader, and sets `*peak` to the most bytes that it held.
///
/// # Safety
/// `source` points to `length` bytes of UTF-8, and `peak` is null or writable.
#[no_mangle]
pub unsafe extern "C" fn naga_compile(
    source: *const u8,
    length: usize,
    target: u32,
    peak: *mut usize,
) -> bool {
    let source = text_at(source, length);
    HELD.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    IS_COUNTING.store(!peak.is_null(), Relaxed);
    let is_accepted = std::panic::catch_unwind(|| accepts(source, target)).unwrap_or(false);
    if let Some(peak) = peak.as_mut() {
        *peak = PEAK.load(Relaxed) as usize;
    }
    is_accepted
}

/// Returns naga's SPIR-V, which is never freed. `*word_count` is 0 if it rejects the shader.
///
/// # Safety
/// `source` points to `length` bytes of UTF-8, and `word_count` is writable.
#[no_mangle]
pub unsafe extern "C" fn naga_spirv(
    source: *const u8,
    length: usize,
    word_count: *mut usize,
) -> *const u32 {
    let words = compile(text_at(source, length), write_spirv).unwrap_or_default().leak();
    *word_count = words.len();
    words.as_ptr()
}
