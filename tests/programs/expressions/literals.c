#include <assert.h>
#include <string.h>
#include <uchar.h>
#include <wchar.h>

int main(void)
{
    assert('\n' == 10 && '\101' == 'A' && '\x41' == 'A' && '\377' == (char)255 && 'ab' == 0x6162);
    assert(L'é' == 0xe9 && u'\u20ac' == 0x20ac && U'\U0001F600' == 0x1f600);
    assert(sizeof "a\0b" "c" == 5 && !memcmp("\x1" "2\1234", "\001\062\123\064", 5));
    assert(sizeof u8"é" == 3 && sizeof u"\U0001F600" == 6 && u"\U0001F600"[1] == 0xde00);
    assert(!wcscmp("a" L"é" "\xff", L"a\u00e9\u00ff") && U"x"[0] == 'x');
    assert(017 == 15 && 0b101 == 5 && 0XfFu == 255 && 18446744073709551615u == -1ul);
    assert(1.e1 == 10 && .5E+1f == 5 && 0x.8p2L == 2 && 1e-1 == 0.1);
    assert(!strcmp(__func__, "main") && sizeof __func__ == 5);
}
