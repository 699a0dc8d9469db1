"""Structures, pointers, arrays, variables and constants."""

import copy
import ctypes
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest

import coachwhip

SOURCE = r"""
#include <stdlib.h>
typedef struct { double x, y; } point;
struct node { int value; struct node *next; const char *name; };
struct flags { unsigned a : 3; int b : 5; _Bool c : 1; union { int i; float f; }; char tag[4]; };
struct shape { point corners[2]; struct flags flags; };
struct counted { int count; short items[]; };
struct wide { _Alignas(64) char byte; };
struct opaque;
enum colour { RED, GREEN = 5, BLUE };
enum { TOP = 0xFFFFFFFFFFFFFFFF };

int counter = 7, table[3] = {1, 2, 3};
const int fixed = 1;
const point origin = {1, 2};
const char *greeting = "hello";
_Thread_local int own = 3;
static int private = 1;
__attribute__((visibility("hidden"))) int rand(void) { return 4; }
int absent(void);
int renamed(void) __asm__("other_name");
int renamed(void) { return 9; }

#define SHIFTED (1u << 31 | GREEN)
#define NEGATIVE (-SIZE)
#define SIZE ((int)sizeof(struct shape))
#define HALF (1.0f / 2)
#define LETTER 'a'
#define TEXT "a\0" "b"
#define QUOTE(x) #x
#define VERSION "v" QUOTE(1.2)
#define NOWHERE ((point *)-1)
#define count counter
#define TYPE unsigned short
#define UNBALANCED QUOTE((
#define CALL absent()
#define EMPTY
#define ZERO_DIVISOR (1 / 0)

point add(point a, point b) { return (point){a.x + b.x, a.y + b.y}; }
void flip(point *p) { *p = (point){p->y, p->x}; }
double sum_x(const point *p, int n) { return n ? p->x + sum_x(p + 1, n - 1) : 0; }
int total(const struct node *n) { return n ? n->value + total(n->next) : 0; }
int check(struct flags f) { return f.a == 5 && f.b == -3 && f.c && f.i == 77 && f.tag[1] == 'b'; }
struct counted *make_counted(void) { return calloc(1, 20); }
void open_it(struct opaque **out) { *out = (struct opaque *)&counter; }
int use_it(struct opaque *it) { return *(int *)it; }
int read_counter(void) { return counter; }
"""

BY_VALUE = [
    "struct { float a, b, c; }",
    "struct { char a; double b; }",
    "struct { float a; int b; double c; }",
    "struct { float a; long b : 40; }",
    "struct { char a; int : 0; char b; float c; }",
    "struct { float a; _Alignas(8) float b; }",
    "struct __attribute__((packed)) { char a; int b; }",
    "struct { long double a; }",
    "struct { long a, b, c, d, e, f, g, h, i; }",
    "struct { union { float a; int b; }; float c; }",
    "union { double a; float b; }",
]


@pytest.fixture(scope="module")
def lib():
    return coachwhip.load(SOURCE, flags=["-w"])


@pytest.mark.parametrize("declaration", BY_VALUE)
def test_structures_travel_as_gcc_passes_them(declaration, gcc, write):
    header = f"typedef {declaration} T; T relay(long, T (*)(double, T), T, double);"
    body = "T relay(long n, T (*f)(double, T), T t, double d) { t.a += n; return f(d, t); }"
    source = write("relay.c", header + body)
    gcc("-c", "-fPIC", source)
    lib = coachwhip.load([header, source.with_suffix(".o")])
    given = lib.T.from_buffer_copy(bytes(range(1, ctypes.sizeof(lib.T) + 1)))
    given.a = 1

    def bump(amount, value):
        value.a += int(amount)
        return value

    result = lib.relay(2, bump, given, 4.0)
    given.a = 7
    assert repr(result) == repr(given)


def test_structure_is_made_from_values_names_or_neither(lib):
    total = lib.add(lib.point(1, y=2), {"x": 10})
    assert (repr(total), lib.add((1, 1), total).y) == ("<point x=11.0, y=2.0>", 3)
    for message, wrong in [
        ("too many", (1, 2, 3)),
        ("no member 'z'", {"z": 1}),
        ("member 'x': expected 'double'", ("1",)),
        ("not 'struct node'", lib.node()),
        ("not NoneType", None),
    ]:
        with pytest.raises(TypeError, match=message):
            lib.add(wrong, total)
    with pytest.raises(AttributeError):
        total.z = 1


def test_structure_passes_by_pointer(lib):
    point = lib.point(1, 2)
    lib.flip(point)
    assert (point.x, point.y) == (2, 1)
    assert lib.sum_x(lib["point[2]"]([(1, 0), point]), 2) == lib.sum_x([(1, 0), point], 2) == 3
    with pytest.raises(TypeError, match="not 'struct node'"):
        lib.flip(lib.node())


def test_structured_array_must_have_the_same_scalars(lib):
    assert lib.sum_x(numpy.array([(1, 0), (2, 0)], "f8,f8"), 2) == 3
    with pytest.raises(TypeError, match="a buffer of"):
        lib.sum_x(numpy.zeros(2, "f8,i8"), 2)


def test_bit_fields_and_anonymous_members(lib):
    flags = lib["struct flags"](5, i=77, tag="ab")
    flags.b, flags.c = -3, True
    assert lib.check(flags)
    assert (flags.a, flags.b, flags.c, flags.tag.value) == (5, -3, True, b"ab")
    for name, value in [("a", 8), ("b", -17), ("i", 2**31), ("tag", "abcde")]:
        with pytest.raises(OverflowError, match=f"member '{name}'"):
            setattr(flags, name, value)
    assert lib.check(flags)


