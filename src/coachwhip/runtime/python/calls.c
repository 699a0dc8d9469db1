/* Carry calls between Python and C, for any signature.

   Arguments and result lie in a frame of bytes, with the result first. A stub made for the
   signature passes them on (api/foreign/stubs.py). The commonest values are converted here;
   whatever else comes, right or wrong, goes to Python, which has the last word on what is valid. */

/* Python's stable ABI, so that its headers need not be installed */

typedef struct object object;
typedef __PTRDIFF_TYPE__ ssize;

struct buffer {
    char *start;
    object *owner;
    ssize size, item_size;
    int is_read_only, dimensions;
    const char *format;
    void *shape, *strides, *suboffsets, *internal;
};
enum { BUFFER_SIMPLE = 0, BUFFER_WRITABLE = 0x1, BUFFER_FORMAT = 0x4, BUFFER_CONTIGUOUS = 0x38 };

extern object _Py_NoneStruct, PyUnicode_Type, *PyExc_TypeError, *PyExc_ReferenceError;
void Py_IncRef(object *), Py_DecRef(object *);
int Py_IsInitialized(void);
object *PyObject_Type(object *), *PyTuple_GetItem(object *, ssize);
int PyType_IsSubtype(object *, object *);
object *PyObject_CallFunction(object *, const char *, ...);
object *PyObject_CallObject(object *, object *), *PyObject_CallNoArgs(object *);
object *PyTuple_Pack(ssize, ...), *PyTuple_New(ssize), *PyDict_GetItem(object *, object *);
int PyTuple_SetItem(object *, ssize, object *), PyObject_SetAttr(object *, object *, object *);
object *PyUnicode_InternFromString(const char *), *PyLong_FromVoidPtr(void *);
void *PyLong_AsVoidPtr(object *);
int PyObject_GetBuffer(object *, struct buffer *, int), PyObject_CheckBuffer(object *);
void PyBuffer_Release(struct buffer *);
long long PyLong_AsLongLongAndOverflow(object *, int *);
double PyFloat_AsDouble(object *);
char *PyBytes_AsString(object *);
const char *PyUnicode_AsUTF8AndSize(object *, ssize *);
object *PyLong_FromLongLong(long long), *PyLong_FromUnsignedLongLong(unsigned long long);
object *PyBool_FromLong(long), *PyFloat_FromDouble(double);
object *PyBytes_FromStringAndSize(const char *, ssize), *PyBytes_FromString(const char *);
object *PyErr_Occurred(void), *PyErr_Format(object *, const char *, ...);
void PyErr_Clear(void), PyErr_WriteUnraisable(object *);
void PyErr_Fetch(object **, object **, object **), PyErr_Restore(object *, object *, object *);
void *PyEval_SaveThread(void), PyEval_RestoreThread(void *), *PyGILState_GetThisThreadState(void);
int PyGILState_Ensure(void);
void PyGILState_Release(int);

void *memcpy(void *, const void *, __SIZE_TYPE__), *memset(void *, int, __SIZE_TYPE__);
char *strchr(const char *, int);
int *__errno_location(void);

/* The interpreter changes `errno` at will, so C's is kept here while Python runs. */
_Thread_local int saved_errno;

/* These mirror api/foreign/passing.py and api/foreign/stubs.py. */

enum kind { OTHER, NOTHING, SIGNED, UNSIGNED, BOOLEAN, FLOAT, DOUBLE, POINTER, RECORD };

struct passing {
    ssize kind, offset, size;
    long long lowest, highest;
    object *copied[2];     /* classes whose bytes are the value */
    object *referenced[2]; /* classes whose address is the value */
    object *constant_arrays;
    const char *formats; /* of the buffers whose address is the value */
    ssize item_size, alignment, writes, takes_text, is_string;
    object *callbacks; /* the addresses that callables already have, by their `id` */
    object *made;      /* the class that a value from C becomes */
    object *(*allocate)(object *class, object *arguments, object *keywords);
};

