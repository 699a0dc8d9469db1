/* What <unwind.h> declares: walks up the stack for exceptions, thread exits and backtraces.

   In an exception, `private_1` is the stop function of a forced unwind, or null. `private_2` is
   that function's argument, or else the stack pointer of the frame that has the handler. */

#include "frames.h"

typedef struct _Unwind_Exception Exception;
typedef _Unwind_Reason_Code Reason;

enum { VERSION = 1 };

/* Declare a frame that stands for the caller of the enclosing function. */
#define CALLER_FRAME(name) \
    Frame name, own = {0}; \
    capture(&own); \
    if (!find_caller(&own, &name)) \
        cannot_unwind()

static Reason ask_personality(Frame *frame, _Unwind_Action actions, Exception *exception)
{
    if (!frame->entry.personality)
        return _URC_CONTINUE_UNWIND;
    return frame->entry.personality(VERSION, actions, exception->exception_class, exception, frame);
}

static Reason search_for_handler(Frame frame, Exception *exception)
{
    for (Frame caller; find_caller(&frame, &caller); frame = caller) {
        Reason reason = ask_personality(&frame, _UA_SEARCH_PHASE, exception);
        if (reason == _URC_HANDLER_FOUND) {
            exception->private_1 = 0;
            exception->private_2 = frame.registers[STACK_POINTER] - frame.is_interrupted;
            return reason;
        }
        if (reason != _URC_CONTINUE_UNWIND)
            return _URC_FATAL_PHASE1_ERROR;
    }
    return _URC_END_OF_STACK;
}

/* Jump to the first cleanup or handler. It returns only if there is none. */
static Reason clean_up(Frame frame, Exception *exception)
{
    _Unwind_Stop_Fn stop = (_Unwind_Stop_Fn)exception->private_1;
    for (Frame caller;; frame = caller) {
        bool is_last = !find_caller(&frame, &caller);
        _Unwind_Action actions = _UA_CLEANUP_PHASE;
        if (stop) {
            actions |= _UA_FORCE_UNWIND | (is_last ? _UA_END_OF_STACK : 0);
            if (stop(VERSION, actions, exception->exception_class, exception, &frame,
                     (void *)exception->private_2) != _URC_NO_REASON)
                return _URC_FATAL_PHASE2_ERROR;
        } else if (frame.registers[STACK_POINTER] - frame.is_interrupted == exception->private_2) {
            actions |= _UA_HANDLER_FRAME;
        }
        if (is_last)
            return stop ? _URC_END_OF_STACK : _URC_FATAL_PHASE2_ERROR;
        Reason reason = ask_personality(&frame, actions, exception);
        if (reason == _URC_INSTALL_CONTEXT) {
            frame.registers[STACK_POINTER] += frame.pushed_arguments;
            resume(&frame);
        }
        if (reason != _URC_CONTINUE_UNWIND || actions & _UA_HANDLER_FRAME)
            return _URC_FATAL_PHASE2_ERROR;
    }
}

ROUTINE Reason _Unwind_RaiseException(Exception *exception)
{
    CALLER_FRAME(frame);
    Reason reason = search_for_handler(frame, exception);
    return reason == _URC_HANDLER_FOUND ? clean_up(frame, exception) : reason;
}

ROUTINE Reason _Unwind_ForcedUnwind(Exception *exception, _Unwind_Stop_Fn stop, void *argument)
{
    CALLER_FRAME(frame);
    exception->private_1 = (u64)stop;
    exception->private_2 = (u64)argument;
    return clean_up(frame, exception);
}

ROUTINE void _Unwind_Resume(Exception *exception)
{
    CALLER_FRAME(frame);
    clean_up(frame, exception);
    cannot_unwind();
}

ROUTINE Reason _Unwind_Resume_or_Rethrow(Exception *exception)
{
    if (exception->private_1)
        _Unwind_Resume(exception);
    return _Unwind_RaiseException(exception);
}

ROUTINE void _Unwind_DeleteException(Exception *exception)
{
    if (exception->exception_cleanup)
        exception->exception_cleanup(_URC_FOREIGN_EXCEPTION_CAUGHT, exception);
}

ROUTINE Reason _Unwind_Backtrace(_Unwind_Trace_Fn visit, void *argument)
{
    CALLER_FRAME(frame);
    for (Frame caller;; frame = caller) {
        bool is_last = !find_caller(&frame, &caller);
        if (visit(&frame, argument) != _URC_NO_REASON)
            return _URC_FATAL_PHASE1_ERROR;
        if (is_last)
            return _URC_END_OF_STACK;
    }
}

static u64 *register_in(Frame *frame, unsigned number)
{
    if (number >= REGISTER_COUNT)
        cannot_unwind();
    return &frame->registers[number];
}

ROUTINE _Unwind_Word _Unwind_GetGR(Frame *frame, int number)
{
    return *register_in(frame, number);
}

ROUTINE void _Unwind_SetGR(Frame *frame, int number, _Unwind_Word value)
{
    *register_in(frame, number) = value;
}

ROUTINE _Unwind_Ptr _Unwind_GetIP(Frame *frame)
{
    return frame->address;
}

ROUTINE _Unwind_Ptr _Unwind_GetIPInfo(Frame *frame, int *is_interrupted)
{
    *is_interrupted = frame->is_interrupted;
    return frame->address;
}

ROUTINE void _Unwind_SetIP(Frame *frame, _Unwind_Ptr address)
{
    frame->address = address;
}

/* Its users expect the CFA of the frame that this one called. */
ROUTINE _Unwind_Word _Unwind_GetCFA(Frame *frame)
{
    return frame->registers[STACK_POINTER];
}

ROUTINE void *_Unwind_GetLanguageSpecificData(Frame *frame)
{
    return frame->entry.language_data;
}

ROUTINE _Unwind_Ptr _Unwind_GetRegionStart(Frame *frame)
{
    return frame->entry.start;
}

/* The 64-bit machines have no such bases. */
ROUTINE _Unwind_Ptr _Unwind_GetDataRelBase(Frame *frame)
{
    return 0;
}

ROUTINE _Unwind_Ptr _Unwind_GetTextRelBase(Frame *frame)
{
    return 0;
}

ROUTINE void *_Unwind_FindEnclosingFunction(void *return_address)
{
    Entry entry;
    find_entry((u64)return_address - 1, &entry);
    return (void *)entry.start;
}
