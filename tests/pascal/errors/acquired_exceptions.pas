{ An exception lives on until it has been released as often as it was acquired. }
{ status: 231 }
{$mode objfpc}
type
  TNoisy = class
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  WriteLn('destroyed');
end;

var
  Kept: TObject;
begin
  try
    raise TNoisy.Create;
  except
    Kept := TObject(AcquireExceptionObject);
    AcquireExceptionObject;
    ReleaseExceptionObject;
  end;
  WriteLn('still there');
  Kept.Free;
  ReleaseExceptionObject;
end.