struct plan {
    void *function;
    void (*stub)(void *function, char *frame);
    const char *name;
    ssize count, frame_size, releases_lock;
    struct passing result, parameters[];
};

/* The first items of a `CFunction` or a `Handler` */
enum { PLAN, ENCODE, DECODE, FIND_LIBRARY, FIND_CALLABLE };
enum { FORMS, MAKE_FORM }; /* and of a `VariadicFunction` */
enum { RESULT = -1 }; /* in place of an argument's index */

/* What keeps an argument valid during the call */
struct hold {
    struct buffer buffer;
    object *converted;
};

static int declined(void) {
    PyErr_Clear();
    return 0;
}

static object *class_of(object *value) {
    object *class = PyObject_Type(value);
    Py_DecRef(class);
    return class;
}

static int borrow(object *value, struct hold *hold, int flags) {
    return PyObject_GetBuffer(value, &hold->buffer, flags) == 0 || declined();
}

static int take_items(const struct passing *how, object *value, char **place, struct hold *hold) {
    int flags = BUFFER_FORMAT | BUFFER_CONTIGUOUS | (how->writes ? BUFFER_WRITABLE : 0);
    if (!PyObject_CheckBuffer(value) || !borrow(value, hold, flags))
        return 0;
    const char *format = hold->buffer.format ? hold->buffer.format : "B";
    if (*format == '<') { /* as ctypes' buffers are, which all claim to be writable */
        if (how->writes && PyType_IsSubtype(class_of(value), how->constant_arrays))
            return 0;
        format++;
    }
    *place = hold->buffer.start;
    return format[0] && !format[1] && strchr(how->formats, format[0]) &&
           (!how->item_size || hold->buffer.item_size == how->item_size) &&
           ((ssize)*place & (how->alignment - 1)) == 0;
}

static int take_callback(const struct passing *how, object *value, char **place) {
    object *identity = PyLong_FromVoidPtr(value);
    if (!identity)
        return declined();
    object *address = PyDict_GetItem(how->callbacks, identity);
    Py_DecRef(identity);
    return address && (*place = PyLong_AsVoidPtr(address));
}

static int take_object(const struct passing *how, object *value, char *place, struct hold *hold) {
    object *class = class_of(value);
    char **pointer = (char **)place;
    if (class == how->copied[0] || class == how->copied[1])
        return borrow(value, hold, BUFFER_SIMPLE) && memcpy(place, hold->buffer.start, how->size);
    if (how->kind == RECORD)
        return 0;
    if (value == &_Py_NoneStruct) {
        *pointer = 0;
        return 1;
    }
    if (how->callbacks)
        return take_callback(how, value, pointer);
    if (class == how->referenced[0] || class == how->referenced[1])
        return borrow(value, hold, BUFFER_SIMPLE) && (*pointer = hold->buffer.start) &&
               ((ssize)*pointer & (how->alignment - 1)) == 0;
    if (class == &PyUnicode_Type && how->takes_text)
        return (*pointer = (char *)PyUnicode_AsUTF8AndSize(value, 0)) || declined();
    return how->formats && take_items(how, value, pointer, hold);
}

/* Say whether the argument is one of the common kinds, and is now in its place. */
static int take(const struct passing *how, object *value, char *place, struct hold *hold) {
    if (how->kind >= POINTER)
        return take_object(how, value, place, hold);
    if (how->kind >= FLOAT) {
        double real = PyFloat_AsDouble(value);
        if (real == -1 && PyErr_Occurred())
            return declined();
        if (how->kind == DOUBLE) {
            *(double *)place = real;
            return 1;
        }
        *(float *)place = real;
        return -__FLT_MAX__ <= real && real <= __FLT_MAX__;
    }
    if (how->kind == OTHER)
        return 0;
    int overflow;
    long long integer = PyLong_AsLongLongAndOverflow(value, &overflow);
    if (integer == -1 && (overflow || PyErr_Occurred()))
        return declined();
    *(long long *)place = integer; /* a narrower type is its first bytes */
    return how->lowest <= integer && integer <= how->highest;
}

