/* The personality of C compiled by gcc -fexceptions, as much of the C library is: a frame catches
   nothing, but may have cleanups to run. */

#include <unwind.h>

#include "reading.h"

/* Look an offset into the function up in its table of call sites. Zero means no cleanup. */
static u64 find_landing_pad(Cursor at, u64 function, u64 offset)
{
    int encoding = *at++;
    u64 base = encoding == OMITTED ? function : read_pointer(&at, encoding);
    if (*at++ != OMITTED)
        read_uleb(&at); /* where the types to catch are */
    encoding = *at++;
    u64 length = read_uleb(&at);
    for (Cursor end = at + length; at < end;) {
        u64 start = read_formatted(&at, encoding);
        u64 size = read_formatted(&at, encoding);
        u64 pad = read_formatted(&at, encoding);
        read_uleb(&at); /* what to catch */
        if (offset - start < size)
            return pad ? base + pad : 0;
    }
    return 0;
}

ROUTINE _Unwind_Reason_Code __gcc_personality_v0(
    int version, _Unwind_Action actions, _Unwind_Exception_Class class,
    struct _Unwind_Exception *exception, struct _Unwind_Context *frame)
{
    if (version != 1)
        return _URC_FATAL_PHASE1_ERROR;
    Cursor table = _Unwind_GetLanguageSpecificData(frame);
    if (!table || !(actions & _UA_CLEANUP_PHASE))
        return _URC_CONTINUE_UNWIND;
    int is_interrupted;
    u64 address = _Unwind_GetIPInfo(frame, &is_interrupted);
    u64 function = _Unwind_GetRegionStart(frame);
    u64 pad = find_landing_pad(table, function, address - !is_interrupted - function);
    if (!pad)
        return _URC_CONTINUE_UNWIND;
    _Unwind_SetGR(frame, EXCEPTION_REGISTER, (u64)exception);
    _Unwind_SetGR(frame, EXCEPTION_REGISTER + 1, 0);
    _Unwind_SetIP(frame, pad);
    return _URC_INSTALL_CONTEXT;
}
