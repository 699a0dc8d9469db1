{ Strings, conversions, dates, files, and the exceptions into which it turns run-time errors. }
unit SysUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}
{$modeswitch typehelpers}{$modeswitch advancedrecords}

interface

{$i sysutils/interface_exceptions.inc}
{$i sysutils/interface_text.inc}
{$i sysutils/interface_wide_strings.inc}
{$i sysutils/interface_encodings.inc}
{$i sysutils/interface_dates.inc}
{$i sysutils/interface_files.inc}
{$i sysutils/interface_buffers.inc}
{$i sysutils/interface_helpers.inc}
{$i sysutils/interface_locks.inc}

implementation

uses
  WhipKernel;

{$i sysutils/strings.inc}
{$i sysutils/wide_strings.inc}
{$i sysutils/encodings.inc}
{$i sysutils/integers.inc}
{$i sysutils/floats.inc}
{$i sysutils/float_pictures.inc}
{$i sysutils/currency.inc}
{$i sysutils/format.inc}
{$i sysutils/buffers.inc}
{$i sysutils/scanning.inc}
{$i sysutils/dates.inc}
{$i sysutils/date_text.inc}
{$i sysutils/date_reading.inc}
{$i sysutils/file_names.inc}
{$i sysutils/files.inc}
{$i sysutils/process.inc}
{$i sysutils/system_errors.inc}
{$i sysutils/exceptions.inc}
{$i sysutils/helpers.inc}
{$i sysutils/guids.inc}
{$i sysutils/locks.inc}

initialization
  InstallErrorHooks;

finalization
  FreeEncodings;
end.
