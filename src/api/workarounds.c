// The one table of driver workarounds, and which drivers need each. docs/drivers.md repeats it, and
// a test keeps the two alike.

#include "api/objects.h"

// VkDriverId.
enum {
  ANY_DRIVER = 0,
  DRIVER_AMD_PROPRIETARY = 1,
  DRIVER_MESA_RADV = 3,
  DRIVER_MESA_INTEL = 6,
  DRIVER_IMAGINATION_PROPRIETARY = 7,
};

typedef enum { AMD, ARM, IMAGINATION, INTEL, QUALCOMM, SAMSUNG, VENDOR_COUNT } Vendor;

static const umber_string vendor_names[VENDOR_COUNT] = {
    [AMD] = STRING("amd"),
    [ARM] = STRING("arm"),
    [IMAGINATION] = STRING("imagination"),
    [INTEL] = STRING("intel"),
    [QUALCOMM] = STRING("qualcomm"),
    [SAMSUNG] = STRING("samsung"),
};

// VkPhysicalDeviceProperties.vendorID. On Windows, Qualcomm reports its ACPI id.
static const struct {
  uint32_t id;
  Vendor vendor;
} vendor_ids[] = {
    {0x1002, AMD},      {0x13B5, ARM},          {0x1010, IMAGINATION}, {0x8086, INTEL},
    {0x5143, QUALCOMM}, {0x4D4F4351, QUALCOMM}, {0x144D, SAMSUNG},
};

typedef struct {
  umber_workaround_info info;
  uint32_t driver; // The only one of those vendors' drivers that has the fault, or ANY_DRIVER.
} Workaround;

// clang-format off
#define VENDORS(...)                                                                               \
  (const umber_string *const[]){__VA_ARGS__},                                                      \
  sizeof((const umber_string *const[]){__VA_ARGS__}) / sizeof(const umber_string *)
