{ Strings, conversions, dates, files, and the exceptions into which it turns run-time errors. }
unit SysUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}{$modeswitch typehelpers}

interface

{$i sysutils/interface_exceptions.inc}
{$i sysutils/interface_text.inc}
{$i sysutils/interface_wide_strings.inc}
{$i sysutils/interface_dates.inc}
{$i sysutils/interface_files.inc}
{$i strings/interface.inc}
{$i sysutils/interface_helpers.inc}

implementation

uses
  WhipKernel;

{$i strings/implementation.inc}
{$i sysutils/strings.inc}
{$i sysutils/wide_strings.inc}
{$i sysutils/integers.inc}
{$i sysutils/floats.inc}
{$i sysutils/float_pictures.inc}
{$i sysutils/format.inc}
{$i sysutils/dates.inc}
{$i sysutils/date_text.inc}
{$i sysutils/file_names.inc}
{$i sysutils/files.inc}
{$i sysutils/process.inc}
{$i sysutils/exceptions.inc}
{$i sysutils/helpers.inc}

initialization
  InstallErrorHooks;

finalization
  Encodings[False].Free;
  Encodings[True].Free;
end.
