unit Spelling;
{$mode objfpc}{$H+}

interface

type
  TSpeaker = class
  protected
    procedure Say; virtual; abstract;
  public
    procedure Speak;
  end;

  TQuiet = class(TSpeaker)
  private
    procedure Say; override;
  end;

function IntToStr(Value: Double): string; overload;

implementation

procedure TSpeaker.Speak;
begin
  Say;
end;

procedure TQuiet.Say;
begin
end;

function IntToStr(Value: Double): string;
begin
  Result := 'a real';
end;

end.