static int encode(object *self, ssize index, object *value, char *place, ssize size,
                  struct hold *hold) {
    hold->converted = PyObject_CallFunction(PyTuple_GetItem(self, ENCODE), "nO", index, value);
    if (!hold->converted)
        return 0;
    memcpy(place, PyBytes_AsString(PyTuple_GetItem(hold->converted, 0)), size);
    return 1;
}

static object *none(void) {
    Py_IncRef(&_Py_NoneStruct);
    return &_Py_NoneStruct;
}

/* Set an attribute, and give up the reference to `item`. Either object may be an error's null. */
static object *with_attribute(object *value, object *name, object *item) {
    if (value && (!name || !item || PyObject_SetAttr(value, name, item))) {
        Py_DecRef(value);
        value = 0;
    }
    Py_DecRef(item);
    return value;
}

static object *make_string(const struct passing *how, char *text) {
    static object *name;
    object *bytes = PyBytes_FromString(text), *arguments = bytes ? PyTuple_Pack(1, bytes) : 0;
    object *value = arguments ? how->allocate(how->made, arguments, 0) : 0;
    Py_DecRef(arguments);
    Py_DecRef(bytes);
    name = name ? name : PyUnicode_InternFromString("_whip_address");
    return with_attribute(value, name, PyLong_FromVoidPtr(text));
}

/* A pointer or a structure, which keeps the library loaded */
static object *make_instance(const struct passing *how, char *place, object *self) {
    static object *name;
    struct buffer buffer;
    object *value = how->allocate(how->made, self, 0); /* which ignores its arguments */
    if (!value || PyObject_GetBuffer(value, &buffer, BUFFER_SIMPLE)) {
        Py_DecRef(value);
        return 0;
    }
    memcpy(buffer.start, place, how->size);
    PyBuffer_Release(&buffer);
    name = name ? name : PyUnicode_InternFromString("_whip_owner");
    return with_attribute(value, name, PyObject_CallNoArgs(PyTuple_GetItem(self, FIND_LIBRARY)));
}

/* The stub has widened a number to `long long` or `double`. */
static object *decode(object *self, ssize index, const struct passing *how, char *place) {
    switch (how->kind) {
    case SIGNED:
        return PyLong_FromLongLong(*(long long *)place);
    case UNSIGNED:
        return PyLong_FromUnsignedLongLong(*(unsigned long long *)place);
    case BOOLEAN:
        return PyBool_FromLong(*(long long *)place);
    case FLOAT:
    case DOUBLE:
        return PyFloat_FromDouble(*(double *)place);
    case NOTHING:
        return none();
    case POINTER:
        if (!*(char **)place)
            return none();
        if (how->is_string)
            return make_string(how, *(char **)place);
    }
    if (how->made)
        return make_instance(how, place, self);
    object *bytes = PyBytes_FromStringAndSize(place, how->size);
    return PyObject_CallFunction(PyTuple_GetItem(self, DECODE), "nN", index, bytes);
}

static const struct plan *plan_of(object *self) {
    return (struct plan *)PyBytes_AsString(PyTuple_GetItem(self, PLAN));
}

/* A built-in function of the METH_FASTCALL kind */
object *call_c(object *self, object **arguments, ssize count) {
    const struct plan *plan = plan_of(self);
    if (count != plan->count)
        return PyErr_Format(PyExc_TypeError, "%s() takes %zd argument%s (%zd given)", plan->name,
                            plan->count, plan->count == 1 ? "" : "s", count);
    char *frame = __builtin_alloca(plan->frame_size + count * sizeof(struct hold));
    struct hold *first = (struct hold *)(frame + plan->frame_size), *hold = first;
    object *result = 0;
    for (ssize index = 0; index < count; index++) {
        const struct passing *how = plan->parameters + index;
        char *place = frame + how->offset;
        hold->buffer.owner = hold->converted = 0;
        hold++;
        if (!take(how, arguments[index], place, hold - 1) &&
            !encode(self, index, arguments[index], place, how->size, hold - 1))
            goto release;
    }
    void *thread = plan->releases_lock ? PyEval_SaveThread() : 0;
    int *errno = __errno_location(), *saved = &saved_errno;
    *errno = *saved;
    plan->stub(plan->function, frame);
    *saved = *errno;
    if (thread)
        PyEval_RestoreThread(thread);
    if (!PyErr_Occurred()) /* in a callback */
        result = decode(self, RESULT, &plan->result, frame);
release:
    while (hold-- != first) {
        if (hold->buffer.owner)
            PyBuffer_Release(&hold->buffer);
        if (hold->converted)
            Py_DecRef(hold->converted);
    }
    return result;
}

