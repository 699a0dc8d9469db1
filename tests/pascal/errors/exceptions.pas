{$mode objfpc}{$H+}
uses SysUtils;

type
  EMine = class(Exception)
    destructor Destroy; override;
  end;
  EDeeper = class(EMine);
  TFragile = class
    constructor Create;
    destructor Destroy; override;
  end;

destructor EMine.Destroy; begin Write('(', Message, ' freed) '); inherited end;
constructor TFragile.Create; begin raise EMine.Create('fragile') end;
destructor TFragile.Destroy; begin Write('half-made object destroyed ') end;

procedure Descend(Depth: Integer);
begin
  try
    if Depth = 0 then raise EDeeper.CreateFmt('at %d', [Depth]);
    Descend(Depth - 1);
  finally
    Write(Depth, ' ');
  end;
end;

function WaysOut: Integer;
var I: Integer;
begin
  Result := 0;
  for I := 1 to 5 do
    try
      try
        if I = 1 then Continue;
        if I = 3 then Break;
      finally
        Inc(Result, 10);
      end;
    finally
      Inc(Result);
    end;
  try
    Exit(Result * 2);
  finally
    Inc(Result, 1000);
  end;
end;

procedure LocalsKeepTheirValues;
var N: Integer; X: Double;
begin
  N := 1;
  X := 1;
  try
    N := 2;
    X := 2;
    Abort;
    N := 3;
  except
    WriteLn(N, X:2:0);
  end;
end;

begin
  try
    Descend(2);
  except
    on EConvertError do Write('wrong');
    on E: EMine do Write(E.ClassName, ' ', E.Message, ' ');
    on Exception do Write('too late');
  end;
  WriteLn;
  try
    try
      try raise EMine.Create('first') except on EAbort do ; end;
    except
      Write(ExceptObject.ClassName, ' ');
      try raise EMine.Create('inner') except end;
      raise;
    end;
  except
    on EAbort do ;
    else Write('else ');
  end;
  WriteLn(ExceptObject = nil);
  try
    try raise EMine.Create('old') except raise EMine.Create('new') end;
  except
    on E: Exception do Write(E.Message, ' ');
  end;
  WriteLn;
  try TFragile.Create except Write('caught ') end;
  try raise TObject.Create except on E: TObject do WriteLn(E.ClassName) end;
  WriteLn(WaysOut);
  LocalsKeepTheirValues;
end.
