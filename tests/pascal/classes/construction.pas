{ What surrounds a constructor, by how it is called and how it ends. }
{$mode objfpc}{$H+}
uses SysUtils;

type
  TThing = class
    constructor Plain;
    constructor Chained;
    constructor Helped;
    constructor Raising;
    constructor Failing;
    destructor Destroy; override;
    procedure Renew;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    procedure FreeInstance; override;
  end;

var
  RaisesLate: Boolean;

constructor TThing.Plain;
begin
  Write('plain ');
end;

constructor TThing.Chained;
begin
  Plain;
  Self.Plain;
  TThing(Self).Plain;
end;

constructor TThing.Helped;
  procedure Help;
  begin
    Plain;
  end;
begin
  Help;
end;

constructor TThing.Raising;
begin
  raise Exception.Create('early');
end;

constructor TThing.Failing;
begin
  Fail;
end;

destructor TThing.Destroy;
begin
  Write('destroy ');
end;

procedure TThing.Renew;
begin
  Plain;
end;

procedure TThing.AfterConstruction;
begin
  Write('after ');
  if RaisesLate then
    raise Exception.Create('late');
end;

procedure TThing.BeforeDestruction;
begin
  Write('before ');
end;

procedure TThing.FreeInstance;
begin
  Write('free ');
  inherited;
end;

var
  Thing: TThing;
begin
  Thing := TThing(TThing.NewInstance);
  Thing.Chained;
  WriteLn('on an instance');
  Thing.Renew;
  WriteLn('from a method');
  Thing.Helped;
  WriteLn('from a nested routine');
  try
    Thing.Raising;
  except
    on E: Exception do WriteLn(E.Message);
  end;
  Thing := nil;
  WriteLn(Thing.Plain = nil);
  Thing := TThing.Failing;
  WriteLn(Thing = nil);
  RaisesLate := True;
  try
    TThing.Plain;
  except
    on E: Exception do WriteLn(E.Message);
  end;
end.
