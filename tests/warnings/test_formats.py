"""-Wformat says what gcc says."""

import re

import pytest

HEAD = """
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <syslog.h>
#include <wchar.h>
enum e { A };
struct s { int n : 3; };
void report(int, const char *, ...) __attribute__((format(printf, 2, 3)));
void vreport(const char *, va_list) __attribute__((__format__(__printf__, 1, 0)));
int parse(const char *, ...) __attribute__((format(scanf, 1, 2)));
void other(const char *, ...) __attribute__((format(strfmon, 1, 2)));
void f(int i, unsigned u, long l, long long ll, size_t z, float fl, double d, long double ld,
       char c, char *s, const char *cs, unsigned char *us, wchar_t *ws, void *p, int *ip,
       const int *cip, short *hp, char **sp, enum e e, struct s st, va_list list) {
"""

SOUND = r"""
printf("%d %u %x %c %hhd %hu %d %d 100%%", u, i, e, c, c, i, st.n, i < l);
printf("%ld %lu %lld %llx %zu %zd %td %jd %ju", l, l, ll, ll, z, l, s - cs, l, z);
printf("%f %lf %Lg %a %s %s %s %ls %lc %p %p %m", fl, d, ld, d, s, cs, us, ws, i, p, ip);
printf("%-+5d %#08x % .3f %'d %*.*s %.f %n", i, u, d, i, i, i, s, d, ip);
printf("%2$s %1$*3$d %2$s", i, s, i);
printf("%s %s", __func__, "a" "b");
printf(i ? "%d" : "%x", i);
scanf("%d %u %hd %*d %5s %c %[^]x] %[a-z]", ip, ip, hp, s, &c, s, us);
scanf("%ms %f %lf %Lf", sp, &fl, &d, &ld);
scanf("%p %zu %n %% %ls", &p, &z, ip, ws);
vprintf("%d %s", list);
vprintf(s, list);
other("%i", d);
"""

FAULTY = r"""
printf("%d %ld %lld", l, ll, l);
printf("%zu %zd %td %ju %hhd %c", i, i, i, i, l, l);
printf("%s %s %p %ls", i, p, i, s);
printf("%f %Lf %d %s", i, d, fl, st);
printf("%n %hn %n", i, ip, cip);
printf("%d %s", i);
printf("%*d %.*d", l, i, z, i);
printf("%d", i, i);
printf("");
printf("100%");
printf("%y", i);
printf("%\n");
printf("%l");
printf("a\0b");
printf("%1$d %d", i, i);
printf("%2$d", i, i);
printf("%3$d", i, i);
printf("%1$d", i, i);
printf("%--d %#d %+s %0s %+u %.3c %5n", i, i, s, s, u, i, ip);
printf("% +d %-0d %0.3d", i, i, i);
printf("%hs %hf", s, d);
printf(s);
printf(s, i);
fprintf(stderr, "%d", s);
sprintf(s, "%d", s);
snprintf(s, z, "%d", s);
dprintf(2, "%d", s);
syslog(0, "%d", s);
__builtin_printf("%d", s);
vsnprintf(s, z, "%y", list);
report(0, "%d", s);
vreport("%y", list);
parse("%d", i);
scanf("%d %d %d", hp, cip, p);
scanf("%f %lf", &d, &fl);
sscanf(cs, "%s %c %p %ms", cs, ip, p, s);
fscanf(stdin, "%*d %d");
scanf("%[abc", s);
scanf("%0d %.3d", ip);
scanf(s);
"""


def program(calls):
    return HEAD + calls + "}\n"


def plainly(warnings):
    """gcc spells `unsigned long` as `long unsigned int`, and shows typedef names."""
    spelled = []
    for line, name, message in warnings:
        message = re.sub(r"'\w+' \{aka ('.*?')\}", r"\1", message)
        message = re.sub(r"(long long|long|short) (unsigned )?int", r"\2\1", message)
        spelled.append((line, name, message))
    return sorted(spelled)


@pytest.mark.parametrize("flags", [[], ["-O2", "-D_FORTIFY_SOURCE=2", "-Wno-unused-result"]])
def test_sound_formats_pass(warnings_of, gcc, flags):
    assert warnings_of(program(SOUND), "-Wformat=2", *flags, compiler=gcc) == []
    assert warnings_of(program(SOUND), "-Wformat=2", *flags) == []


def test_faulty_formats_get_gccs_messages(warnings_of, gcc):
    flags = ["-Wformat=2", "-Wno-format-overflow"]
    expected = plainly(warnings_of(program(FAULTY), *flags, compiler=gcc))
    assert len({line for line, _, _ in expected}) == FAULTY.count(";")
    assert warnings_of(program(FAULTY), *flags) == expected


@pytest.mark.parametrize(
    "flags, names",
    [
        ("", ""),
        ("-Wall", "format format-extra-args"),
        ("-Wall -Wno-format", ""),
        ("-Wformat -Wno-format-extra-args", "format"),
        ("-Wformat -Wformat-security", "format format-extra-args format-security"),
        ("-Wformat -ffreestanding", ""),
    ],
)
def test_flags_choose_the_checks(warnings_of, flags, names):
    source = 'int printf(const char *, ...); void f(char *s) { printf("%d", s, s); printf(s); }'
    assert [name for _, name, _ in warnings_of(source, *flags.split())] == names.split()


def test_debians_flags_refuse_a_format_from_outside(reject_c):
    source = "#include <stdio.h>\nvoid f(char *s) { printf(s); }"
    flags = ["-O2", "-D_FORTIFY_SOURCE=2", "-Wformat", "-Werror=format-security"]
    assert "test.c:2:" in reject_c(source, *flags)


def test_constant_array_is_as_good_as_a_literal(warns_as_marked):
    source = """
    #include <stdio.h>
    static const char usage[] = "usage\\n";
    extern char changing[];
    void f(int n) {
        const char local[] = "local\\n";
        printf(usage);
        printf(local);
        printf(n ? "one" : n > 1 ? "two" : "none");
        printf(("parenthesised"));
        printf((const char *)"cast");
        printf(changing); // -Wformat-security
        printf(n ? "one" : changing); // -Wformat-security
    }
    """
    warns_as_marked(source, "-Wformat", "-Wformat-security")


def test_translated_format_is_checked_as_its_original(warns_as_marked):
    source = """
    #include <libintl.h>
    #include <stdio.h>
    void f(int n) {
        printf(gettext("hello"));
        printf(dgettext("domain", "%d"), n);
        printf(ngettext("%d file", "%d files", n), n);
        printf(gettext("%s"), n); // -Wformat
    }
    """
    warns_as_marked(source, "-Wformat", "-Wformat-security")


def test_own_function_of_a_library_name_is_left_alone(warnings_of):
    source = 'static void printf(const char *s, ...) {} void f(void) { printf("%Q", 1); }'
    assert warnings_of(source, "-Wformat") == []
