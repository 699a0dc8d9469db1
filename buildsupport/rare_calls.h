/* The calls on the error paths of mypyc's C. The compiler moves a path that leads to a cold
   function out of the way, so that the code that does run fits the instruction cache. */
#include <Python.h>
#include <CPy.h>

#define RARE(function) __attribute__((cold)) __typeof__(function) function

RARE(CPy_AddTraceback);
RARE(CPy_AttributeError);
RARE(CPy_DecRef);
RARE(CPy_Raise);
RARE(CPy_TypeError);
RARE(CPy_TypeErrorTraceback);
RARE(PyErr_Occurred);
RARE(PyErr_SetNone);
RARE(PyErr_SetString);
RARE(_Py_Dealloc);
