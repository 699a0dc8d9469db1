unit Guarded_Overloads;
{$mode objfpc}
interface
type
  TGuarded = class
  private
    procedure Put(N: LongInt); overload;
  protected
    procedure Grow(N: LongInt); virtual; overload;
    procedure Grow(N: Int64); virtual; overload;
  public
    procedure Put(N: Int64); overload;
    property Last: LongInt write Put;
  end;
  TOpened = class(TGuarded)
  public
    procedure Grow(N: Int64); override;
  end;

implementation

procedure TGuarded.Put(N: LongInt); begin WriteLn('private put') end;
procedure TGuarded.Put(N: Int64); begin WriteLn('public put') end;
procedure TGuarded.Grow(N: LongInt); begin WriteLn('protected grow') end;
procedure TGuarded.Grow(N: Int64); begin end;
procedure TOpened.Grow(N: Int64); begin WriteLn('public grow') end;

end.
