// Replaces C++'s `new` and `delete`, which umber does not use. SPIRV-Tools makes many thousands of
// small objects for each module, and under AddressSanitizer's allocator that takes longer than all
// of umber. Here small blocks are reused at once.

#include <stddef.h>
#include <stdlib.h>

enum { GRAIN = 16, SIZE_CLASSES = 64 };

// Comes before each block.
typedef struct Header {
  _Alignas(max_align_t) size_t size_class; // The block's size in grains.
  struct Header *next_free;
} Header;

static _Thread_local Header *free_blocks[SIZE_CLASSES];

// The names are those of the Itanium C++ ABI, for a 64-bit size_t.
void *cxx_new(size_t size) __asm__("_Znwm");
void *cxx_new_nothrow(size_t size, const void *tag) __asm__("_ZnwmRKSt9nothrow_t");
void cxx_delete(void *block) __asm__("_ZdlPv");
void cxx_delete_sized(void *block, size_t size) __asm__("_ZdlPvm");

void *cxx_new(size_t size) {
  size_t size_class = size / GRAIN + 1;
  Header *header = size_class < SIZE_CLASSES ? free_blocks[size_class] : NULL;
  if (header) {
    free_blocks[size_class] = header->next_free;
  } else {
    header = malloc(sizeof *header + size_class * GRAIN);
    if (!header) abort();
    header->size_class = size_class;
  }
  return header + 1;
}

void cxx_delete(void *block) {
  if (!block) return;
  Header *header = (Header *)block - 1;
  if (header->size_class >= SIZE_CLASSES) {
    free(header);
    return;
  }
  header->next_free = free_blocks[header->size_class];
  free_blocks[header->size_class] = header;
}

void *cxx_new_nothrow(size_t size, const void *tag) {
  (void)tag;
  return cxx_new(size);
}

void cxx_delete_sized(void *block, size_t size) {
  (void)size;
  cxx_delete(block);
}