/* The same, with a `CFunction` for each list of classes that the arguments have */
object *call_variadic(object *self, object **arguments, ssize count) {
    object *classes = PyTuple_New(count);
    if (!classes)
        return 0;
    for (ssize index = 0; index < count; index++)
        PyTuple_SetItem(classes, index, PyObject_Type(arguments[index]));
    object *form = PyDict_GetItem(PyTuple_GetItem(self, FORMS), classes);
    if (form)
        Py_IncRef(form);
    else
        form = PyObject_CallObject(PyTuple_GetItem(self, MAKE_FORM), classes);
    Py_DecRef(classes);
    object *result = form ? call_c(form, arguments, count) : 0;
    Py_DecRef(form);
    return result;
}

static object *arguments_in(object *handler, char *frame) {
    const struct plan *plan = plan_of(handler);
    object *arguments = PyTuple_New(plan->count);
    for (ssize index = 0; arguments && index < plan->count; index++) {
        const struct passing *how = plan->parameters + index;
        object *argument = decode(handler, index, how, frame + how->offset);
        if (!argument) {
            Py_DecRef(arguments);
            return 0;
        }
        PyTuple_SetItem(arguments, index, argument);
    }
    return arguments;
}

/* Python encodes all but numbers, since it must keep what they point to. */
static void store_result(object *handler, object *result, char *frame) {
    const struct passing *how = &plan_of(handler)->result;
    struct hold hold;
    if (how->kind == NOTHING || (how->kind < POINTER && take(how, result, frame, &hold)))
        return;
    memset(frame, 0, how->size);
    encode(handler, RESULT, result, frame, how->size, &hold);
    Py_DecRef(hold.converted);
}

static void handle(object *handler, char *frame) {
    object *find = handler ? PyTuple_GetItem(handler, FIND_CALLABLE) : 0;
    object *callable = find ? PyObject_CallNoArgs(find) : none();
    object *arguments = 0, *result = 0;
    if (callable == &_Py_NoneStruct)
        PyErr_Format(PyExc_ReferenceError, "C called a Python callable that no longer exists");
    else if (callable && (arguments = arguments_in(handler, frame)) &&
             (result = PyObject_CallObject(callable, arguments)))
        store_result(handler, result, frame);
    Py_DecRef(result);
    Py_DecRef(arguments);
    Py_DecRef(callable);
}

/* Give a frame to the handler in a slot. If that fails, C gets a result of zeros, and the first
   exception stays with the thread until C returns to Python. */
void call_python(object **slot, char *frame, ssize result_size) {
    int *errno = __errno_location(), *saved = &saved_errno;
    *saved = *errno;
    memset(frame, 0, result_size);
    int has_caller = PyGILState_GetThisThreadState() != 0;
    if (!has_caller && !Py_IsInitialized())
        return;
    int state = PyGILState_Ensure();
    object *class, *earlier, *traceback, *handler = *slot;
    PyErr_Fetch(&class, &earlier, &traceback);
    Py_IncRef(handler);
    handle(handler, frame);
    Py_DecRef(handler);
    if (class)
        PyErr_Restore(class, earlier, traceback);
    else if (!has_caller && PyErr_Occurred())
        PyErr_WriteUnraisable(0);
    PyGILState_Release(state);
    *errno = *saved;
}