#define OF(vendor) &vendor_names[vendor]
#define ROW(bit, name, vendors, driver, fault, remedy)                                             \
  {{UMBER_WORKAROUND_##bit, STRING(name), STRING(fault), STRING(remedy), vendors}, driver}

static const Workaround workarounds[] = {
  ROW(PASS_MATRIX_BY_POINTER, "pass-matrix-by-pointer", VENDORS(OF(QUALCOMM)), ANY_DRIVER,
      "A matrix that is passed to a function by value is miscompiled.",
      "Passes it by pointer."),
  ROW(SCALARIZE_MIN_MAX_CLAMP, "scalarize-min-max-clamp", VENDORS(OF(QUALCOMM)), ANY_DRIVER,
      "In min, max and clamp of a vector, a NaN disturbs the other components.",
      "Takes one component at a time."),
  ROW(GATHER_COMPARE_2D, "gather-compare-2d", VENDORS(OF(QUALCOMM)), ANY_DRIVER,
      "Sampling a 2D depth texture with a comparison goes wrong.",
      "Gathers the comparisons, and filters them in the shader."),
  ROW(GATHER_COMPARE_CUBE_ARRAY, "gather-compare-cube-array", VENDORS(OF(QUALCOMM)), ANY_DRIVER,
      "In 32-bit processes, sampling a depth cube array with a comparison goes wrong.",
      "Gathers the comparisons, and filters them in the shader."),
  ROW(EXPAND_4X8_NORM, "expand-4x8-norm", VENDORS(OF(ARM)), ANY_DRIVER,
      "Packing and unpacking four 8-bit normalised values goes wrong.",
      "Does it with shifts and arithmetic."),
  ROW(ZERO_WORKGROUP_BY_STORES, "zero-workgroup-by-stores", VENDORS(OF(ARM), OF(IMAGINATION)),
      ANY_DRIVER,
      "shaderZeroInitializeWorkgroupMemory is offered, but is not reliable.",
      "Zeroes workgroup memory with stores."),
  ROW(SWITCH_AS_IF, "switch-as-if", VENDORS(OF(IMAGINATION)), DRIVER_IMAGINATION_PROPRIETARY,
      "A switch whose case values lie far apart goes wrong.",
      "Writes a chain of ifs."),
  ROW(FLOAT_SIGN_BY_BITS, "float-sign-by-bits", VENDORS(OF(AMD)), DRIVER_MESA_RADV,
      "Mesa before 25.3 miscompiles the negation and abs of floats.",
      "Changes the sign bit."),
  ROW(SCALAR_LENGTH_AS_ABS, "scalar-length-as-abs", VENDORS(OF(AMD)), DRIVER_MESA_RADV,
      "Mesa before 25.3 miscompiles length and distance of scalars.",
      "Takes the absolute value."),
  ROW(COLLAPSE_SUBGROUP_MIN_MAX, "collapse-subgroup-min-max", VENDORS(OF(AMD)),
      DRIVER_AMD_PROPRIETARY,
      "On Windows, a subgroupMin or subgroupMax of another one goes wrong.",
      "Keeps only the inner one."),
  ROW(F16_SATURATE_AS_MIN_MAX, "f16-saturate-as-min-max", VENDORS(OF(INTEL)), DRIVER_MESA_INTEL,
      "Mesa miscompiles saturate of f16.",
      "Writes min and max."),
  ROW(F16_BROADCAST_AS_U32, "f16-broadcast-as-u32", VENDORS(OF(INTEL)), ANY_DRIVER,
      "On Gen9, subgroupBroadcast of f16 goes wrong.",
      "Broadcasts the bits as u32."),
  ROW(WORKGROUP_STORE_AS_EXCHANGE, "workgroup-store-as-exchange", VENDORS(OF(SAMSUNG)), ANY_DRIVER,
      "On Xclipse, atomicStore to workgroup memory goes wrong.",
      "Writes an exchange."),
  ROW(UNSIGNED_COMPARE_WITH_ONE, "unsigned-compare-with-one", VENDORS(OF(SAMSUNG)), ANY_DRIVER,
      "Xclipse drivers before 25 miscompile an unsigned test for equality with 0.",
      "Asks whether the value is less than 1."),
};
// clang-format on

const umber_workaround_info *umber_workaround_at(size_t index) {
  return index < COUNT_OF(workarounds) ? &workarounds[index].info : NULL;
}

static bool lists_vendor(const umber_workaround_info *info, umber_string vendor) {
  for (size_t i = 0; i < info->vendor_count; i++)
    if (string_equal(*info->vendors[i], vendor)) return true;
  return false;
}

umber_workarounds umber_workarounds_named(umber_string name) {
  if (!name.data) return 0;
  bool is_all = string_equal(name, umber_str("all"));
  umber_workarounds named = 0;
  for (size_t i = 0; i < COUNT_OF(workarounds); i++) {
    const umber_workaround_info *info = &workarounds[i].info;
    if (is_all || string_equal(name, info->name) || lists_vendor(info, name))
      named |= info->workaround;
  }
  return named;
}

static umber_workarounds needed_by(Vendor vendor, uint32_t driver) {
  umber_workarounds needed = 0;
  for (size_t i = 0; i < COUNT_OF(workarounds); i++) {
    const Workaround *row = &workarounds[i];
    bool may_have_fault =
        driver == ANY_DRIVER || row->driver == ANY_DRIVER || row->driver == driver;
    if (may_have_fault && lists_vendor(&row->info, vendor_names[vendor]))
      needed |= row->info.workaround;
  }
  return needed;
}

umber_workarounds umber_workarounds_for_driver(uint32_t vendor_id, uint32_t driver_id) {
  for (size_t i = 0; i < COUNT_OF(vendor_ids); i++)
    if (vendor_ids[i].id == vendor_id) return needed_by(vendor_ids[i].vendor, driver_id);
  return 0;
}
