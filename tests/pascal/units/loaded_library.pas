{$mode objfpc}{$H+}
uses DynLibs;
type
  TFunction = function(X: Double): Double; cdecl;
var
  Lib: TLibHandle;
begin
  WriteLn(LoadLibrary('missing.' + SharedSuffix) = NilHandle, Pos('missing', GetLoadErrorStr) > 0);
  Lib := SafeLoadLibrary('libm.so.6');
  WriteLn(TFunction(GetProcAddress(Lib, 'cbrt'))(27):0:1, GetProcedureAddress(Lib, 'none') = nil);
  WriteLn(FreeLibrary(Lib));
end.
