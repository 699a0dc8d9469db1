/* Python imports a module from a file of its name. That file only starts the real module, which
   is in its group's library. */

#include <Python.h>

static PyObject *start(const char *dependencies_capsule, const char *module_capsule)
{
    int (*load_dependencies)(void) = PyCapsule_Import(dependencies_capsule, 0);
    if (!load_dependencies || load_dependencies() < 0)
        return NULL;
    PyObject *(*start_module)(void) = PyCapsule_Import(module_capsule, 0);
    return start_module ? start_module() : NULL;
}

#define MODULE(name, library, exported_name) \
    PyMODINIT_FUNC PyInit_##name(void) \
    { \
        return start(library ".ensure_deps", library ".init_" exported_name); \
    }
