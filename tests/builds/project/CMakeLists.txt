cmake_minimum_required(VERSION 3.21)
project(shapes C)
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)

include(CheckFunctionExists)
include(CheckIncludeFile)
include(CheckTypeSize)
check_function_exists(strdup HAVE_STRDUP)
check_function_exists(no_such_function HAVE_NO_SUCH_FUNCTION)
check_include_file(unistd.h HAVE_UNISTD_H)
check_include_file(no_such_header.h HAVE_NO_SUCH_HEADER_H)
check_type_size(long SIZEOF_LONG)
file(CONFIGURE OUTPUT config.h CONTENT "
#cmakedefine01 HAVE_STRDUP
#cmakedefine01 HAVE_NO_SUCH_FUNCTION
#cmakedefine01 HAVE_UNISTD_H
#cmakedefine01 HAVE_NO_SUCH_HEADER_H
#define SIZEOF_LONG @SIZEOF_LONG@
")

# These need the folders that CMake reads from the compiler's -v.
find_library(MATHS m REQUIRED)
if(NOT "/usr/include" IN_LIST CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES)
  message(FATAL_ERROR "the header folders were not understood")
endif()
find_package(Threads REQUIRED)

add_library(diagonal STATIC diagonal.c)
target_link_libraries(diagonal ${MATHS})
add_library(perimeter SHARED perimeter.c)
set_target_properties(perimeter PROPERTIES VERSION 1.0.0 SOVERSION 1 C_VISIBILITY_PRESET hidden)
add_executable(shapes main.c)
target_include_directories(shapes PRIVATE ${CMAKE_BINARY_DIR})
target_precompile_headers(shapes PRIVATE <stdio.h>)
target_link_libraries(shapes diagonal perimeter Threads::Threads)
set_target_properties(shapes PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS shapes perimeter LIBRARY DESTINATION lib)