def test_inner_values_are_views_that_keep_the_whole_alive(lib):
    shape = lib.shape()
    corner = shape.corners[-1]
    corner.y = 4
    assert shape.corners[1].y == 4
    with pytest.raises(IndexError, match="outside an array"):
        shape.corners[2]
    del shape
    others = [lib.shape() for _ in range(9)]
    assert (corner.y, others[0].corners[1].y) == (4, 0)


def test_copy_has_its_own_memory(lib):
    shape = lib.shape([(1, 2)])
    corner, corners = copy.copy(shape.corners[0]), copy.copy(shape.corners)
    shape.corners[0].x = 9
    assert (corner.x, corners[0].x) == (1, 1)
    for value in (lib, shape, corners, lib.NOWHERE):
        with pytest.raises(TypeError, match="cannot pickle"):
            copy.deepcopy(value)


def test_array_takes_its_length_from_its_values(lib):
    assert (lib["short[]"]([1, 2, 3])[:], lib["char[]"]("ab")[:]) == ([1, 2, 3], b"ab\0")


def test_stored_pointer_keeps_its_target_alive_until_replaced(lib):
    head = lib.node(1, lib.node(2))
    head.next.next = lib.node(3)
    text = numpy.frombuffer(b"name\0", "B")
    is_alive = weakref.ref(text)
    head.next.name = text
    second = head.next
    del text, head
    gc.collect()
    others = [lib.node(100) for _ in range(9)]
    assert (lib.total(second), second.name, others[0].next) == (5, b"name", None)
    second.name = None
    assert is_alive() is None


def test_pointers(lib):
    counted = lib.make_counted()
    counted.items[0:3] = [1, -2, 3]
    assert ((counted.items + 1)[0], counted.items[:4]) == (-2, [1, -2, 3, 0])
    assert lib["unsigned char *"](counted)[4:6] == b"\1\0"
    assert ctypes.string_at(counted.items, 1) == b"\1"
    assert counted == lib["void *"](int(counted))
    with pytest.raises(TypeError, match=r"not 'struct counted \*'"):
        lib.flip(counted)
    with pytest.raises(TypeError):
        list(counted.items)
    with pytest.raises(ValueError, match="null"):
        lib["point *"]().x = 1
    lib.free(counted)


def test_handle_of_an_incomplete_type(lib):
    handle = lib["struct opaque *"]()
    assert not handle
    lib.open_it(handle)
    assert lib.use_it(handle) == lib.counter
    with pytest.raises(TypeError, match="incomplete"):
        handle[0]
    with pytest.raises(KeyError, match="incomplete"):
        lib["struct opaque"]


def test_strict_alignment_is_kept(lib):
    assert {ctypes.addressof(item) % 64 for item in [lib.wide() for _ in range(9)]} == {0}


def test_variables_are_read_and_written_in_place(lib):
    lib.counter += 1
    assert lib.read_counter() == lib.count == 8
    numpy.asarray(lib.table)[1] = 20
    assert list(lib.table) == [1, 20, 3]
    lib.table = [4]
    assert lib.table[:] == [4, 0, 0]
    lib.greeting += b" there"
    assert lib.greeting == b"hello there"
    with pytest.raises(OverflowError, match="counter"):
        lib.counter = 2**31


def test_const_is_respected(lib):
    assert (lib.fixed, lib.sum_x(lib.origin, 1), lib.add(lib.origin, lib.origin).y) == (1, 1, 4)
    with pytest.raises(TypeError, match="const int"):
        lib.fixed = 2
    with pytest.raises(TypeError, match="const double"):
        lib.origin.x = 2
    with pytest.raises(TypeError, match="const char"):
        lib.greeting.pointer[0] = 0
    with pytest.raises(TypeError, match="not 'const point'"):
        lib.flip(lib.origin)


def test_each_thread_has_its_own_thread_local(lib):
    lib.own = 4
    with ThreadPoolExecutor(1) as pool:
        assert (pool.submit(lambda: lib.own).result(), lib.own) == (3, 4)


def test_constants(lib):
    assert (lib.RED, lib.BLUE, lib.TOP, lib.EXIT_FAILURE) == (0, 6, 2**64 - 1, 1)
    assert (lib.SHIFTED, lib.NEGATIVE) == (2**31 + 5, -ctypes.sizeof(lib.shape))
    assert (lib.HALF, lib.LETTER, lib.TEXT, lib.VERSION) == (0.5, 97, b"a\0b", b"v1.2")
    assert (lib.NULL, int(lib.NOWHERE), lib.TYPE) == (None, 2**64 - 1, ctypes.c_ushort)
    assert lib["sizeof(point) * BLUE"] == 96
    assert {"add", "RED", "HALF", "point", "node"} <= set(dir(lib))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nothing", "does not declare"),
        ("private", "is static"),
        ("rand", "is hidden"),
        ("absent", "no source or library defines it"),
        ("UNBALANCED", "not a constant"),
        ("CALL", "not a constant"),
        ("EMPTY", "not a constant"),
        ("ZERO_DIVISOR", "not a constant"),
        ("QUOTE", "does not declare"),
    ],
)
def test_name_that_cannot_be_used_says_why_and_harms_no_other(name, message):
    lib = coachwhip.load(SOURCE, flags=["-w"])
    with pytest.raises(AttributeError, match=message):
        getattr(lib, name)
    assert (lib.VERSION, lib.HALF, lib.renamed()) == (b"v1.2", 0.5, 9)


def test_only_variables_can_be_assigned(lib):
    for name in ("add", "RED", "nothing"):
        with pytest.raises(AttributeError):
            setattr(lib, name, 1)
