noinst_LIBRARIES = libdiagonal.a
libdiagonal_a_SOURCES = diagonal.c

lib_LTLIBRARIES = libperimeter.la
libperimeter_la_SOURCES = perimeter.c
libperimeter_la_LDFLAGS = -version-info 1:0:0 -no-undefined -export-symbols-regex '^(perimeter|calls)$$'

bin_PROGRAMS = shapes
shapes_SOURCES = main.c
shapes_LDADD = libdiagonal.a libperimeter.la
