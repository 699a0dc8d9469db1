{ Shared libraries that are loaded while the program runs. It needs the C library. }
unit DynLibs;

{$mode objfpc}{$H+}

interface

type
  TLibHandle = PtrInt;
  HModule = TLibHandle;

const
  NilHandle = TLibHandle(0);
  SharedSuffix = 'so';

function LoadLibrary(const Name: string): TLibHandle;
function SafeLoadLibrary(const Name: string): TLibHandle;
function GetProcedureAddress(Lib: TLibHandle; const Name: string): Pointer;
function GetProcAddress(Lib: TLibHandle; const Name: string): Pointer;
function UnloadLibrary(Lib: TLibHandle): Boolean;
function FreeLibrary(Lib: TLibHandle): Boolean;
function GetLoadErrorStr: string;

implementation

function dlopen(Name: PChar; Flags: LongInt): TLibHandle; cdecl; external 'c';
function dlsym(Lib: TLibHandle; Name: PChar): Pointer; cdecl; external 'c';
function dlclose(Lib: TLibHandle): LongInt; cdecl; external 'c';
function dlerror: PChar; cdecl; external 'c';

function LoadLibrary(const Name: string): TLibHandle;
const
  Lazily = 1;
begin
  Result := dlopen(PChar(Name), Lazily);
end;

{ It undoes whatever the library does to the floating-point modes as it starts. }
function SafeLoadLibrary(const Name: string): TLibHandle;
var
  Rounding, Traps: Byte;
begin
  Rounding := FloatRounding;
  Traps := FloatTraps;
  Result := LoadLibrary(Name);
  SetFloatRounding(Rounding);
  SetFloatTraps(Traps);
end;

function GetProcedureAddress(Lib: TLibHandle; const Name: string): Pointer;
begin
  Result := dlsym(Lib, PChar(Name));
end;

function GetProcAddress(Lib: TLibHandle; const Name: string): Pointer;
begin
  Result := GetProcedureAddress(Lib, Name);
end;

function UnloadLibrary(Lib: TLibHandle): Boolean;
begin
  Result := (Lib <> NilHandle) and (dlclose(Lib) = 0);
end;

function FreeLibrary(Lib: TLibHandle): Boolean;
begin
  Result := UnloadLibrary(Lib);
end;

function GetLoadErrorStr: string;
begin
  Result := dlerror;
end;

end.
