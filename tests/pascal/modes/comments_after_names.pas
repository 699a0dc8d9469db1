{ A comment may stand between a name and the token that decides what the name means. }
{$mode objfpc}
label Done;
type
  TEither = record
    case Tag {which {one}} : Boolean of
      True: (Number: Byte);
      False: (Letter: Char);
  end;
  IShown = interface
    procedure Show;
  end;
  TProblem = class(TInterfacedObject, IShown)
    procedure Report;
    procedure {of} IShown (* that is *) .Show = Report;
  end;

procedure TProblem (* its *) .Report;
begin
  WriteLn('caught');
end;

begin
  WriteLn(SizeOf(TEither));
  try
    raise TProblem.Create;
  except
    on Problem // the instance
      : TProblem do Problem.Report;
  end;
  goto Done;
  WriteLn('skipped');
Done {at last} {and again} :
  WriteLn('done');
end.
