from coachwhip.frontend.c import tokens
from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.names import NameTable


def test_each_spelling_has_one_name_however_the_table_grows():
    table = NameTable(Dialect())
    spellings = [b"x" * (index % 23) + b"%d" % index for index in range(20000)]
    names = [table.intern(spelling) for spelling in spellings]
    assert [name.spelling for name in names] == spellings
    assert all(table.intern(name.spelling) is name is table.names[name.number] for name in names)


def test_keywords_depend_on_the_dialect():
    strict = Dialect()
    strict.gnu = False
    assert NameTable(Dialect()).intern(b"typeof").kind == tokens.TYPEOF
    assert NameTable(strict).intern(b"typeof").kind == tokens.IDENTIFIER
