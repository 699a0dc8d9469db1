/* Takes the place of `coachwhip/driver/heap.py`, since Python cannot make these calls. */

#include <Python.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, RESERVE = 256 * MEGABYTE };

static char *heap_start;

static void *take_from_heap(void *unused, size_t size)
{
    return malloc(size);
}

/* The few blocks that Python had mapped for itself lie outside the heap, and stay mapped. */
static void give_back(void *unused, void *block, size_t size)
{
    if ((char *)block >= heap_start && (char *)block < (char *)sbrk(0))
        free(block);
}

static PyObject *use_huge_pages(PyObject *module, PyObject *no_arguments)
{
#ifdef __GLIBC__
    char *old_end = sbrk(0);
    heap_start = old_end - mallinfo().arena;
    mallopt(M_MMAP_THRESHOLD, 32 * MEGABYTE);
    mallopt(M_TRIM_THRESHOLD, 4 * RESERVE);
    mallopt(M_TOP_PAD, RESERVE);
    void *volatile grows_the_heap = malloc(MEGABYTE);
    free(grows_the_heap);
    mallopt(M_TOP_PAD, MEGABYTE); /* so that a process with little address space still grows */
    char *end = sbrk(0);
    if (end - old_end >= RESERVE) {
        PyObjectArenaAllocator allocator = {NULL, take_from_heap, give_back};
        PyObject_SetArenaAllocator(&allocator);
        char *first_page = (char *)((uintptr_t)old_end & -getpagesize());
        madvise(first_page, end - first_page, MADV_HUGEPAGE);
    }
#endif
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {{"use_huge_pages", use_huge_pages, METH_NOARGS}, {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "heap", .m_methods = functions};

PyMODINIT_FUNC PyInit_heap(void)
{
    return PyModule_Create(&definition);
}
