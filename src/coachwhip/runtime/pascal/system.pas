{ What every program uses. The compiler itself declares the basic types and the intrinsics, and
  calls the routines whose names start with an underscore. What Pascal cannot say is in the
  machine's assembly file, beside the includes. }
unit System;

{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}{$macro on}

interface

{$i system/interface_types.inc}
{$i system/interface_program.inc}
{$i system/interface_data.inc}
{$i system/interface_files.inc}
{$i system/interface_threads.inc}

implementation

{$i system/calls.inc}
{$i system/errors.inc}
{$i system/memory.inc}
{$i system/bits.inc}
{$i system/locks.inc}
{$i system/heap.inc}
{$i system/memory_manager.inc}
{$i system/managed.inc}
{$i system/long_strings.inc}
{$i system/short_strings.inc}
{$i system/wide_strings.inc}
{$i system/unicode.inc}
{$i system/arrays.inc}
{$i system/type_information.inc}
{$i system/sets.inc}
{$i system/objects.inc}
{$i system/interfaces.inc}
{$i system/exceptions.inc}
{$i system/integer_text.inc}
{$i system/real_text.inc}
{$i system/files.inc}
{$i system/text_files.inc}
{$i system/writing.inc}
{$i system/reading.inc}
{$i system/reals.inc}
{$ifndef FPC_HAS_TYPE_EXTENDED}
  {$i system/elementary.inc}
{$endif}
{$i system/random.inc}
{$i system/leaks.inc}
{$i system/places.inc}
{$i system/signals.inc}
{$i system/program.inc}
{$i system/threads.inc}

end.
